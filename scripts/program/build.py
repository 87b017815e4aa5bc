"""Builds dist/Scorekeeper/ and an archive of it. `scripts/package` runs it."""

import gc
import platform
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import PyInstaller.__main__
from licences import all_licences

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD, PROGRAM = ROOT / "build", ROOT / "dist/Scorekeeper"
# Their debugging symbols are 35 MB. Not every library, since `strip` damages some wheels' own.
WITH_SYMBOLS = ("_internal/libpython*", "_internal/python3*/lib-dynload/*", "_internal/uvloop/*.so")


def build() -> None:
    # The analysis keeps millions of objects, which the collector would walk again and again.
    gc.set_threshold(200_000)
    frozen = BUILD / "frozen"
    options = ["--noconfirm", "--log-level=WARN", f"--workpath={BUILD}", f"--distpath={frozen}"]
    PyInstaller.__main__.run([*options, str(HERE / "Scorekeeper.spec")])

    if PROGRAM.exists():
        shutil.rmtree(PROGRAM)
    PROGRAM.parent.mkdir(exist_ok=True)
    if sys.platform == "darwin":
        PROGRAM.mkdir()
        shutil.move(frozen / "Scorekeeper.app", PROGRAM)
        (PROGRAM / "Scorekeeper").symlink_to("Scorekeeper.app/Contents/MacOS/Scorekeeper")
    else:
        shutil.move(frozen / "Scorekeeper", PROGRAM)
    if sys.platform == "linux":
        symbols = [path for pattern in WITH_SYMBOLS for path in PROGRAM.glob(pattern)]
        subprocess.run(["strip", *symbols], check=True)
    (PROGRAM / "Licences.txt").write_text(all_licences(PROGRAM), "utf-8")
    shutil.copy(ROOT / "docs/laptop.md", PROGRAM / "Read me.txt")

    # Only tar keeps the links and the permission to run.
    kind = "zip" if sys.platform == "win32" else "gztar"
    archive = shutil.make_archive(f"{PROGRAM}-{system_name()}", kind, PROGRAM.parent, PROGRAM.name)
    size = sum(path.lstat().st_size for path in PROGRAM.rglob("*") if not path.is_dir())
    print(f"Built {PROGRAM} ({size / 1e6:.0f} MB)")
    print(f"Packed {archive} ({Path(archive).stat().st_size / 1e6:.0f} MB)")


def system_name() -> str:
    """As somebody choosing a download would know it."""
    if sys.platform == "darwin":
        return "Mac-Apple-chip" if platform.machine() == "arm64" else "Mac-Intel"
    return "Windows" if sys.platform == "win32" else sysconfig.get_platform().capitalize()


if __name__ == "__main__":
    build()
