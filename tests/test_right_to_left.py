"""A name that is written right to left does not take the words beside it along."""

from tests.clients import Event
from tests.pages import submit, text
from tests.running.steps import refusal

NOOR, ISOLATED = "نور", "\u2068نور\u2069"


def test_in_refusals(api):
    event = Event(api, [{"name": NOOR}], start=False, check_in=True)
    rest = {"name": NOOR, "minutes": 5, "stage": 2}

    assert refusal(event.attempt(f"entries/{event.ids[NOOR]}/leave/", {}))[1] == (
        f"{ISOLATED} has not checked in."
    )
    assert f"{ISOLATED} is planned for stage 2" in refusal(event.attempt("breaks/", rest))[1]


def test_in_the_warning_about_a_cut(api):
    names = [NOOR, "B", "C"]
    final = {"format": "single_elimination", "take": 2}
    event = Event(api, [{"name": name} for name in reversed(names)], "round_robin", final)
    for _ in names:
        first, second = event.sides(event.matches("playing")[0])
        event.beat(
            *((first, second) if names[names.index(first) - 1] == second else (second, first))
        )

    (warning,) = api.get(f"{event.path}desk/")["warnings"]
    assert warning.startswith(f"B made the cut of 2 ahead of {ISOLATED} on seeding alone")


def test_in_doubts_about_a_slip(api, member):
    game = Event(api, [{"name": NOOR}, {"name": "B"}]).matches()[0]["game"]

    page = text(submit(member(), f"/g/{game}/result/", score_0=5120, score_1=300))

    assert f"5120 for {ISOLATED} is far more" in page
