"""A small club's plain nights, its settings and a game at a kitchen table."""

from secrets import token_hex

from tests.clients import Event, LiveApi
from tests.servers import eventually
from tests.webhooks.receiver import Receiver

NAMES = ["Ann", "Bo", "Zoë", "李", "O'Neil", "<b>Cy</b>", "نور", "Di 🂡", "Ed", "Flo", "Gus", "Hal"]
HANDS = [
    {"bids": [[4, 3], [3, 3]], "tricks": [[4, 4], [2, 3]]},
    {"misdeal": True},
    {"bids": [["nil", 5], [4, 2]], "tricks": [[0, 6], [4, 3]]},
    {
        "bids": [5, 6],
        "tricks": [6, 7],
        "reneges": [{"side": 1}],
        "adjustments": [{"side": 0, "points": -10, "reason": "Table talk"}],
    },
]


def teams(count):
    return [{"players": NAMES[2 * n : 2 * n + 2], "contact": f"555 010{n}"} for n in range(count)]


def score(api, game, hands=HANDS):
    for number, hand in enumerate(hands, start=1):
        api.ok("PUT", f"games/{game}/hands/{number}/", hand, {"Idempotency-Key": f"{game}{number}"})


def play(api):
    """Returns what a later version needs in order to play on."""
    api.ok("PATCH", "club/", {"time_zone": "America/New_York", "trick_word": "books"})
    api.post("rule-sets/", {"name": "Short", "rules": {"target": 300}})
    api.post("invitations/", {"role": "scorer"})
    finished = finished_events(api)
    api.post("seasons/", {"name": "Autumn", "tournaments": [each.id for each in finished]})
    league = finished[0]
    league.beat(*league.sides(league.matches()[0])[::-1], correcting=True)
    Event(api, teams(2), "swiss", start=False, name="Next week", sign_up=True, private=True)
    held_event(api)
    return {"first_night": league.id} | running_event(api) | kitchen_game(LiveApi(api.url))


def finished_events(api):
    cup = {"format": "single_elimination", "take": 2, "best_of": 3}
    league = Event(api, teams(3), "round_robin", name="League", rules={"max_hands": 3})
    score(api, league.matches("playing")[0]["game"])
    league.settle()
    swiss = Event(api, teams(5), {"format": "swiss", "rounds": 2}, cup, name="Swiss and a final")
    singles = [{"players": [name]} for name in NAMES[:5]]
    rotating = Event(api, singles, {"format": "rotating", "rounds": 2}, name="Club night")
    for event in (league, swiss, rotating):
        event.play_out()
    open_play = Event(api, teams(3), "open_play", name="Open play")
    open_play.play_sitting()
    open_play.do("end/")
    return league, swiss, rotating, open_play


def held_event(api):
    event = Event(api, 4, name="Held")
    event.play_sitting()
    score(api, event.matches("playing")[0]["game"], HANDS[:1])
    event.beat("T4", "T1", correcting=True)
    assert event.matches("held")


def running_event(api):
    with Receiver() as receiver:
        hook = api.post("webhooks/", {"url": receiver.url, "event_types": ["tournament.started"]})
        event = Event(api, teams(6), "double_elimination", name="Charity day", tables=2)
        eventually(lambda: receiver.received, what="The delivery")
        receiver.status, deliveries = 500, f"webhooks/{hook['id']}/deliveries/"
        api.post(f"webhooks/{hook['id']}/test/")
        eventually(lambda: all(each["attempts"] for each in api.list(deliveries)), what="The test")
    # Off, so that opening the data sends nothing anywhere.
    api.ok("PATCH", f"webhooks/{hook['id']}/", {"enabled": False})
    event.play_sitting()
    match = event.matches("playing")[0]
    score(api, match["game"], [*HANDS, {"bids": [4, 4]}])
    api.post(f"games/{match['game']}/calls/", {"kind": "director", "note": "A renege?"})
    card = api.list(f"{event.path}tables/")[int(match["table"]) - 1]["url"]
    return {"running": event.id, "card": card, "game_at_card": match["game"]}


def kitchen_game(stranger):
    start = {"start": {"scores": [120, -40], "bags": [8, 0]}, "first_dealer": 1}
    game = stranger.ok("POST", "games/", start, {"Idempotency-Key": token_hex()})
    score(LiveApi(stranger.url, game["key"]), game["id"], HANDS[:1])
    return {"kitchen_game": game["id"], "kitchen_key": game["key"]}
