"""A Windows machine with Python on it, made of Wine and conda-forge's Python for Windows."""

import json
import os
import shutil
import subprocess

from tests.checkout import run
from tests.servers import program

# Rust's standard library wants this DLL, which Wine 8 lacks.
RANDOM_BYTES = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
# Windows Python cannot start with a Linux file for a standard stream, so each gets a pipe.
THROUGH_PIPES = 'exec "$@" < <(:) > >(cat) 2> >(cat >&2)'


class Windows:
    def __init__(self, folder, display):
        self.folder, self.python = folder, folder / "python/python.exe"
        self.wine, self.wineserver = program("wine"), program("wineserver")
        self.command = [program("bash"), "-c", THROUGH_PIPES, "bash", self.wine]
        self.env = {
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            # Microsoft's own C library. No dialogs, such as a crash's, which would wait for ever.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
            "DISPLAY": display,
            # The build starts Python dozens of times, which must not compile everything afresh.
            "PYTHONDONTWRITEBYTECODE": "",
            "LC_ALL": "C.UTF-8",
        }

    def __enter__(self):
        self._install_python()
        (self.folder / "prefix").mkdir()
        # Its services would hold the first command's pipes open, so they start here with none.
        self._quietly(self.wineserver, "--persistent")
        self._quietly(self.wine, "wineboot", "--init")
        self._quietly(self.wine, "winecfg", "-v", "win10")
        (definition := self.folder / "random.def").write_text(RANDOM_BYTES)
        library = self.folder / "prefix/drive_c/windows/system32/bcryptprimitives.dll"
        run(program("x86_64-w64-mingw32-ld"), "--shared", "-e", 0, "-o", library, definition)
        return self

    def __exit__(self, *_):
        self._quietly(self.wineserver, "--kill")

    @property
    def with_python(self):
        """The environment of somebody who has installed Python, and has it on their PATH."""
        folders = (self.python.parent, self.python.parent / "Library/bin")
        return {**self.env, "WINEPATH": ";".join(f"Z:{each}" for each in folders)}

    def _install_python(self):
        channel = ["--override-channels", "--channel", "conda-forge", "--platform", "win-64"]
        home = self.python.parent
        run(program("micromamba"), "create", "--yes", "--prefix", home, *channel, "python=3.12")
        # Wine's WMI crashes it, and Python does without.
        (home / "DLLs/_wmi.pyd").unlink()
        # Wine lacks CopyFile2, which building a wheel reaches. Python does without that too.
        source = (module := home / "Lib/shutil.py").read_bytes()
        module.unlink()  # It is a hard link into micromamba's cache.
        module.write_bytes(source + b"del _winapi.CopyFile2\n")
        # On Linux, micromamba writes the folder's path into this file, and a long one breaks it.
        (record,) = home.glob("conda-meta/python-3*.json")
        as_downloaded = json.loads(record.read_text())["link"]["source"]
        shutil.copyfile(f"{as_downloaded}/DLLs/_tkinter.pyd", home / "DLLs/_tkinter.pyd")

    def _quietly(self, *command):
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(command, env=os.environ | self.env, check=True, timeout=300, **streams)
