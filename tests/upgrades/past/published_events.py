"""The same club's larger events. Dates are long past or far ahead, so that no answer changes."""

from datetime import timedelta
from urllib.parse import urlsplit

from django.utils import timezone

from tests.clients import Event, LiveApi
from tests.flyer.steps import encoded
from tests.published.steps import Made
from tests.servers import direct_session, eventually
from tests.upgrades.past.first_nights import HANDS, NAMES, score, teams

WHY = {"reason": "As agreed"}
FLYER = {
    "name": "Spring open",
    "external_id": "open-1",
    "venue": "The Elks’ hall",
    "description": "Doors at six.\nBring a pen.",
    "starts_at": "2150-07-02T19:00:00Z",
    "closes_at": "2150-07-02T23:00:00Z",
    "sign_up": True,
    "public_sign_up": True,
    "sign_up_cap": 3,
    "sign_up_opens_at": "2020-01-01T12:00:00Z",
    "sign_up_closes_at": "2150-07-01T19:00:00Z",
    "waitlist": True,
    "terms": "Every player is 18 or over.",
    "check_in": True,
    "paid_only": True,
    "fee": {
        "amount": 2500,
        "per": "player",
        "early_amount": 2000,
        "early_until": "2150-06-01T00:00:00Z",
        "how_to_pay": "At the door",
    },
    "breaks": [
        {"name": "Supper", "minutes": 30, "starts_at": "2150-07-02T21:00:00Z"},
        {"minutes": 10, "after_round": 1},
    ],
}
PURSE = {
    "currency": "EUR",
    "fee": {"amount": 2000, "per": "entry"},
    "buy_back_fee": 1000,
    "full_field": 8,
    "round_prizes_to": 100,
    "prizes": [
        {"name": "Champions", "amount": 5000, "place": 1},
        {"percent": 12.5, "place": 2},
        {"amount": 500, "place": 1, "division": "Seniors"},
        {"amount": 500, "for": "most_wins", "stage": 1},
    ],
    "pots": [{"name": "High game", "amount": 500, "for": "high_game", "stage": 1}],
}


def play(api):
    """Returns what a later version needs in order to play on."""
    paid, flights = paid_knockout(api), swiss_and_flights(api)
    flyer = signing_up(api)
    stopped_early(api)
    party(api)
    national_final(api, paid, flights)
    shared_room(api)
    namesakes(api)
    return flyer | {"league": league(api).id} | opponents_confirm(api)


def nobody_comes(api):
    """Returns what the desk does about it, once `a_month_passes`."""
    long_ago = {"format": "round_robin", "schedule": {"first": "2020-01-07T19:00"}}
    night = Event(api, 2, long_ago, name="Left over")
    called = Event(api, 2, "round_robin", name="Nobody came", no_show_minutes=15)

    def afterwards(api):
        night.api = called.api = api
        eventually(lambda: night.matches()[0]["left_over"], what="The night's end")
        api.post(f"matches/{called.matches()[0]['id']}/no-show/", {"sides": [0, 1]})

    return afterwards


def signing_up(api):
    event = Event(api, [], "swiss", start=False, **FLYER | {"starts_at": "2150-07-02T18:00:00Z"})
    event = Made(api, event.id)
    picture = {"picture": ("flyer.png", encoded())}
    url = f"{api.url}/api/v1/{event.path}picture/"
    direct_session().post(url, files=picture, headers=api.headers).raise_for_status()
    single = {"players": ["Ivy"], "wants_partner": True, "contact": "ivy@example.org"}
    more = [{"name": "Late", "contact": "late@example.org"}, {"name": "Later"}]
    players = LiveApi(api.url, api.get(event.path)["sign_up_key"])
    for entry in [*teams(2), single, *more]:
        signed_up = players.post(f"{event.path}sign-up/", entry | {"accept_terms": True})
    event.read_entries()
    event.do("entries/{Late}/move-up/")
    event.do("", {"starts_at": FLYER["starts_at"]}, "PATCH")
    event.do("entries/{Ivy}/", {"external_id": "ivy-1", "pinned_table": 1}, "PATCH")

    recipe = api.post(
        "recipes/", {"name": "Ours", "summary": "As in spring", "tournament": event.id}
    )
    api.ok("PATCH", f"recipes/{recipe['id']}/", {"name": "Our open"})
    api.post(f"recipes/{recipe['id']}/tournaments/", {"starts_at": "2150-10-01T19:00:00Z"})
    link, path = urlsplit(signed_up["url"]).path, f"/t/{event.id}/"
    sign_up = urlsplit(api.get(event.path)["sign_up_url"]).path
    return {
        "recipe": recipe["id"],
        "addresses": [
            sign_up,
            link,
            f"{link}calendar.ics",
            f"{path}calendar.ics",
            f"{path}picture.jpg",
        ],
    }


