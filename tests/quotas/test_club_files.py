"""A club's file is held to the quotas, which no file can set."""

import pytest

from scorekeeper.models import Club, User
from tests.clients import Event
from tests.flyer.steps import encoded, upload
from tests.pages import text
from tests.travel.steps import bring, elsewhere, file_of, send


@pytest.fixture(autouse=True)
def _own_data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


def test_a_strangers_file_is_counted_before_anything_is_stored(api, allow, club, member):
    pairs = [{"players": [f"Ann {number}", f"Bo {number}"]} for number in range(4)]
    event = Event(api, pairs, "swiss")
    upload(event, encoded())
    api.post("games/", {})
    api.post("seasons/", {"name": "Spring"})
    api.post("rooms/", {"name": "Hall", "tables": 2})
    api.post("recipes/", {"name": "Ours", "tournament": event.id})
    api.post("rule-sets/", {"name": "Ours", "rules": {}})
    file, stranger = file_of(club), member()
    club.delete()
    User.objects.update(has_quotas=True)
    ones = [
        "clubs",
        "tournaments",
        "in_play",
        "pictures",
        "games",
        "seasons",
        "rooms",
        "recipes",
        "rule_sets",
    ]
    # Swiss has drawn only the first of its two rounds.
    held = dict.fromkeys(ones, 1) | {"entries": 4, "players": 8, "matches": 2, "draw": 4}

    for name, total in held.items():
        allow(**held | {name: total - 1})
        assert f"That would make {total} " in text(send(stranger, file)), name
    assert not Club.objects.exists()

    allow(**held)
    bring(stranger, file)
    assert list(Club.objects.values_list("has_quotas", "made_by")) == [
        (True, User.objects.get().pk)
    ]


def test_a_club_comes_back_as_large_as_it_left_but_no_larger(api, allow, club, member):
    owner = member()
    for _ in range(2):
        api.post("games/", {})
    with elsewhere():
        api.post("seasons/", {"name": "Spring"})
        same = file_of(club)
        api.post("games/", {})
        larger = file_of(club)
    allow(games=1)

    assert "That would make 3 games outside tournaments" in text(send(owner, larger))
    bring(owner, same)

    assert (club.seasons.count(), Club.objects.get().has_quotas) == (1, True)
