"""What a double-click runs. In a checkout it is `python -m scorekeeper.launcher`."""

import ctypes
import logging
import signal
import sys
import threading
import tkinter
from importlib import import_module

import django

from scorekeeper.config.cli import prepare_process
from scorekeeper.launcher.failures import explain
from scorekeeper.launcher.log import start_log
from scorekeeper.launcher.status import Status
from scorekeeper.launcher.window import Window

logger = logging.getLogger(__name__)


def main() -> None:
    if sys.platform == "win32":
        # The program is a console one, so that a terminal waits for its commands.
        ctypes.windll.kernel32.FreeConsole()
        ctypes.windll.user32.SetProcessDPIAware()
    status = Status()
    try:
        window = Window(status)
    except tkinter.TclError as error:
        sys.exit(f"Cannot open a window ({error}). To do without one, run: Scorekeeper serve")
    for name in (signal.SIGINT, signal.SIGTERM):
        signal.signal(name, lambda *_: status.stopping.set())
    # A daemon, so that a crash of the window leaves no server that nobody can stop.
    threading.Thread(target=_serve, args=[status], name="server", daemon=True).start()
    window.mainloop()
    sys.exit(1 if status.failure else 0)


def _serve(status: Status) -> None:
    try:
        status.log = start_log()
        prepare_process()
        django.setup()
        # By name, because it needs Django set up, and the window must be there if that fails.
        import_module("scorekeeper.launcher.serving").serve(status)
    except (Exception, SystemExit) as error:
        status.failure = explain(error)
        logger.exception("The window says: %s", status.failure)
    finally:
        status.ended = True


if __name__ == "__main__":
    main()
