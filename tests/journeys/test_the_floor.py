"""A countdown, an announcement and a break, on every screen in the hall and with no reload."""

from urllib.parse import urlsplit

from tests.clients import Event
from tests.journeys.clipping import cut_text

LONG = "The Magnificent Eastside Book Collectors"
PIZZA = "Pizza is in the kitchen. Would the owner of the blue van please move it from the gate?"
NARROW = {"viewport": {"width": 320, "height": 640}}


def test_the_desk_runs_the_floor(hall, new_phone):
    desk, pad, me = (new_phone(**NARROW) for _ in range(3))
    tv = new_phone(viewport={"width": 1280, "height": 720})
    names = [{"name": name} for name in ("Aces", LONG, "Queens", "Jacks")]
    event = Event(hall.new_club(desk), names, no_show_minutes=5)
    card = urlsplit(event.api.list(f"{event.path}tables/")[0]["url"]).path

    def look(name, **screens):
        for screen, phone in screens.items():
            phone.screenshot(f"floor-{name}-{screen}", whole=phone is desk)
            assert cut_text(phone.page, can_scroll=phone is not tv) == []

    desk.go(f"/t/{event.id}/desk/")
    tv.go(f"/t/{event.id}/tv/")
    me.go(f"/t/{event.id}/me/")
    pad.go(card)
    pad.sees("Waiting for the players")
    tv.sees("to start")

    desk.tap("Announce", exact=False)
    desk.type({"What to say": PIZZA})
    desk.double_tap("Announce it")
    for phone in (pad, me, tv):
        phone.sees(PIZZA)
    me.tap("Aces")
    me.sees("to start")
    look("called", desk=desk, pad=pad, me=me, tv=tv)
    pad.tap("Got it")
    pad.does_not_see(PIZZA)

    # One bid, with the hand not yet sent, tells the server that this table is playing.
    keypad = "document.querySelector('.keypad').getBoundingClientRect().y + scrollY"
    was_at = pad.evaluate(keypad)
    pad.keys(4)
    me.does_not_see("to start")
    assert pad.evaluate(keypad) == was_at
    late = "Game.objects.filter(awaits_players=True).update(no_show_at=timezone.now())"
    hall.installation.run("shell", "-c", f"from django.utils import timezone; {late}")
    desk.sees("Not started: table 2")
    look("late", desk=desk)

    desk.tap("Breaks", exact=False)
    desk.type({"What to call it": "Supper", "Minutes": 20})
    desk.tap("Start the break")
    desk.tap(f"{LONG} did not come")
    desk.sees(f"Queens beat {LONG} by forfeit")
    desk.tap("Give the forfeit")
    event.beat("Aces", "Jacks")
    for phone in (pad, me, tv):
        phone.sees("play resumes at")
    me.sees("After the break")
    look("break", desk=desk, pad=pad, me=me, tv=tv)

    desk.tap("End it now, or lengthen it")
    look("breaks", desk=desk)
    desk.tap("Resume play now", "Change it, or take it down", "Take it down")
    me.sees("Table 1, now")
    for phone in (pad, me, tv):
        phone.does_not_see("play resumes at")
        phone.does_not_see(PIZZA)

    event.do("", {"results_by": "desk"}, "PATCH")
    me.go(card)
    me.tap("Call the director")
    me.sees("The desk has your call.")
    desk.sees("Call for the director: table 1")
    look("watching", me=me)
