@echo off
rem Build the double-click program for Windows, as dist\Scorekeeper\ and an archive of it.
setlocal
call "%~dp0environment.cmd" build\venv run.txt package.txt
if errorlevel 1 exit /b 1
"%~dp0..\build\venv\Scripts\python.exe" "%~dp0program\build.py"
exit /b %errorlevel%
