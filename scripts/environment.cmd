@echo off
rem Called by the other scripts, with the arguments of prepare.py.
set recent=-c "import sys; sys.exit(sys.version_info < (3, 11))"
for %%p in ("%PYTHON%" "py" "python") do (
    %%p %recent% >nul 2>&1
    if not errorlevel 1 (
        set found=%%p
        goto prepare
    )
)
echo Scorekeeper needs Python 3.11 or newer. Set PYTHON if yours has another name. 1>&2
exit /b 1

:prepare
%found% "%~dp0prepare.py" %*
exit /b %errorlevel%
