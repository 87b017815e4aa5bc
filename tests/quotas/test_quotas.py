"""Each quota, at the last value allowed and the first refused."""

import re
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from scorekeeper.access.actors import Actor
from scorekeeper.clubs.services.clubs import create_club
from scorekeeper.errors import OverQuotaError
from scorekeeper.models import Membership, User
from scorekeeper.quotas import QUOTAS
from tests.clients import Event
from tests.flyer.steps import encoded, upload
from tests.pages import alerts, submit, text
from tests.running.steps import refusal
from tournaments import quotas
from tournaments.models import Picture, Tournament

ASK = "whoever runs this server to lift the club’s quotas."


def over(response):
    """What it would have made too many of."""
    assert (response.status_code, response.json()["code"]) == (409, "over_quota")
    return re.match(r"That would make (.*), and the quota", response.json()["detail"])[1]


def teams(*numbers):
    return [{"players": [f"Ann {number}", f"Bo {number}"]} for number in numbers]


@pytest.mark.parametrize(
    ("name", "path", "body", "what"),
    [
        ("tournaments", "tournaments/", {"stages": [{"format": "swiss"}]}, "tournaments"),
        ("seasons", "seasons/", {}, "seasons"),
        ("rooms", "rooms/", {"tables": 2}, "rooms"),
        ("rule_sets", "rule-sets/", {"rules": {}}, "sets of house rules"),
        ("recipes", "recipes/", {"tournament": None}, "recipes"),
        ("games", "games/", None, "games outside tournaments"),
        ("organizers", "invitations/", None, "organizers and open invitations"),
    ],
)
def test_what_is_counted_one_by_one(api, allow, name, path, body, what):
    if name == "recipes":
        body = {"tournament": Event(api, 2, start=False).id}
    unnamed = {"role": "scorer"} if name == "organizers" else {}
    first, second = (unnamed if body is None else body | {"name": n} for n in "AB")
    allow(**{name: 1})

    api.post(path, first)

    assert over(api.send("POST", path, second)) == f"2 {what}"
    assert {each["name"]: each["used"] for each in api.list("club/quotas/")}[name] == 1


def test_a_page_keeps_what_was_typed_and_says_what_to_do(api, allow, club, member):
    allow(tokens=1)
    owner = member()

    response = submit(owner, f"/c/{club.pk}/tokens/", name="Website")

    assert alerts(response) == [
        f"That would make 2 API tokens, and the quota is 1. Revoke one, or ask {ASK}"
    ]
    assert b'value="Website"' in response.content
    assert "API tokens 1 of 1 Full" in text(owner.get(f"/c/{club.pk}/quotas/"))


def test_clubs_count_against_their_maker_even_once_given_away(db):
    ann = Actor(user=User.objects.create(name="Ann", email="a@example.org", has_quotas=True))
    made = [create_club(ann, f"Club {number}") for number in range(5)]
    Membership.objects.all().delete()

    with pytest.raises(OverQuotaError, match="6 clubs made by one account, and the quota is 5"):
        create_club(ann, "Sixth")
    made[0].delete()
    assert create_club(ann, "Sixth").has_quotas


def test_entries_and_players_are_refused_all_or_none(api, allow):
    allow(entries=3, players=4)
    event = Event(api, teams(1, 2), start=False)

    assert over(event.attempt("entries/", [{"name": "A"}, {"name": "B"}])) == "4 entries in all"
    assert over(event.attempt("entries/", teams(3))) == "6 players"
    assert over(event.attempt("copy/")) == "4 entries in all"
    assert Tournament.objects.get().entries.count() == 2
    event.add({"name": "A"})


def test_pictures_are_counted_by_size_and_a_refusal_keeps_the_old_one(api, allow, monkeypatch):
    event = Event(api, 2, start=False)
    upload(event, encoded())
    old = Picture.objects.get()
    monkeypatch.setattr(quotas, "MEGABYTE", len(old.content))
    allow(pictures=1)

    assert over(event.attempt("copy/")) == "2 MB of pictures"
    assert over(upload(event, encoded((200, 200)))).endswith("MB of pictures")
    assert Picture.objects.get() == old


@pytest.mark.parametrize(
    ("quota", "most", "what"),
    [
        ("in_play", 2, "2 tournaments in play at once"),
        ("matches", 7, "7 matches in all"),
        ("draw", 6, "6 matches in one tournament"),
    ],
)
def test_a_start_is_refused_unless_there_is_room_to_finish(api, allow, member, quota, most, what):
    Event(api, 2)
    event = Event(api, 4, "round_robin", start=False)
    allow(**{quota: most - 1})

    assert over(event.attempt("start/")) == what
    assert f"That would make {what}" in text(member().get(f"/t/{event.id}/desk/"))
    allow(**{quota: most})
    event.do("start/")


def test_an_event_in_play_finishes_with_every_quota_used_up(api, allow):
    event = Event(api, teams(1, 2, 3, 4), "swiss", {"format": "single_elimination", "take": 2})
    allow(**{quota.name: 0 for quota in QUOTAS})

    event.do(f"entries/{next(iter(event.names))}/", {"name": "Aces"}, "PATCH")
    event.play_out()

    assert event.status == "finished"


def test_latecomers_may_go_a_tenth_over(api, allow):
    allow(entries=10)
    event = Event(api, 10, "swiss")

    event.add({"name": "Late"})

    assert over(event.attempt("entries/", {"name": "Later"})) == "12 entries in all"


def test_a_draw_cannot_be_grown_past_its_quota_after_the_start(api, allow):
    stages = {"format": "swiss", "rounds": 1}, "round_robin"
    event = Event(api, 5, *stages, start=False)
    event.do("entries/{T5}/", {"checked_in": False}, "PATCH")
    allow(draw=8)
    event.do("start/")

    for attempt in (
        event.attempt("entries/", {"name": "Late"}),
        event.attempt("entries/{T5}/", {"checked_in": True}, "PATCH"),
    ):
        assert over(attempt) == "12 matches in one tournament"
    assert over(event.attempt("stages/2/", {"cycles": 2}, "PATCH")).startswith("14 matches")


def test_the_operator_lifts_a_clubs_quotas(api, allow, club, monkeypatch):
    def command(*arguments):
        call_command("quotas", *arguments, stdout=(printed := StringIO()))
        return printed.getvalue()

    monkeypatch.setattr("scorekeeper.management.commands.quotas.migrate", lambda say: None)
    allow(games=0)
    assert command() == f"{club.pk}  Test Club\n"
    assert "1 of 20 API tokens\n" in command(club.pk)
    assert refusal(api.send("POST", "games/", {})) == (
        409,
        f"That would make 1 games outside tournaments, and the quota is 0. Ask {ASK}",
    )

    assert command(club.pk, "--lift") == "Test Club has no quotas.\n"

    api.post("games/", {})
    assert api.list("club/quotas/") == []
    assert "The club’s quotas are lifted" in [each["summary"] for each in api.list("events/")]
    with pytest.raises(CommandError, match="Give a club’s id"):
        command("--lift")


def test_the_manual_states_every_quota():
    manual = (Path(__file__).parents[2] / "docs/hosting.md").read_text(encoding="utf-8")

    assert [each.name for each in QUOTAS if f"| {each.most:,} {each.what} |" not in manual] == []
