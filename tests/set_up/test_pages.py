from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest

from scorekeeper.access.actors import SYSTEM
from scorekeeper.models import Role
from scorekeeper.organizers.services.members import invite
from tests.clients import Event
from tests.pages import alerts, fields, submit, text
from tournaments.engine.formats.round_robin import RoundRobin
from tournaments.engine.formats.single_elimination import SingleElimination
from tournaments.models import Stage, Tournament


@pytest.fixture
def owner(member):
    return member()


def test_times_are_typed_and_shown_in_the_clubs_zone(club, owner):
    submit(owner, f"/c/{club.pk}/settings/", time_zone="America/Chicago")

    submit(owner, f"/c/{club.pk}/new/", name="Night", starts_at="2030-07-02T19:00")

    assert Tournament.objects.get().starts_at == datetime(2030, 7, 3, 0, 0, tzinfo=UTC)
    assert "Tue 2 Jul, 7:00 p.m." in text(owner.get(f"/c/{club.pk}/"))


def test_a_fault_in_the_new_tournament_form_keeps_what_was_typed(club, owner):
    times = {"starts_at": "2030-07-02T19:00", "closes_at": "2030-07-02T18:00"}

    response = submit(owner, f"/c/{club.pk}/new/", name="Night", offer="Swiss", **times)

    assert alerts(response) == ["The hall must close after the start."]
    assert (fields(response)["name"], fields(response)["offer"]) == ("Night", "Swiss")
    assert not Tournament.objects.exists()


def test_an_offer_with_two_stages_makes_both(club, owner):
    submit(owner, f"/c/{club.pk}/new/", name="Night", count=32, offer="Swiss, then a knockout of 8")

    assert list(Stage.objects.values_list("format", "take")) == [
        ("swiss", None),
        ("single_elimination", 8),
    ]


def test_a_stage_is_added_tuned_and_removed(api, owner):
    event = Event(api, 12, "swiss", start=False)
    page = f"/t/{event.id}/stages"

    submit(
        owner,
        f"{page}/1/",
        format="round_robin",
        round_robin_groups=3,
        tie_break_0="points_for",
        target=300,
    )
    submit(
        owner,
        f"{page}/2/",
        take=6,
        best_of=3,
        single_elimination_third_place="on",
        final_target=700,
    )

    first, second = Stage.objects.all()
    assert (first.kind, first.tie_breaks, first.rules) == (
        RoundRobin(groups=3, cycles=1),
        ["points_for"],
        {"target": 300},
    )
    assert (second.take, second.best_of, second.options, second.final_rules) == (
        6,
        3,
        {"third_place": True, "consolation": False, "flights": 1},
        {"target": 700},
    )
    submit(owner, f"{page}/2/", remove="")
    assert Stage.objects.get().format == "round_robin"


def test_the_desk_says_why_it_cannot_start(api, owner):
    event = Event(api, 4, {"format": "swiss", "rounds": 5}, start=False)

    assert "5 rounds are more than the opponents there are" in text(
        owner.get(f"/t/{event.id}/desk/")
    )


def test_shortening_a_running_stage_changes_only_games_not_yet_called(api, owner):
    event = Event(api, 4, {"format": "single_elimination", "third_place": True}, tables=1)

    submit(owner, f"/t/{event.id}/stages/1/", max_hands=4)
    event.play_sitting()

    called = [match["game"] for match in event.matches() if match["game"]]
    assert [api.get(f"games/{game}/")["rules"]["max_hands"] for game in called] == [None, 4]
    assert Stage.objects.get().kind == SingleElimination(third_place=True)


def test_a_seed_is_moved_from_the_entrys_page(api, owner):
    event = Event(api, 4, start=False)

    submit(owner, f"/t/{event.id}/entries/{event.ids['T4']}/", seed=2)

    assert [entry["name"] for entry in api.list(f"{event.path}entries/")] == [
        "T1",
        "T4",
        "T2",
        "T3",
    ]


def test_two_people_can_check_entries_in_at_once(api, owner):
    event = Event(api, 3, start=False, check_in=True)

    for name in ("T1", "T3"):
        owner.post(f"/t/{event.id}/entries/", {"present": [event.ids[name]]})

    assert [entry["checked_in"] for entry in api.list(f"{event.path}entries/")] == [
        True,
        False,
        True,
    ]


def test_a_sign_up_sent_twice_is_entered_once_and_the_cap_holds(api, client):
    event = Event(api, 1, start=False, sign_up=True, sign_up_cap=2)
    link = Tournament.objects.get().sign_up_path

    answers = [client.post(link, {"player": "Ann", "partner": "Bo"}) for _ in "12"]
    late = client.post(link, {"player": "Cy"})

    assert all("You are in, Ann & Bo" in text(answer) for answer in answers)
    assert (alerts(late), fields(late)["player"]) == (["Sorry, every place is taken."], "Cy")
    assert [entry["name"] for entry in api.list(f"{event.path}entries/")] == ["T1", "Ann & Bo"]


def test_showing_what_an_action_would_do_changes_nothing(api, owner):
    event = Event(api, 4)
    before = api.list("events/")

    page = text(owner.get(f"/t/{event.id}/do/withdraw/{event.ids['T1']}/"))

    assert "T1 is withdrawn Match 1 (T1 v T4) goes to T4 by forfeit" in page
    assert (api.list("events/"), event.pairings()) == (before, ["T1 v T4", "T2 v T3"])


def test_an_action_that_cannot_be_done_says_why_and_offers_no_button(api, owner):
    event = Event(api, 4)

    response = owner.get(f"/t/{event.id}/do/take-back/")

    assert "Knockout is not drawn by round, so none can be taken back." in text(response)
    assert fields(response) == {}


@pytest.mark.parametrize("moment", ["9999-12-31T23:59", "0001-01-01T00:00+00:00"])
def test_a_year_out_of_reach_is_refused(club, api, owner, moment):
    submit(owner, f"/c/{club.pk}/settings/", time_zone="America/New_York")
    event = Event(api, 2, start=False)

    for page in (f"/c/{club.pk}/new/", f"/t/{event.id}/settings/"):
        response = submit(owner, page, name="Night", starts_at=moment)
        assert alerts(response) == ["The year must be from 2000 to 2199."]
    assert event.attempt("", {"starts_at": moment}, "PATCH").status_code == 400


def test_a_roster_confirmed_twice_is_entered_once(api, owner):
    event = Event(api, 1, start=False)
    page = f"/t/{event.id}/entries/add/"
    confirmed = fields(submit(owner, page, names="Aces\nKings")) | {
        "names": "Aces\nKings",
        "confirmed": "",
    }

    first, second = owner.post(page, confirmed), owner.post(page, confirmed)

    assert first.status_code == 302
    assert "Row 1: Another entry is already called “Aces”" in text(second)
    assert [entry["name"] for entry in api.list(f"{event.path}entries/")] == ["T1", "Aces", "Kings"]


def test_secret_addresses_stay_out_of_the_referer(club, api, client):
    event = Event(api, 2, start=False, sign_up=True)
    card, invitation = api.list(f"{event.path}tables/")[0]["url"], invite(SYSTEM, club, Role.SCORER)

    for url in (Tournament.objects.get().sign_up_path, card, invitation, "/sign-in/"):
        for path in (urlsplit(url).path, f"{urlsplit(url).path})"):
            assert client.get(path)["Referrer-Policy"] == "strict-origin"
