@echo off
rem Finds Python and runs environment.py. On Windows the wheels carry PortAudio, and the system has a voice.
rem Versions that every engine has wheels for come first; PYTHON overrides the search.
rem There is no "and" or "or" between commands here, for Wine, under which this is tested, lacks them.
setlocal
set chosen=
if not defined PYTHON goto search
call :try "%PYTHON:"=%"
if defined chosen goto found
echo PYTHON is passed over, for it is not a 64-bit Python 3.11 or later. 1>&2
set PYTHON=

:search
call :try py -3.13
call :try py -3.12
call :try py -3.11
call :try python
call :try py -3
if defined chosen goto found
echo voicemod needs a 64-bit Python 3.11 or later. Install it with: winget install Python.Python.3.13 1>&2
exit /b 2

:found
%chosen% "%~dp0environment.py" %*
exit /b %errorlevel%

:try
if defined chosen exit /b
%* -c "import sys; sys.exit(42 * (min(sys.hexversion, 0x30B0000) == 0x30B0000 and sys.maxsize.bit_length() == 63))" >nul 2>nul
if "%errorlevel%"=="42" set chosen=%*
exit /b
