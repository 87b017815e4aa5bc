"""The Windows program, built from a Windows checkout and run, both under Wine."""

import os
import shutil
import sys
from functools import partial

import pytest

from tests.checkout import commit_a_copy, run
from tests.desktop import DoubleClick, Screen
from tests.packaging.checks import ProgramChecks
from tests.packaging.wine import Windows
from tests.servers import Installation, program

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="uses Wine"),
]


@pytest.fixture(scope="module")
def screen():
    with Screen() as screen:
        yield screen


@pytest.fixture(scope="module")
def windows(screen, tmp_path_factory):
    with Windows(tmp_path_factory.mktemp("windows"), screen.display) as windows:
        yield windows


@pytest.fixture(scope="module")
def checkout(windows, tmp_path_factory):
    """As Git for Windows makes one, converting line ends where it may."""
    source, folder = tmp_path_factory.mktemp("source"), windows.folder / "My code"
    run(program("git"), "clone", "--config", "core.autocrlf=true", commit_a_copy(source), folder)
    return folder


@pytest.fixture(scope="module")
def folder(windows, checkout):
    # Compiling every package as it is installed is slow under Wine.
    env = os.environ | windows.with_python | {"PIP_COMPILE": "no"}
    run(*windows.command, "cmd", "/c", r"scripts\package", cwd=checkout, env=env)
    shutil.unpack_archive(checkout / "dist/Scorekeeper-Windows.zip", windows.folder / "Downloads")
    return windows.folder / "Downloads/Scorekeeper"


@pytest.fixture(scope="module")
def install(windows, folder):
    command = [*windows.command, folder / "Scorekeeper.exe"]
    return lambda name: Installation(windows.folder / name, command, **windows.env)


@pytest.fixture
def double_click(windows):
    return partial(DoubleClick, python=windows.python)


class TestProgram(ProgramChecks):
    def test_it_keeps_the_laptop_awake_until_stop_is_pressed(self, install, double_click, screen):
        with double_click(install("clicked")) as running:
            screen.press_stop()

            assert running.child.wait(60) == 0
        assert "Kept awake by SetThreadExecutionState" in running.log_file.read_text("utf-8")


def test_the_scripts_run_from_the_checkout(windows, checkout, folder, monkeypatch):
    # The build's environment has these packages, which saves installing them again.
    (checkout / ".venv").symlink_to("build/venv")
    monkeypatch.chdir(checkout)
    command = [*windows.command, "cmd", "/c", r"scripts\scorekeeper"]
    installation = Installation(
        windows.folder / "from the checkout", command, **windows.with_python
    )

    refused = installation.run("score", "missing.csv", check=False)
    installation.command[-1] = r"scripts\start"

    assert (refused.returncode, "missing.csv" in refused.stderr) == (1, True)
    assert "--lan" in installation.run("--help").stdout
    assert b"\r" not in (checkout / "scripts/start").read_bytes()
