"""A terminal that takes no more text holds nothing up."""

import logging
import sys
import threading

from scorekeeper.config.logs import Console


class HeldTerminal:
    def __init__(self):
        self.released, self.text = threading.Event(), ""

    def write(self, text):
        self.released.wait(5)
        self.text += text


def test_logging_returns_at_once_and_the_lines_follow_in_order(monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := HeldTerminal())
    console = Console()

    for message in ("first", "second"):
        console.handle(logging.makeLogRecord({"msg": message}))
    while_held = terminal.text
    terminal.released.set()
    console.close()

    assert (while_held, terminal.text) == ("", "first\nsecond\n")
