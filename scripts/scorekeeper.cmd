@echo off
rem The `scorekeeper` command, from a checkout. It installs what is needed first.
setlocal
call "%~dp0environment.cmd" .venv run.txt
if errorlevel 1 exit /b 1
"%~dp0..\.venv\Scripts\python.exe" "%~dp0..\manage.py" %*
exit /b %errorlevel%
