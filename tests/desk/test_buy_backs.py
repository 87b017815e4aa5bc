import pytest

from scorekeeper.models import Role
from tests.clients import Event
from tests.live.test_watching import schedule
from tests.pages import fields, submit, text
from tests.running.steps import decide, history, refusal

BUY_BACK = {"format": "double_elimination", "buy_back": True}


@pytest.fixture
def event(api):
    """T3 and T4 have lost, and T1 is playing T2."""
    event = Event(api, 4, BUY_BACK)
    event.play_sitting()
    return event


def statuses(event):
    return [entry["buy_back"] for entry in event.api.list(f"{event.path}entries/")]


def said(event):
    return [each["summary"] for each in history(event, "entry.buy_back")]


def test_an_offer_is_answered_and_the_answer_taken_back(api, event):
    assert statuses(event) == [None, None, "offered", "offered"]
    assert api.get(f"{event.path}desk/")["buy_back_offers"] == [event.ids["T4"], event.ids["T3"]]

    assert event.do("entries/{T4}/buy-back/", {"accept": False})["buy_back"] == "declined"
    assert event.do("entries/{T4}/buy-back/", method="DELETE")["buy_back"] == "offered"
    for name in ("T4", "T4", "T3"):
        event.do(f"entries/{{{name}}}/buy-back/", {"accept": True})

    assert statuses(event) == [None, None, "bought", "bought"]
    assert event.pairings() == ["T1 v T2", "T4 v T3"]
    exported = api.get(f"{event.path}export/standings.json")
    assert [row["buy_back"] for row in exported] == [None, None, "bought", "bought"]
    assert said(event) == [
        "T4 may buy back",
        "T3 may buy back",
        "T4 does not buy back",
        "The answer of T4 is taken back, so they may still buy back",
        "T4 buys back",
        "T3 buys back",
    ]
    assert refusal(event.attempt("entries/{T4}/buy-back/", method="DELETE")) == (
        409,
        "A match that depends on the answer has been called, so it stands.",
    )


def test_with_no_offer_there_is_nothing_to_answer(event):
    response = event.attempt("entries/{T1}/buy-back/", {"accept": True})

    assert refusal(response) == (409, "That entry has no offer to buy back.")


def test_a_dry_run_says_what_would_follow_and_keeps_nothing(event):
    event.do("entries/{T4}/buy-back/", {"accept": True})

    effects = event.do("entries/{T3}/buy-back/?dry_run=true", {"accept": True})["effects"]

    assert effects == ["T3 buys back", "Match 4 (T4 v T3) is called to table 2"]
    assert statuses(event)[2] == "offered"


def test_a_loss_that_the_job_has_not_reached_can_be_answered(api):
    event = Event(api, 4, BUY_BACK)
    event.beat("T1", "T4", settle=False)

    assert event.do("entries/{T4}/buy-back/", {"accept": True})["buy_back"] == "bought"


def test_a_buy_back_lapses_with_the_loss(event):
    for name in ("T3", "T4"):
        event.do(f"entries/{{{name}}}/buy-back/", {"accept": True})

    event.beat("T4", "T1", correcting=True)
    decide(event, "replay")

    assert statuses(event) == ["offered", None, "bought", None]
    assert said(event)[-2:] == [
        "The buy-back of T4 lapses, since that loss no longer stands",
        "T1 may buy back",
    ]


def test_two_who_came_through_a_cut_as_a_team_answer_together(api):
    event = Event(api, 4, {"format": "rotating", "rounds": 1}, BUY_BACK)
    event.play_sitting()
    event.play_sitting()
    one, other = (name for name, status in zip(event.ids, statuses(event), strict=True) if status)

    event.do(f"entries/{{{other}}}/buy-back/", {"accept": True})

    assert api.get(f"{event.path}entries/{event.ids[one]}/")["buy_back"] == "bought"


def test_the_hall_is_told_who_may_buy_back(event, client):
    event.do("entries/{T4}/buy-back/", {"accept": True})

    assert schedule(client, event, "T3")["headline"] == "Buying back? Tell the desk"
    assert schedule(client, event, "T4")["against"] == "T3, if they buy back"
    assert "T3 Buying back? Tell the desk" in text(client.get(f"/t/{event.id}/live/tv/"))
    assert "T3 May buy back." in text(client.get(f"/t/{event.id}/standings/"))
    assert "for the first time may buy back" in text(client.get(f"/t/{event.id}/rules/"))


def test_the_desk_lists_offers_and_answers(event, member):
    scorer, desk = member(Role.SCORER), f"/t/{event.id}/desk/"
    assert "2 may buy back T4 Lost match 1 · Winners’ round 1" in text(scorer.get(desk))

    submit(scorer, f"/t/{event.id}/do/decline/{event.ids['T4']}/")

    assert "1 buy-back answer can be taken back T4 Declined" in text(scorer.get(desk))
    submit(scorer, f"/t/{event.id}/do/offer-again/{event.ids['T4']}/")
    submit(scorer, f"/t/{event.id}/do/buy-back/{event.ids['T3']}/")
    assert statuses(event) == [None, None, "bought", "offered"]


def test_declining_all_takes_in_only_the_offers_that_were_shown(event, member):
    director, page = member(Role.DIRECTOR), f"/t/{event.id}/do/decline-all/"
    shown = fields(director.get(page))
    event.play_sitting()

    assert director.post(page, shown).status_code == 409
    submit(director, page)

    assert statuses(event) == [None, "declined", "declined", "declined"]
    assert (event.status, event.ranks()) == (
        "finished",
        [(1, "T1"), (2, "T2"), (3, "T3"), (3, "T4")],
    )
    assert "Losers’ bracket" not in text(director.get(f"/t/{event.id}/print/draw/"))
