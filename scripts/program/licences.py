"""The licences of everything that the program holds, as one text."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

HERE = Path(__file__).resolve().parent
LICENCE_FILE = re.compile("LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)
# Installed beside the rest, but left out of the program. PyInstaller's own start-up code is in it.
NOT_INCLUDED = {"altgraph", "macholib", "numpy", "pefile", "pip", "setuptools"}

Section = tuple[str, str]


def all_licences(program: Path) -> str:
    sections = [*_python(), *_packages(), *_system_libraries(program)]
    texts = [f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}" for title, text in sections]
    return "\n\n\n".join(["Scorekeeper includes the following software.", *texts]) + "\n"


def _python() -> Iterator[Section]:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    licence = next(path for folder in folders for path in folder.glob("LICENSE*.txt"))
    yield f"Python {sysconfig.get_python_version()}", _read(licence)
    for path in sorted(HERE.glob("licences/*.txt")):
        yield f"{path.stem}, which comes with Python", _read(path)


def _packages() -> Iterator[Section]:
    installed = distributions(path=[sysconfig.get_path("purelib")])
    for package in sorted(installed, key=lambda each: each.name.lower()):
        if package.name.lower() not in NOT_INCLUDED:
            yield f"{package.name} {package.version}", _package_licence(package)


def _package_licence(package: Distribution) -> str:
    """What it says of its licence and its source, and every licence file that it ships."""
    facts = [
        f"{field}: {value}"
        for field in ("License-Expression", "License", "Classifier", "Home-page", "Project-URL")
        for value in package.metadata.get_all(field, [])
        if field != "Classifier" or value.startswith("License")
    ]
    files = [
        Path(str(file.locate()))
        for file in package.files or []
        if LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc")
    ]
    if not files and not any("License" in fact for fact in facts):
        sys.exit(f"{package.name} names no licence, so it may not be handed on.")
    return "\n\n".join(["\n".join(facts), *map(_read, files)])


def _system_libraries(program: Path) -> Iterator[Section]:
    """On Linux, PyInstaller also takes libraries from the system, such as those for a window."""
    if sys.platform != "linux":
        return
    names = [f"*/{path.name}" for path in program.glob("_internal/lib*.so*")]
    if not shutil.which("dpkg"):
        sys.exit("Build on Debian or Ubuntu, where the system's libraries' licences can be found.")
    owners = subprocess.run(["dpkg", "--search", *names], capture_output=True, text=True).stdout
    for package in sorted(set(re.findall(r"^([^\s:]+):", owners, re.MULTILINE))):
        yield package, _read(Path("/usr/share/doc", package, "copyright"))
    # Those files refer to these.
    for name in ("Apache-2.0", "GPL-3", "LGPL-2.1", "LGPL-3"):
        yield name, _read(Path("/usr/share/common-licenses", name))


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")
