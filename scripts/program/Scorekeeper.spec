"""What PyInstaller puts in the program, beyond what it finds by following imports."""

import re
import sys
import sysconfig
import tomllib
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
ICON = str(ROOT / "scorekeeper/launcher/icon.png")
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
OURS = ["rules", "scorekeeper", "tournaments"]
sys.path.insert(0, str(ROOT))

# Their modules are imported by name: apps, commands, migrations, middleware and backends.
WHOLE_PACKAGES = [
    *OURS,
    "celery",
    "django",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "kombu",
    "openskill",
    "rest_framework",
    "whitenoise",
]
UNUSED_PARTS = (
    "celery.__main__",
    "celery.bin",
    "celery.contrib",
    "django.conf.app_template",
    "django.conf.locale.",
    "django.contrib.admin",
    "django.contrib.gis",
    "django.contrib.postgres",
    "django.db.backends.mysql",
    "django.db.backends.oracle",
)
BY_NAME = [
    "django.conf.locale.en.formats",
    "manage",
    "psycopg_pool",
    "tzdata",
    "winloop" if sys.platform == "win32" else "uvloop",
    # Packages compiled by mypyc keep their code in one of these.
    *(path.name.split(".")[0] for path in Path(sysconfig.get_path("platlib")).glob("*__mypyc.*")),
]
# Packages that others would use if they were there. NumPy alone is 70 MB.
LEFT_OUT = [
    "click_repl",
    "django.contrib.gis",
    # Through this, DRF would import psycopg at every start.
    "django.contrib.postgres",
    "numpy",
    "pydoc_data",
    "readline",
    "setuptools",
]
OTHER_LANGUAGE = re.compile(r"locale-data.(?!(en|root)\.dat).*\.dat")


def modules_of(package):
    """By their files, because importing most of them needs Django set up."""
    folder = Path(find_spec(package).origin).parent
    for path in folder.rglob("*.py"):
        name = ".".join(path.relative_to(folder.parent).with_suffix("").parts)
        if not name.removesuffix(".__init__").startswith(UNUSED_PARTS):
            yield name.removesuffix(".__init__")


analysis = Analysis(
    [str(HERE / "main.py")],
    pathex=[str(ROOT)],
    hookspath=[str(HERE / "hooks")],
    hiddenimports=[*BY_NAME, *(name for each in WHOLE_PACKAGES for name in modules_of(each))],
    excludes=LEFT_OUT,
    datas=[
        (str(ROOT / "templates"), "scorekeeper/templates"),
        *(file for package in OURS for file in collect_data_files(package)),
        *collect_data_files("django", includes=["forms/templates", "views", "contrib/auth/*.gz"]),
        *collect_data_files("drf_spectacular"),
        *collect_data_files("drf_spectacular_sidecar", excludes=["**/*.map", "**/redoc"]),
    ],
)
# Amounts of money are written in English, and Babel's other languages are 30 MB.
analysis.datas = [each for each in analysis.datas if not OTHER_LANGUAGE.search(each[0])]
executable = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    # Names and paths in any alphabet, whatever the system's code page. And no line held back.
    [("X utf8", None, "OPTION"), ("u", None, "OPTION")],
    name="Scorekeeper",
    icon=None if sys.platform == "linux" else ICON,
    exclude_binaries=True,
    upx=False,
    # On Windows a terminal waits only for a console program. A double-click's console is hidden.
    console=sys.platform != "darwin",
    hide_console="hide-early" if sys.platform == "win32" else None,
)
folder = COLLECT(executable, analysis.binaries, analysis.datas, name="Scorekeeper", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Scorekeeper.app",
        icon=ICON,
        bundle_identifier="app.scorekeeper.spades",
        version=VERSION,
        info_plist={
            "NSLocalNetworkUsageDescription": "Phones on your Wi-Fi send their scores here.",
            # Or macOS would slow the server down whenever its window is covered.
            "LSAppNapIsDisabled": True,
            "NSAppSleepDisabled": True,
        },
    )