def paid_knockout(api):
    stage = {
        "format": "double_elimination",
        "buy_back": True,
        "buy_back_until": 1,
        "reset": False,
        "losers_rules": {"target": 200},
        "final_rules": {"target": 400},
    }
    entries = [
        team | {"name": f"T{n}", "division": "Seniors"} for n, team in enumerate(teams(4), 1)
    ]
    event = Event(api, entries, stage, name="Bar night", **PURSE)
    for name in event.ids:
        event.do(f"entries/{{{name}}}/payments/", {"amount": 2000, "method": "cash"})
    in_the_pot = {"amount": 500, "method": "card", "pot": "High game", "note": "Paid for Bo"}
    event.do("entries/{T1}/payments/", in_the_pot)
    event.do("entries/{T4}/payments/", {"amount": -500, "method": "transfer"})
    event.play_sitting()
    event.do("entries/{T3}/buy-back/", {"accept": True})
    event.do("entries/{T4}/buy-back/", {"accept": False})
    event.play_out()
    for amount in (2000, 1500):
        event.do("entries/{T1}/payout/", {"handed_over": amount}, "PUT")
    return event


def swiss_and_flights(api):
    swiss = {
        "format": "swiss",
        "rounds": 2,
        "review": True,
        "rules": {"max_hands": 8, "level_game": "draw"},
        "tie_breaks": ["match_points", "points_for"],
        "match_points": {"win": 3, "draw": 1, "loss": 0, "game": 1},
        "bye_score": [300, 100],
        "forfeit_score": [250, 0],
    }
    entries = [team | {"name": f"T{n}"} for n, team in enumerate(teams(6), 1)]
    flights = {"format": "single_elimination", "flights": 2, "aggregate": 2}
    event = Event(api, entries, swiss, flights, name="Flights")
    event.do("round/swap/", {"entries": [event.ids["T1"], event.ids["T2"]]})
    event.do("round/publish/")
    event.do("entries/{T5}/rest/", {"round": 2})
    drawn = event.matches("playing")[0]
    api.ok("PUT", f"games/{drawn['game']}/result/", {"scores": [300, 300]})
    event.settle()
    event.play_sitting()
    event.do("round/publish/")
    event.do("entries/{T2}/award/", {"wins": 1, **WHY})
    event.do("entries/{T6}/leave/", WHY)
    event.play_out()
    return event


def stopped_early(api):
    groups = {"format": "round_robin", "groups": 2, "cycles": 2}
    cup = {"format": "single_elimination", "third_place": True, "consolation": True}
    event = Event(api, 8, groups, cup, name="Groups, cut short", start=False, results_by="desk")
    event.do("seeds/", {"by": "draw"})
    event.do("start/")
    event.play_sitting()
    event.do("stages/1/end/", WHY)
    if event.matches("playing")[0]["stage"] == 1:
        event.play_sitting()
    event.do("entries/{T8}/withdraw/", WHY)
    event.play_out()

    ends_at = (timezone.now() + timedelta(seconds=8)).isoformat()
    stage = {"format": "open_play", "minutes": 60, "ends_at": ends_at, "winner_stays": True}
    timed = Event(api, 2, stage, name="Against the clock")
    eventually(lambda: timezone.now().isoformat() > ends_at)
    timed.play_out()

    kept = Event(api, 4, name="Kept as played", results_by="confirmed")
    kept.play_sitting()
    score(api, kept.matches("playing")[0]["game"])
    kept.beat("T4", "T1", correcting=True)
    api.post(f"matches/{kept.matches('held')[0]['id']}/resolve/", {"decision": "keep", **WHY})
    kept.settle()
    kept.play_out()

    replayed = Event(api, 4, name="Played again")
    replayed.play_out()
    replayed.beat("T4", "T1", correcting=True)
    held = replayed.matches("held")[0]
    api.post(f"matches/{held['id']}/resolve/", {"decision": "replay", **WHY})
    replayed.do("pause/")


def party(api):
    stage = {"format": "progressive", "rounds": 2, "bye_score": "winners_average"}
    event = Event(api, [{"players": [name]} for name in NAMES[:9]], stage, name="Party")
    event.play_out()
    api.post(f"{event.path}copy/")


