"""A shared server sends nobody's words to an address of their choosing."""

import re
from datetime import timedelta
from types import SimpleNamespace

from django.utils import timezone

from scorekeeper.access import rate_limits
from tests.clients import Event
from tests.pages import text
from tests.sign_up.steps import SignUps
from tournaments.models import Letter
from tournaments.quotas import EMAILS_A_DAY
from tournaments.sign_up.tasks import send_letters

ANN = "ann@example.org"


def test_a_letter_from_a_club_with_quotas_holds_no_typed_text(api, allow, smtp):
    SignUps(api, venue="Buy pills").sign_up("Ann & Bo", contact=ANN)

    send_letters()

    assert smtp.subjects == [(ANN, "Your entry: a Spades event")]
    assert [line for line in re.sub(r"http\S+", "", smtp.last_text()).splitlines() if line] == [
        "Your entry is in a Spades event.",
        "When: to be announced",
        "Your own link shows your entry, and lets you change it or pull out. "
        "Share it with nobody but your partner:",
        "The link says which event it is. If you entered none, ignore this.",
    ]


def test_under_open_sign_up_no_club_quotes_what_a_visitor_typed(api, smtp, settings):
    settings.OPEN_SIGN_UP = True
    SignUps(api).sign_up("Buy & Pills", contact=ANN)

    send_letters()

    assert smtp.last_text().startswith("Your entry is in Test night.")


def test_letters_past_the_days_quota_wait_for_the_next_day(
    api, allow, club, member, smtp, wait, monkeypatch
):
    clock = [23 * 3600.0]
    monkeypatch.setattr(rate_limits, "time", SimpleNamespace(time=lambda: clock[0]))
    for _ in range(1999):
        EMAILS_A_DAY.spend(club.made_by)
    league = Event(api, [{"name": n, "contact": ANN} for n in "AB"], results_by="opponents")
    refused = member().post(f"/t/{league.id}/links/", {"email": ""})
    assert "Too many emails from this club today. Try again in 60 minutes." in text(refused)

    SignUps(api).sign_up("Ann & Bo", "Cy & Di", contact=ANN)
    wait(5)
    send_letters()

    assert len(smtp.received) == 1
    assert Letter.objects.get().due_at == timezone.now() + timedelta(hours=1)
    clock[0] += 3600
    wait(60)
    send_letters()
    assert len(smtp.received) == 2
