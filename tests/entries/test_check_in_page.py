"""The list of entries: checking in, and who is offered a partner."""

from tests.clients import Event
from tests.pages import text

FIELD = [
    {"name": "Aces"},
    {"name": "Kings", "players": ["Ann", "Bo"]},
    {"name": "Cy", "players": ["Cy"]},
    {"name": "Di", "players": ["Di"]},
]


def offered(response):
    return [name for _, name in response.context["form"].fields["first"].choices[1:]]


def test_only_real_singles_are_offered_unless_bare_names_are_asked_for(api, member):
    event, desk = Event(api, FIELD, start=False), member()
    path = f"/t/{event.id}/entries/pair/"
    pair = {"first": event.ids["Aces"], "second": event.ids["Cy"]}

    assert offered(desk.get(path)) == ["Cy", "Di"]
    assert desk.post(path, pair).status_code == 400
    assert offered(desk.get(f"{path}?everyone")) == ["Aces", "Cy", "Di"]
    assert desk.post(f"{path}?everyone", pair).status_code == 302


def test_one_single_is_named_and_has_no_form(api, member):
    event = Event(api, FIELD[:3], start=False)
    page = member().get(f"/t/{event.id}/entries/pair/")
    assert "Only Cy is waiting for a partner." in text(page)
    assert "Make them a team" not in text(page)


def test_a_field_of_team_names_has_nobody_to_pair(api, member):
    event = Event(api, 4, start=False)
    assert "Pair singles" not in text(member().get(f"/t/{event.id}/entries/"))


def test_ticks_are_kept_when_the_start_is_refused(api, member):
    event = Event(api, 4, start=False, check_in=True)
    ticked = {"present": event.ids["T2"], "start": ""}

    page = member().post(f"/t/{event.id}/entries/", ticked, follow=True)

    assert "The ticks are saved, but it cannot start." in text(page)
    assert [e["name"] for e in api.list(f"{event.path}entries/") if e["checked_in"]] == ["T2"]
