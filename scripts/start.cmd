@echo off
rem usage: scripts\start [--with-piper] [ARGUMENT...]
rem Installs what voicemod needs, the first time, and runs it with the arguments.
setlocal
set extra=
set arguments=%*
if not "%~1"=="--with-piper" goto install
set extra=piper
set arguments=%arguments:--with-piper=%

:install
call "%~dp0setup\environment.cmd" %extra%
if errorlevel 1 goto failed
"%~dp0..\.venv\Scripts\voicemod.exe" %arguments%
exit /b %errorlevel%

:failed
rem After a double click, the window would close before the cause could be read.
if "%~1"=="" pause
exit /b 2
