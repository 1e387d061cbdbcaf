@echo off
rem Starts tiltshot from a double click. Every way out pauses, or the window would close before it could be read.
setlocal
title tiltshot
pushd "%~dp0"
set status=1
if not exist play.py goto zipped

rem Each candidate is run, because Windows has a python.exe that only points to the Microsoft Store.
rem One that is too old is kept as a last resort, for play.py to say so.
set python=
for %%P in (py python python3) do (
    call %%P -c "pass" <nul >nul 2>nul
    if not errorlevel 1 set python=%%P
    call %%P -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>nul
    if not errorlevel 1 goto found
)
if "%python%"=="" goto missing

:found
call %python% play.py %*
set status=%errorlevel%
goto end

:zipped
echo The rest of tiltshot is not beside this file, which is probably still inside the ZIP.
echo Right-click the ZIP, choose "Extract All", and double-click start-windows in the new folder.
goto end

:missing
echo tiltshot needs Python 3.11 or later, and there is no Python on this computer.
echo Install it from https://www.python.org/downloads/ and then double-click this file again.

:end
popd
pause
exit /b %status%
