"""What the server's threads tell the window. Only the main thread may touch the window itself."""

import threading
import webbrowser
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Status:
    # Set by the window, and by a signal.
    stopping: threading.Event = field(default_factory=threading.Event)
    log: Path | None = None
    # Empty until the server answers.
    address: str = ""
    phones_allowed: bool = False
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    # They make the secret links that the buttons open.
    desk_link: Callable[[], str] = str
    computer_link: Callable[[], str] = str
    failure: str = ""
    ended: bool = False


def open_in_browser(link: Callable[[], str]) -> None:
    """On a thread of its own, since some browsers' commands return only when they are closed."""
    threading.Thread(target=lambda: webbrowser.open(link()), daemon=True).start()
