@echo off
rem usage: scripts\test [PYTEST-ARGUMENT...]
rem Installs what the tests need, the first time, and runs them.
setlocal
call "%~dp0setup\environment.cmd" dev piper
if errorlevel 1 exit /b 2
cd /d "%~dp0.."
.venv\Scripts\python.exe -m pytest --numprocesses 3 --dist worksteal %*
