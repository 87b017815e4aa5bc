"""A league match at somebody's kitchen table: two phones, two links, and no organizer there."""

from tests.clients import Event, LiveApi
from tests.journeys.clipping import cut_text
from tests.journeys.engines.phones import in_every_engine
from tests.journeys.wifi import cut_off_from_the_api, stored_hands, wait_for_the_cards_copy

HOME, AWAY = "Aces", "The Wednesday Night Trump Cutters of Eastside"
NARROW = {"viewport": {"width": 320, "height": 640}}


def looks_whole(phone, name):
    assert cut_text(phone.page) == []
    phone.screenshot(f"away-{name}", whole=True)


def test_one_team_scores_and_the_other_confirms(hall, new_phone):
    desk, home, away = new_phone(**NARROW), new_phone(), new_phone(**NARROW)
    api = hall.new_club(desk)
    teams = [{"name": HOME, "players": ["Ann", "Bo"]}, {"name": AWAY, "players": ["Cy", "Di"]}]
    schedule = {"first": "2098-03-06T19:00"}
    stage = {"format": "round_robin", "cycles": 2, "schedule": schedule, "max_stand_ins": 2}
    event = Event(api, teams, stage, rules={"max_hands": 2, "bids_by": "team"})

    desk.go(f"/t/{event.id}/desk/")
    desk.tap("Team links", exact=False)
    looks_whole(desk, "links")
    desk.tap("Make links to print or copy")
    looks_whole(desk, "cards")
    home.go(desk.value_of(f"Link for {HOME}"))
    away.go(desk.value_of(f"Link for {AWAY}"))

    away.sees("Your next match", "All your fixtures")
    looks_whole(away, "before")
    away.tap("Stand-ins", exact=False)
    away.touch(away.field("Di"))
    away.type({"Who plays in their place": "Zoe"})
    away.double_tap("Name the stand-in")
    away.sees("1 of 2 used")
    looks_whole(away, "stand-ins")
    away.tap("Your matches")

    first = event.matches()[0]
    api.post(f"matches/{first['id']}/call/")
    home.sees("Your match is on", "Zoe stands in for Di")
    looks_whole(home, "on")
    home.tap("Keep the score")
    home.sees("Cy & Zoe")
    cut_off_from_the_api(home)
    home.hand([5, 5], [6])
    home.hand([4, 4], [8])
    home.tap("Yes, that is the result")
    home.sees("2 hands not sent yet")
    home.context.unroute_all()
    home.sees(f"Waiting for {AWAY} to confirm")
    home.does_not_see("We agree")
    looks_whole(home, "waiting")

    away.sees("Is this result right?")
    away.tap("Confirm or dispute it")
    away.sees("It counts once both sides agree")
    looks_whole(away, "asked")
    away.tap("We agree")
    # The result changes while they are being asked.
    home.tap("Correct the result", "Type the right final score")
    home.final_score(120, 90)
    home.tap("Yes, save it", exact=False)
    home.totals_are(120, 90)
    away.totals_are(120, 90)
    away.tap("Yes, confirm it")
    away.sees("The game changed while you were being asked")
    assert api.get(f"games/{home.game_id}/")["to_confirm"] == [1]

    away.tap("We agree", "Yes, confirm it")
    home.tap("What is next for us?")
    home.sees("Played", "Your next match")
    looks_whole(home, "after")
    assert [(row["name"], row["wins"]) for row in event.standings()] == [(HOME, 1), (AWAY, 0)]


@in_every_engine
def test_hands_scored_with_no_signal_outlast_a_closed_tab_and_a_replaced_link(hall, phone):
    api = LiveApi(hall.site.url, hall.installation.create_club()[1])
    event = Event(api, 2, rules={"bids_by": "team"}, results_by="opponents")
    link = event.do("entries/{T1}/link/", {})["url"]
    phone.go(link)
    phone.tap("Keep the score")
    game = phone.game_id
    wait_for_the_cards_copy(phone)
    phone.wifi.drop()
    phone.hand([5, 5], [6])
    phone.replace_tab()
    phone.go(link)
    phone.totals_are(52, 51)

    newer = event.do("entries/{T1}/link/", {"replace": True})["url"]
    phone.wifi.restore()
    phone.sees("1 hand not sent yet")
    assert stored_hands(hall, game) == []
    phone.go(newer)
    phone.tap("Keep the score")
    phone.is_saved()
    assert stored_hands(hall, game) == [([5, 5], [7, 6])]
