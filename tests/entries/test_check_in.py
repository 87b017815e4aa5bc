"""Signing up, checking in, and finding a partner."""

from urllib.parse import urlsplit

from django.test import Client

from tests.clients import Event
from tests.running.steps import at_tables, refusal


def check_in(event, *names):
    for name in names:
        event.do(f"entries/{event.ids[name]}/", {"checked_in": True}, "PATCH")


def sign_up_form(event):
    path = urlsplit(event.api.get(event.path)["sign_up_url"]).path
    return lambda name: Client().post(
        path, {"name": name, "player": f"{name} 1", "partner": f"{name} 2", "contact": "555 0100"}
    )


def entered(event):
    return [entry["name"] for entry in event.api.list(f"{event.path}entries/")]


def test_only_those_who_checked_in_are_drawn_and_the_rest_can_still_come(api):
    event = Event(api, 5, check_in=True, start=False)
    check_in(event, "T1", "T2", "T4")

    event.do("start/")
    assert at_tables(event) == {"T2", "T4"}
    check_in(event, "T5")

    assert event.pairings() == ["T1 v T5", "T2 v T4"]
    assert event.attempt("entries/{T3}/", {"checked_in": True}, "PATCH").status_code == 409
    assert event.attempt("entries/{T3}/", method="DELETE").status_code == 204


def test_an_entry_in_the_draw_is_withdrawn_and_never_removed(api):
    event = Event(api, 2)
    expected = (409, "T1 is in the draw. Withdraw the entry instead.")

    assert refusal(event.attempt("entries/{T1}/", method="DELETE")) == expected
    assert refusal(event.attempt("entries/{T1}/", {"checked_in": False}, "PATCH")) == expected


def test_a_withdrawn_entry_takes_no_place_by_checking_in(api):
    event = Event(api, 4, check_in=True, start=False)
    check_in(event, "T1", "T2", "T3")
    event.do("entries/{T4}/withdraw/")
    event.do("start/")

    check_in(event, "T4")
    assert event.pairings("bye") == ["T1 v "]
    event.do("entries/{T4}/reinstate/")

    assert event.pairings() == ["T1 v T4", "T2 v T3"]


def test_a_sign_up_sent_again_appears_once_even_when_it_took_the_last_place(api):
    event = Event(api, 1, sign_up=True, sign_up_cap=2, start=False)
    sign_up = sign_up_form(event)

    answers = [sign_up(name) for name in ("Aces", "Aces", "Kings")]

    assert [answer.status_code for answer in answers] == [200, 200, 400]
    assert "every place is taken" in answers[2].text
    assert entered(event) == ["T1", "Aces"]


def test_sign_up_closes_at_the_start_and_its_details_stay_private(api, stranger):
    event = Event(api, 1, sign_up=True, start=False)
    sign_up = sign_up_form(event)
    sign_up("Aces")
    event.do("start/")

    assert sign_up("Kings").status_code == 404
    assert "sign_up_url" not in stranger.get(event.path)
    assert "555 0100" not in stranger.send("GET", f"{event.path}entries/").text


def test_an_entry_sent_again_with_its_key_appears_once(api):
    event = Event(api, 1, start=False)

    for _ in range(2):
        api.ok("POST", f"{event.path}entries/", {"name": "Aces"}, {"Idempotency-Key": "once"})

    assert entered(event) == ["T1", "Aces"]


def test_singles_are_paired_at_check_in_and_stay_the_same_players(api):
    event = Event(api, [{"players": ["Ann"]}, {"players": ["Bo"]}], check_in=True, start=False)
    singles = api.list(f"{event.path}entries/")

    team = event.do("entries/pair/", {"entries": list(event.names)})

    assert (entered(event), team["checked_in"]) == (["Ann & Bo"], True)
    assert team["player_ids"] == [single["player_ids"][0] for single in singles]


def test_a_team_is_not_paired_as_a_single(api):
    event = Event(api, [{"players": ["Ann", "Cy"]}, {"players": ["Bo"]}], start=False)

    answer = event.attempt("entries/pair/", {"entries": list(event.names)})

    assert refusal(answer) == (409, "Ann & Cy is not waiting for a partner.")


def test_a_single_who_has_withdrawn_is_not_paired(api):
    event = Event(api, [{"players": ["Ann"]}, {"players": ["Bo"]}], start=False)
    event.do("entries/{Ann}/withdraw/")

    answer = event.attempt("entries/pair/", {"entries": list(event.names)})

    assert refusal(answer) == (409, "Ann is not waiting for a partner.")
