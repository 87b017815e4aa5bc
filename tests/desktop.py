"""A screen to open the window on, and the double-click program as a volunteer starts it."""

import re
import shlex
import signal
import sys

from tests.checkout import run
from tests.servers import Process, eventually, program

OWNER = {"name": "Ann", "email": "ann@example.org", "password": "spades are trumps"}


class Screen(Process):
    """Xvfb, on whichever display is free."""

    stop_signal = signal.SIGTERM

    def __init__(self):
        super().__init__([program("Xvfb"), "-displayfd", 1, "-noreset", "-screen", 0, "900x600x24"])

    @property
    def display(self):
        return (number := re.search(r"^\d+$", self.output, re.MULTILINE)) and f":{number[0]}"

    def is_ready(self):
        return self.display

    def press_stop(self):
        """The button in the bottom right corner of the window."""

        def xdotool(*arguments):
            return run(program("xdotool"), *arguments, env={"DISPLAY": self.display})

        [window] = xdotool("search", "--sync", "--onlyvisible", "--name", "^Scorekeeper$").split()
        aimed_at = None
        # The window grows when it has something new to say, which moves the button.
        while (geometry := xdotool("getwindowgeometry", window)) != aimed_at:
            aimed_at, size = geometry, re.search(r"Geometry: (\d+)x(\d+)", geometry)
            corner = (int(size[1]) - 50, int(size[2]) - 32)
            xdotool("mousemove", "--window", window, *corner, "sleep", 0.5)
        xdotool("click", 1)


def recording_browser(file, python=None):
    """A value for BROWSER that adds each link to a file: by `python` on Windows, or by sh."""
    python = python or (sys.executable if sys.platform == "win32" else None)
    record = "print(__import__('sys').argv[2], file=open(__import__('sys').argv[1], 'a'))"
    command = [python, "-c", record] if python else ["/bin/sh", "-c", 'echo "$1" >> "$0"']
    return shlex.join([*map(str, command), str(file), "%s"])


class DoubleClick(Process):
    """The program with no arguments. It is ready when it has opened a browser, at `link`."""

    def __init__(self, installation, python=None, **env):
        self.links = installation.folder.with_name("links.txt")
        self.log_file = installation.folder / "log.txt"
        env = {**installation.env, "BROWSER": recording_browser(self.links, python), **env}
        super().__init__(installation.command, env=env)

    def start(self):
        self.links.write_text("")
        return super().start()

    def is_ready(self):
        log = self.log_file.read_text("utf-8") if self.log_file.exists() else ""
        assert "Traceback" not in log, log
        self.link = self.links.read_text().strip()
        return self.link

    @property
    def url(self):
        return re.match(r"http://127\.0\.0\.1:\d+", self.link)[0]

    def click_again(self):
        """The link that a second copy opens before it leaves."""
        self.links.write_text("")
        run(*self.command, timeout=120, **self.options)
        return eventually(self.links.read_text).strip()
