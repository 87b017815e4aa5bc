import pytest
from django.test import Client

from scorekeeper.access.scoring_keys import member_key
from scorekeeper.models import Game, Membership, Role
from tests.clients import Api, Event
from tests.games.tables import Table, refusal
from tests.pages import text


@pytest.fixture
def over(stranger):
    """A finished game with no club, as the phone that scored it sees it."""
    table = Table.started(stranger).phone
    table.result({"scores": [500, 300]})
    return table


def browser_at(table):
    client = Client()
    client.post(f"/g/{table.id}/take/", {"key": Game.objects.get(pk=table.id).key})
    return client


def test_two_phones_get_one_game_and_both_may_score_it(over):
    first, second, before = browser_at(over), browser_at(over), over.etag

    started = first.post(f"/g/{over.id}/rematch/", {"swap": ""}, follow=True)
    joined = second.post(f"/g/{over.id}/rematch/", follow=True)

    new = Game.objects.exclude(pk=over.id).get()
    assert started.redirect_chain == joined.redirect_chain == [(f"/g/{new.pk}/", 302)]
    assert (started.context["may_score"], joined.context["may_score"]) == (True, True)
    assert "Another phone had started the rematch" in text(joined)
    assert (over.game["rematch"], before, over.etag) == (new.pk, '"2"', '"3"')
    assert over.history() == ["game.created", "game.finished", "game.rematched"]


def test_a_double_tap_makes_one_game_and_blames_no_other_phone(over):
    phone = browser_at(over)
    phone.post(f"/g/{over.id}/rematch/")

    assert "Another phone" not in text(phone.post(f"/g/{over.id}/rematch/", follow=True))
    assert Game.objects.count() == 2


def test_a_watcher_can_follow_but_gains_no_key(over, stranger):
    new = over.send("POST", "rematch/", {}).json()
    watcher = over.seen_by(stranger)

    assert watcher.game["rematch"] == new["id"]
    assert new["key"] not in str(watcher.game) + str(over.api.list(f"{over.path}history/"))
    assert refusal(watcher.send("POST", "rematch/", {"join": True})) == (401, "not_authenticated")
    assert Client().post(f"/g/{over.id}/rematch/").url.startswith("/sign-in/")


def test_a_program_gets_a_new_game_each_time_unless_it_asks_to_join(over):
    answers = [over.send("POST", "rematch/", body) for body in ({}, {}, {"join": True})]
    first, second, joined = (answer.json() for answer in answers)

    assert [answer.status_code for answer in answers] == [201, 201, 200]
    assert first["id"] != second["id"]
    assert joined == first
    assert Table(Api(joined["key"]), first["id"]).put(1).status_code == 201


def test_a_phone_that_an_organizer_let_in_loses_the_rematch_with_them(table, member):
    member(Role.SCORER)
    organizer = Membership.objects.get()
    phone = table.seen_by(Api(member_key(organizer.user, Game.objects.get())))
    table.send("POST", "rematch/", {"join": True})
    joined = phone.send("POST", "rematch/", {"join": True}).json()
    following = Table(Api(joined["key"]), joined["id"])
    assert following.put(1).status_code == 201

    organizer.delete()
    assert following.put(2).status_code == 401


def test_copying_a_game_in_play_leaves_its_version_alone(table):
    assert table.send("POST", "rematch/", {}).status_code == 201
    assert (table.game["rematch"], table.etag) == (None, '"1"')


def test_a_friendly_after_a_match_does_not_lead_its_watchers_away(api):
    table = Table(api, Event(api, 2).matches("playing")[0]["game"])
    table.result({"scores": [500, 300]})

    assert table.phone.send("POST", "rematch/", {"join": True}).status_code == 201
    assert table.game["rematch"] is None
