from tests.clients import Event
from tests.pages import text

WARNING = (
    "This set-up makes 5,280 matches, up to 320 for one entry, which is likely too many to play. "
    "Choose fewer rounds or smaller groups."
)


def test_a_draw_too_large_to_play_is_warned_of_and_not_refused(api, member):
    event, director = Event(api, 33, {"format": "round_robin", "cycles": 9}, start=False), member()
    assert api.get(f"{event.path}estimate/")["warnings"] == []

    event.do("stages/1/", {"cycles": 10}, "PATCH")

    assert api.get(f"{event.path}estimate/")["warnings"] == [WARNING]
    # The list of entries has a button to start too, with no estimate beside it.
    assert WARNING in text(director.post(f"/t/{event.id}/entries/", {"start": ""}, follow=True))
    assert event.status == "draft"
    started = api.post(f"{event.path}start/")
    assert (started["status"], started["warnings"]) == ("running", [WARNING])
