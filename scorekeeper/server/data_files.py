"""What belongs to this computer and not to its clubs, so that no restore changes it."""

import json
import threading
from pathlib import Path
from typing import Any

from django.conf import settings


class DataFile:
    """A few values, as JSON in the data folder."""

    def __init__(self, name: str) -> None:
        self.name = name
        # Windows cannot replace a file while another thread reads it.
        self._lock = threading.RLock()

    @property
    def path(self) -> Path:
        return Path(settings.DATA_DIR, self.name)

    def read(self) -> dict[str, Any]:
        """Empty if the file is missing, or a power cut left it unreadable."""
        with self._lock:
            try:
                return dict(json.loads(self.path.read_bytes()))
            except (OSError, ValueError):
                return {}

    def update(self, **values: object) -> None:
        with self._lock:
            draft = self.path.with_suffix(".draft")
            draft.write_text(json.dumps(self.read() | values))
            draft.replace(self.path)


# What was chosen on the "This computer" page.
CHOICES = DataFile("computer.json")
