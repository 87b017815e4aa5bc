@echo off
rem Install what is needed and run the tests. Takes pytest's options.
setlocal
call "%~dp0environment.cmd" .venv dev.txt
if errorlevel 1 exit /b 1
cd /d "%~dp0.."
rem The tests read the project's own files, which are UTF-8.
set PYTHONUTF8=1
.venv\Scripts\python.exe -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile %*
exit /b %errorlevel%
