from datetime import timedelta

import pytest
from django.utils import timezone


@pytest.fixture
def wait(monkeypatch):
    """Stops the clock. `wait(minutes)` moves it on, and gives the new time."""
    now = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: now[0])

    def move_on(minutes):
        now[0] += timedelta(minutes=minutes)
        return now[0]

    return move_on
