"""The pages that read a change back, on a narrow phone, with names that differ only at the end."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tests.clients import Event, LiveApi

LONG = "The Magnificent Seventh Street Spades and Social Club {}"
NARROW = {"viewport": {"width": 320, "height": 640}}


def fits(phone, name):
    phone.screenshot(name, whole=True)
    assert phone.page.evaluate("document.documentElement.scrollWidth") <= 320


def test_a_kitchen_games_start_rules_and_history(new_phone, hall):
    phone = new_phone(**NARROW, timezone_id="Asia/Kolkata", locale="en-GB")
    phone.go("/new/")
    phone.type({"Team 1": LONG.format("North"), "Team 2": LONG.format("South")})
    phone.unfold("We began on paper")
    phone.type({"Side 1’s score": 520})
    phone.tap("Start the game")
    phone.sees("A side starts on 520, but the game is to 500.")
    fits(phone, "start-queried")
    phone.type({"Side 1’s score": 250})
    phone.tap("Start with these scores")
    game = phone.game_id

    phone.go(f"/g/{game}/share/")
    api = LiveApi(hall.site.url, "game_" + phone.page.content().split("#game_")[1][:40])
    phone.go(f"/g/{game}/rules/change/")
    phone.type({"Play to": 300, "Nil is worth": 50})
    phone.tap("See the new sheet")
    ruling = {"side": 1, "points": -30, "reason": "Table talk"}
    hand = {"bids": [4, 7], "tricks": [4, 9], "adjustments": [ruling]}
    api.ok("PUT", f"games/{game}/hands/1/", hand)
    phone.tap("Use these rules")
    phone.sees("Something changed while this page was open", "Play to: was 500, now 300")
    fits(phone, "rules-stale")
    phone.tap("Use these rules")
    # The pad that the browser kept has the old rules, so it reloads itself.
    phone.page.wait_for_function(
        "() => performance.navigation.type === performance.navigation.TYPE_RELOAD"
    )

    phone.go(f"/g/{game}/history/")
    changed_at = datetime.fromisoformat(api.list(f"games/{game}/history/")[-1]["created_at"])
    local = changed_at.astimezone(ZoneInfo("Asia/Kolkata"))
    phone.sees("Nil is worth: was 100, now 50", f"{local.hour}:{local:%M}")
    phone.does_not_see("UTC")
    fits(phone, "history-of-a-game")


def test_a_correction_leads_to_the_match_that_it_holds(new_phone, hall):
    phone = new_phone(**NARROW)
    first, second, third, fourth = map(LONG.format, ("North", "South", "East", "West"))
    event = Event(hall.new_club(phone), [{"name": n} for n in (first, second, third, fourth)])
    event.beat(first, fourth)
    phone.go(f"/g/{event.match(first, fourth)['game']}/result/")
    phone.final_score(300, 500)
    event.beat(second, third)
    phone.tap("Yes, save it")
    phone.sees("Something changed while this page was open", "is held for the director")
    fits(phone, "result-stale")

    phone.tap("Yes, save it anyway")
    phone.sees("What followed", "is held for the director")
    fits(phone, "result-followed")
    phone.tap("See it on the desk")
    phone.sees("affects 1 later match", "Let play stand")
    phone.go(f"/t/{event.id}/history/")
    fits(phone, "history-of-a-tournament")
