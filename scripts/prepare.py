"""`prepare.py FOLDER LIST...` makes a virtual environment hold the versions that the lists pin."""

import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ON_ARM = (
    "Some of Scorekeeper's packages are not made for Python on ARM. Install Python's "
    '"Windows installer (64-bit)", which this computer runs too, and set PYTHON to its python.exe.'
)


def prepare(folder: Path, lists: list[str]) -> None:
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    pip = [str(python), "-m", "pip", "--disable-pip-version-check"]
    if not python.exists() or subprocess.run([*pip, "--version"], capture_output=True).returncode:
        if sysconfig.get_platform() == "win-arm64":
            sys.exit(ON_ARM)
        venv.main(["--clear", str(folder)])
    for name in lists:
        pinned, installed = ROOT / "requirements" / name, folder / name
        if installed.exists() and installed.read_bytes() == pinned.read_bytes():
            continue
        print(f"Installing the packages in {name}. This takes a minute, once.", file=sys.stderr)
        if status := subprocess.run([*pip, "install", "--quiet", "-r", pinned]).returncode:
            sys.exit(status)
        installed.write_bytes(pinned.read_bytes())


if __name__ == "__main__":
    prepare(ROOT / sys.argv[1], sys.argv[2:])
