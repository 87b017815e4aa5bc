"""The double-click program, run from the checkout on a screen of its own."""

import signal
import socket
import sys
from urllib.parse import urlsplit

import pytest

from scorekeeper.launcher.failures import DAMAGED
from scorekeeper.launcher.serving import DISK_FULL, MOVED
from tests.desktop import OWNER, DoubleClick, Screen
from tests.servers import Installation, direct_session, eventually, post_form

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="uses Xvfb")]


@pytest.fixture(scope="module")
def screen():
    with Screen() as screen:
        yield screen


@pytest.fixture
def installation(tmp_path, screen):
    command = [sys.executable, "-m", "scorekeeper.launcher"]
    return Installation(tmp_path / "data", command, DISPLAY=screen.display)


def test_it_keeps_its_port_until_another_program_takes_it_and_opens_at_the_sign_in(
    installation, screen
):
    browser = direct_session()
    with DoubleClick(installation) as program:
        first_url = program.url
        post_form(browser, browser.get(program.link).url, OWNER)
        screen.press_stop()
        assert program.child.wait(30) == 0

        with socket.create_server(("127.0.0.1", urlsplit(first_url).port)):
            second_url = program.start().url
            eventually(lambda: MOVED in program.log_file.read_text(), what="The warning")
            program.stop(signal.SIGTERM)
        assert (program.child.returncode, program.start().url) == (0, second_url)

        assert second_url != first_url
        assert direct_session().get(program.link).url == f"{second_url}/sign-in/?next=/desk/"
        assert urlsplit(program.link).path.split("/")[-2] not in program.log_file.read_text()


def test_a_disk_that_fills_is_named_while_the_server_goes_on(installation):
    resource = pytest.importorskip("resource")

    with DoubleClick(installation) as program:
        # Room for the log, but not for what a save needs.
        resource.prlimit(program.child.pid, resource.RLIMIT_FSIZE, (100_000, 100_000))

        eventually(lambda: DISK_FULL in program.log_file.read_text(), what="The warning")
        assert direct_session().get(program.url).status_code == 200


def test_a_failure_stays_in_the_window_and_is_logged(installation, screen):
    installation.folder.mkdir()
    (installation.folder / "scorekeeper.sqlite3").write_text("Not a database. " * 100)
    program = DoubleClick(installation)
    program.is_ready = program.log_file.exists

    with program:
        eventually(lambda: DAMAGED in program.log_file.read_text())
        screen.press_stop()

        assert program.child.wait(30) == 1


def test_with_no_screen_it_says_what_to_run(installation):
    installation.env["DISPLAY"] = ""

    done = installation.run(check=False)

    assert (done.returncode, done.stderr.endswith("run: Scorekeeper serve\n")) == (1, True)
