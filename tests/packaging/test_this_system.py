"""The program for the system that the tests run on, unpacked from its archive.

Set BUILT_PROGRAM to a folder with that archive to check it, and not build another.
"""

import os
import re
import shutil
import sys
from functools import partial
from pathlib import Path

import pytest

from tests.checkout import commit_a_copy, run
from tests.clients import Event, LiveApi
from tests.desktop import DoubleClick, Screen
from tests.packaging.checks import ProgramChecks
from tests.servers import Installation, program

pytestmark = pytest.mark.slow

# The rest of the C library, and zlib, which every Linux has.
BASICS = "libdl.so.2 libm.so.6 libpthread.so.0 libresolv.so.2 librt.so.1 libutil.so.1 libz.so.1"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    if not (built := os.environ.get("BUILT_PROGRAM")):
        source = commit_a_copy(tmp_path_factory.mktemp("source"))
        run(source / ("scripts/package.cmd" if sys.platform == "win32" else "scripts/package"))
        built = source / "dist"
    [archive] = Path(built).glob("Scorekeeper-*")
    shutil.unpack_archive(archive, unpacked := tmp_path_factory.mktemp("Downloads"))
    return unpacked / "Scorekeeper"


def bare_linux(folder, home):
    """A command's prefix, for a machine with a C library, sh and a desktop's fonts: no Python."""
    libraries = re.findall(r"/\S+", run("ldd", "/bin/sh"))
    beside = Path(libraries[0]).parent
    desktop = beside / "libxcb.so.1"
    libraries += [desktop, *re.findall(r"/\S+", run("ldd", desktop))]
    libraries += [beside / name for name in BASICS.split()]
    shown = [folder, "/bin/sh", "/etc/fonts", "/usr/share/fonts", "/tmp/.X11-unix", *libraries]
    binds = [part for path in map(str, shown) for part in ("--ro-bind-try", path, path)]
    system = ["--dev", "/dev", "--proc", "/proc", "--tmpfs", "/tmp", "--chdir", home]
    return [program("bwrap"), "--die-with-parent", *system, *binds, "--bind", home, home]


@pytest.fixture(scope="module")
def install(folder, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    prefix = bare_linux(folder, home) if sys.platform == "linux" else []
    return lambda name: Installation(home / name, [*prefix, folder / "Scorekeeper"])


@pytest.fixture
def double_click():
    if sys.platform != "linux":
        yield DoubleClick
        return
    with Screen() as screen:
        yield partial(DoubleClick, DISPLAY=screen.display)


class TestProgram(ProgramChecks):
    @pytest.mark.skipif(sys.platform != "linux", reason="starts PostgreSQL and Redis")
    def test_it_runs_the_served_set_up(self, install, postgres, redis):
        installation = install("served")
        installation.env |= {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        _, token = installation.create_club()

        with installation.site() as site, installation.worker():
            event = Event(LiveApi(site.url, token), 4)
            event.play_out()

            assert event.ranks()[0] == (1, "T1")
