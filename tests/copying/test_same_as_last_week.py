from datetime import UTC, datetime

import pytest
from django.utils import timezone

from scorekeeper.models import Role
from tests.players.nights import decided, night
from tournaments.models import Tournament


@pytest.mark.parametrize(
    ("last", "following", "shown"),
    [
        ("2026-03-06T01:00", "2026-03-13T00:00", "Thu 12 Mar, 7:00 p.m."),
        ("2026-10-30T00:00", "2026-11-06T01:00", "Thu 5 Nov, 7:00 p.m."),
    ],
    ids=["clocks go forward", "clocks go back"],
)
def test_seven_pm_stays_seven_pm(api, club, client, monkeypatch, last, following, shown):
    club.time_zone = "America/Chicago"
    club.save()
    last, following = (datetime.fromisoformat(at).replace(tzinfo=UTC) for at in (last, following))
    monkeypatch.setattr(timezone, "now", lambda: last)
    event = night(api, "Ann & Bo", "Cy & Di", starts_at=last.isoformat(), start=False)
    assert Tournament.objects.get(pk=event.do("copy/")["id"]).starts_at == following
    assert shown in client.get(f"/c/{club.pk}/").text


def test_the_club_page_lists_champions_and_copies_the_last_event(api, club, client, member):
    decided(api, "Ed & Flo", "Cy & Di", private=True, name="Secret night")
    event = decided(api, "Ann & Bo", "Cy & Di", tables=3)
    page = client.get(f"/c/{club.pk}/").text
    assert ("won by Ann &amp; Bo" in page, "Secret night" in page) == (True, False)

    director = member(Role.DIRECTOR)
    assert f"/t/{event.id}/copy/" in director.get(f"/c/{club.pk}/").text
    director.post(f"/t/{event.id}/copy/")
    copy = Tournament.objects.get(status="draft")
    assert (copy.tables, copy.rules["max_hands"]) == (3, 2)
    regulars = [(entry.player_names, entry.checked_in) for entry in copy.entries.all()]
    assert regulars == [(["Ann", "Bo"], False), (["Cy", "Di"], False)]


def test_a_director_can_copy_an_earlier_event_from_its_desk(api, member):
    earlier = decided(api, "Ann & Bo", "Cy & Di")
    decided(api, "Ed & Flo", "Cy & Di")
    desk, button = f"/t/{earlier.id}/desk/", f'form="do" formaction="/t/{earlier.id}/copy/"'

    assert button in member(Role.DIRECTOR).get(desk).text
    assert button not in member(Role.SCORER).get(desk).text
