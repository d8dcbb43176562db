@echo off
rem usage: scripts\start [--with-piper] [ARGUMENT...]
rem Installs what voicemod needs, the first time, and runs it with the arguments.
if "%~1"=="--with-piper" goto piper
call "%~dp0setup\environment.cmd" || exit /b 2
"%~dp0..\.venv\Scripts\voicemod.exe" %*
exit /b
:piper
call "%~dp0setup\environment.cmd" piper || exit /b 2
"%~dp0..\.venv\Scripts\voicemod.exe" %2 %3 %4 %5 %6 %7 %8 %9
