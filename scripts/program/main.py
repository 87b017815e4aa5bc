"""Where the built program starts: a window at a double-click, and otherwise `scorekeeper`."""

import os
import runpy
import sys

# PyInstaller points this at the program's own libraries, which would break the browser.
os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
# So a copy that this one starts, to read a workbook, has to set it for itself.
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

match sys.argv[1:]:
    case []:
        runpy.run_module("scorekeeper.launcher", run_name="__main__")
    # The program is `sys.executable`, which the workbook reader is started with.
    case ["-m", "scorekeeper.files.workbook_reader" as reader]:
        runpy.run_module(reader, run_name="__main__")
    case _:
        runpy.run_module("manage", run_name="__main__")