def national_final(api, regional, flights):
    season = {"name": "Spring", "scoring": "game_points", "tournaments": [flights.id]}
    scheme = {"points": [5, 3], "points_for_playing": 2, "best": 3, "tie_break": "latest_event"}
    season = api.post("seasons/", season | scheme)["id"]
    api.ok("PATCH", f"seasons/{season}/", {"closed": True})
    gone = Event(api, [{"name": "North"}, {"name": "South"}], name="Invitational", private=True)
    gone.play_out()

    final = Event(api, [], name="National final", start=False)
    places = [{"tournament": each.id, "top": 1} for each in (regional, gone)]
    final.do("entries/qualify/", {"from": [*places, {"season": season, "top": 1}]})
    final.do("qualifiers/", {"tournament": regional.id, "top": 1, "skip": 2})
    final.do("seeds/", {"by": "season", "season": season})
    api.ok("DELETE", gone.path)


def shared_room(api):
    room = api.post("rooms/", {"name": "Main hall", "tables": 2})["id"]
    api.ok("PATCH", f"rooms/{room}/", {"tables": 3})
    api.ok("PUT", f"rooms/{room}/tables/3/", {"closed": True})
    api.post(f"rooms/{room}/tables/1/code/")
    for name in ("Main event", "Side event"):
        event = Event(api, 2, name=name, room=room)
    event.do("announcement/", {"text": "Pizza is here", "whole_room": True}, "PUT")


def namesakes(api):
    twins = [{"players": ["Kim", "Lou"]}, {"players": ["Kim", "Max"], "player_ids": ["new", ""]}]
    Event(api, twins, name="Two Kims", private=True).play_out()
    guessed = [{"players": ["Kim", "Ned"]}, {"players": ["Louis", "Oz"]}]
    event = Event(api, guessed, name="Which Kim", tables=2)
    event.do("tables/2/", {"closed": True}, "PUT")
    event.play_out()
    ids = {player["name"]: player["id"] for player in api.list("players/")}
    api.post(f"players/{ids['Lou']}/merge/", {"duplicate": ids["Louis"]})
    api.ok("PATCH", f"players/{ids['Max']}/", {"name": "Maxine"})
    api.post(f"players/{ids['Oz']}/anonymise/")


def league(api):
    schedule = {"first": "2150-01-06T19:00", "every_days": 14, "skip": ["2150-01-20"]}
    stage = {
        "format": "round_robin",
        "best_of": 3,
        "schedule": schedule,
        "postpone_within_days": 14,
        "max_stand_ins": 2,
        "next_stage_at": "2150-04-01T23:00:00Z",
    }
    play_off = {"format": "single_elimination", "take": 2}
    event = Event(api, teams(4), stage, play_off, name="Winter league")
    early, moved, *_ = event.matches()
    api.post(f"matches/{early['id']}/call/", WHY)
    event.settle()
    event.play_sitting()
    entry = api.get(f"{event.path}entries/{early['sides'][0][0]}/")
    stand_in = {"entry": entry["id"], "out": entry["players"][0], "in": "Pat"}
    api.post(f"matches/{early['id']}/stand-ins/", stand_in)
    # A match that was called early is left over when that night ends, so none stays in play.
    event.play_sitting()
    elsewhere = {"scheduled_at": "2150-01-08T19:30", "venue": "Ann’s kitchen", **WHY}
    api.ok("PATCH", f"matches/{moved['id']}/", elsewhere)
    event.do("nights/2150-02-03/", {"scheduled_at": "2150-02-04T19:00", **WHY}, "PATCH")
    return event


def opponents_confirm(api):
    event = Event(api, 2, name="At home", results_by="opponents")
    winners, losers = (event.do(f"entries/{{{name}}}/link/", {})["url"] for name in event.ids)
    own, theirs = (
        LiveApi(api.url, link.split("/")[-2]).list("own-entry/games/")[0]
        for link in (winners, losers)
    )
    phone, game = LiveApi(api.url, own["key"]), f"games/{own['game']}/"
    phone.ok("PUT", f"{game}hands/1/", HANDS[0])
    # It clashes, so it is kept for the desk.
    assert (
        LiveApi(api.url, theirs["key"]).send("PUT", f"{game}hands/1/", HANDS[2]).status_code == 409
    )
    phone.ok("PUT", f"{game}result/", {"scores": [500, 300]})
    event.settle()
    return {"unconfirmed": {"tournament": event.id, "game": own["game"], "key": theirs["key"]}}
