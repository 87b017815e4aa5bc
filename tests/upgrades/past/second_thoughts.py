"""Things that are done and taken back. They leave only history, whose facts must stay readable."""

from tests.clients import Event
from tests.upgrades.past.first_nights import HANDS, score, teams

CODES = ["table_cards", "scoring_keys", "sign_up_links", "entry_links"]


def play(api):
    """It replaces the club's codes, so it comes before anything that keeps one."""
    settings(api)
    event = before_the_start(api)
    during_play(api, event)
    api.post("club/replace-codes/", {"codes": CODES})
    a_game(api)


def settings(api):
    invitation = api.post("invitations/", {"role": "director"})
    api.ok("DELETE", f"invitations/{invitation['id']}/")
    season = api.post("seasons/", {"name": "Summer"})
    api.ok("DELETE", f"seasons/{season['id']}/")


def before_the_start(api):
    room = api.post("rooms/", {"name": "Annex", "tables": 2})["id"]
    event = Event(api, teams(5), "swiss", name="Second thoughts", room=room, start=False)
    first, *_, last = event.names
    for closed in (True, False):
        api.ok("PUT", f"rooms/{room}/tables/2/", {"closed": closed})
    event.do("", {"room": None, "tables": 2, "sign_up": True}, "PATCH")
    api.ok("DELETE", f"rooms/{room}/")

    event.do("stages/1/", {"rounds": 2, "review": True}, "PATCH")
    event.do(f"entries/{last}/", method="DELETE")
    for by in ("rating", "list"):
        event.do("seeds/", {"by": by} | ({"order": [*event.names][:4]} if by == "list" else {}))
    for replace in (False, True):
        event.do(f"entries/{first}/link/", {"replace": replace})

    recipe = api.post("recipes/", {"name": "Spare", "tournament": event.id})["id"]
    api.ok("PATCH", f"recipes/{recipe}/", {"summary": "For a wet day"})
    api.ok("DELETE", f"recipes/{recipe}/")
    season = api.post("seasons/", {"name": "Winter", "tournaments": [event.id]})["id"]
    qualifier = event.do("qualifiers/", {"season": season, "top": 1})["id"]
    event.do(f"qualifiers/{qualifier}/", method="DELETE")
    api.post(f"{event.path}copy/")
    return event


def during_play(api, event):
    event.do("start/")
    event.do("round/publish/")
    event.do("round/take-back/")
    event.do("round/publish/")
    event.do("pause/")
    event.do("resume/")
    event.do("announcement/", {"text": "Mind the step"}, "PUT")
    event.do("announcement/", method="DELETE")
    event.do("tables/1/code/")

    match = event.matches("playing")[0]
    entry = api.get(f"{event.path}entries/{match['sides'][0][0]}/")
    stand_in = {"entry": entry["id"], "out": entry["players"][0], "in": "Quinn"}
    path = f"matches/{match['id']}/stand-ins/"
    api.ok("DELETE", f"{path}{api.post(path, stand_in)['id']}/")
    call = api.post(f"games/{match['game']}/calls/", {"kind": "director"})
    api.ok("DELETE", f"calls/{call['id']}/")

    event.do("breaks/", {"minutes": 5})
    event.do("break/", method="DELETE")
    event.play_sitting()
    event.do(f"entries/{entry['id']}/withdraw/")
    event.do(f"entries/{entry['id']}/reinstate/")
    for closed in (True, False):
        event.do("tables/2/", {"closed": closed}, "PUT")


def a_game(api):
    game = api.post("games/", {})["id"]
    score(api, game, [HANDS[0], {"bids": [4, 4]}])
    path = f"games/{game}/"

    def change(method, part, body=None):
        api.ok(method, path + part, body, {"If-Match": api.etag(game)})

    change("PUT", "hands/2/", {"bids": [5, 4]})
    change("PATCH", "", {"rules": {"target": 400}})
    change("PATCH", "", {"sides": [{"name": "Aces"}, {"name": "Kings"}]})
    change("PUT", "result/", {"forfeit": 0})
    change("DELETE", "result/")
