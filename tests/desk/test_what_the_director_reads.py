"""The desk, an entry's page and the confirmations say what is so, and about whom."""

import pytest

from tests.clients import Event
from tests.pages import fields, submit, text
from tests.running.steps import history, reopen


@pytest.fixture
def owner(member):
    return member()


def desk(owner, event):
    return text(owner.get(f"/t/{event.id}/desk/"))


@pytest.fixture
def two_sams(api):
    names = ["Sam", "Ann", "Bo", "Sam"]
    return Event(api, [{"name": name} for name in names], {"format": "rotating", "rounds": 3})


@pytest.mark.parametrize(
    ("action", "news"),
    [
        ("withdraw", "Sam (2) is withdrawn"),
        ("leave", "Sam (2) is going home, and is drawn no more"),
        ("sit-out", "Sam (2) sits out round 2"),
    ],
)
def test_the_second_of_two_namesakes_is_named_before_and_after(owner, two_sams, action, news):
    path = f"/t/{two_sams.id}/do/{action}/{two_sams.ids['Sam']}/"
    page = owner.get(path)
    assert page.context["entry_name"] == "Sam (2)"
    assert news in text(page)

    owner.post(path, fields(page))

    assert f"{news}." in desk(owner, two_sams)
    assert history(two_sams, "entry.")[-1]["summary"] == news


def test_an_entrys_page_says_that_they_leave_after_this_game(owner, two_sams):
    sam = two_sams.ids["Sam"]
    submit(owner, f"/t/{two_sams.id}/do/leave/{sam}/")

    page = text(owner.get(f"/t/{two_sams.id}/entries/{sam}/"))

    assert "Sam (2) Table 1. Leaving after this game" in page


def test_a_doubt_about_names_comes_after_the_tables(owner, two_sams):
    page = desk(owner, two_sams)

    assert page.index("1 in play") < page.index("Another entry is already called “Sam”.")


def test_a_result_taken_back_after_an_early_end_forecasts_no_more_rounds(api, owner):
    event = Event(api, 4, {"format": "swiss", "rounds": 3})
    event.play_sitting()
    event.do("end/")
    assert "was ended early" not in desk(owner, event)

    reopen(event, event.matches("finished")[0]["game"])

    page = desk(owner, event)
    assert "The tournament was ended early. It finishes once" in page
    assert "Should finish" not in page
    assert "Take back the round" not in page


def test_a_return_after_the_cut_is_not_called_a_correction(api, owner):
    event = Event(api, 4, "round_robin", {"format": "single_elimination", "take": 2})
    event.play_sitting()
    event.play_sitting()
    event.do("entries/{T1}/withdraw/")
    event.play_sitting()

    event.do("entries/{T1}/reinstate/")

    assert "A change since the cut affects 1 later match" in desk(owner, event)
