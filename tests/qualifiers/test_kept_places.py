"""A championship that also takes sign-ups keeps its qualifiers' places back."""

import pytest

from tests.pages import text
from tests.qualifiers.steps import entered, final, places, played, qualify, season_of, teams, top

THREE = teams("Ann & Bo", "Cy & Di", "Ed & Flo")


def with_places(api, cap, *stages):
    return final(api, 0, *stages, sign_up=True, sign_up_cap=cap, waitlist=True)


def sign_up(event, *players):
    key = {"Authorization": f"Bearer {event.api.get(event.path)['sign_up_key']}"}
    return event.api.ok("POST", f"{event.path}sign-up/", {"players": players}, key)


def waiting(event):
    return [entry["name"] for entry in entered(event) if entry["waiting"]]


def test_an_open_place_goes_to_the_next_qualifier_and_not_to_the_waitlist(api, client):
    north, event = played(api, THREE), with_places(api, 3)
    event.do("qualifiers/", top(north, 2))
    assert "1 of 3 places left. 2 kept for qualifiers." in text(client.get(f"/t/{event.id}/"))
    assert [sign_up(event, name, f"{name}’s")["waiting"] for name in ("Yan", "Zed")] == [
        False,
        True,
    ]

    assert [entry["warnings"] for entry in qualify(event)] == [[], []]
    event.do("entries/{Cy & Di}/withdraw/", {})

    assert waiting(event) == ["Zed & Zed’s"]
    assert places(qualify(event)) == [("Ed & Flo", 3)]


@pytest.mark.parametrize("how", ["fewer", "removed", "event deleted", "season deleted"])
def test_a_place_that_is_no_longer_promised_goes_to_the_waitlist(api, how):
    north, event = played(api, 2), with_places(api, 2)
    source = season_of(api, north) if how == "season deleted" else north
    promise = event.do("qualifiers/", top(source, 2))
    assert sign_up(event, "Yan", "Zed")["waiting"]

    if how == "fewer":
        event.do("qualifiers/", top(source, 1))
    else:
        paths = {"removed": f"{event.path}qualifiers/{promise['id']}/", "event deleted": north.path}
        assert api.send("DELETE", paths.get(how, f"seasons/{source}/")).status_code == 204

    assert waiting(event) == []


def test_going_past_the_cap_is_said(api):
    north, event = played(api, THREE), with_places(api, 2)
    sign_up(event, "Yan", "Zed")

    assert [entry["warnings"] for entry in qualify(event, top(north, 2))] == [
        [],
        ["This takes the event past its 2 places. A qualifier never has to wait."],
    ]


def test_a_partner_who_is_waiting_to_play_alone_moves_up_and_is_not_entered_twice(api):
    north, event = played(api, THREE), with_places(api, 1, {"format": "rotating", "rounds": 1})
    sign_up(event, "Zed")
    bo = sign_up(event, "Bo")

    added = qualify(event, top(north, 1))

    assert (places(added), added[1]["id"]) == ([("Ann", 1), ("Bo", 1)], bo["id"])
    assert (len(entered(event)), waiting(event)) == (3, [])
