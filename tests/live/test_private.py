from django.test import Client

from scorekeeper.access.actors import SYSTEM
from scorekeeper.clubs.services.clubs import create_club, create_token
from tests.clients import Api, Event
from tests.pages import text


def reads(event):
    (match,) = event.matches()
    lists = [event.path + name for name in ("", "entries/", "matches/", "standings/")]
    return [*lists, f"matches/{match['id']}/", f"games/{match['game']}/"]


def statuses(caller, paths):
    return {caller.send("GET", path).status_code for path in paths}


def test_a_private_event_looks_like_nothing_to_strangers_and_other_clubs(api, stranger):
    event = Event(api, 2, private=True)
    rival = Api(create_token(SYSTEM, create_club(SYSTEM, "Rivals"), "Theirs", can_write=True))

    assert [statuses(each, reads(event)) for each in (api, stranger, rival)] == [
        {200},
        {404},
        {404},
    ]
    assert Client().get(f"/t/{event.id}/live/standings/").status_code != 200


def test_games_follow_their_event_into_and_out_of_privacy(api, stranger):
    event = Event(api, 2)

    for private, status in [(True, 404), (False, 200)]:
        event.do("", {"private": private}, "PATCH")
        assert statuses(stranger, reads(event)) == {status}


def test_the_desk_and_the_table_codes_of_a_public_event_are_for_its_club(api, stranger):
    event = Event(api, 2)

    assert statuses(stranger, [f"{event.path}desk/", f"{event.path}tables/"]) == {401}


def test_a_private_match_is_refused_in_the_words_of_one_that_does_not_exist(api, stranger, client):
    (match,) = Event(api, 2, private=True).matches()

    def answers(id):
        pages = [client.get(f"/m/{id}/{rest}") for rest in ("", "move/")]
        return [*map(text, pages), stranger.send("GET", f"matches/{id}/stand-ins/").json()]

    assert answers(match["id"]) == answers("a" * 16)
