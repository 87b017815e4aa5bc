"""The costliest things that a club can do, at the stated limits.

Each scene gives its actions in order, as a name and a function that returns once all that
follows has been stored.
"""

from functools import partial

from tests.clients import Event
from tests.servers import eventually
from tournaments.engine.formats.base import MAX_ENTRIES
from tournaments.engine.formats.round_robin import MAX_GROUP


def teams(count, first=0):
    return [{"players": [f"Ann {n}", f"Bo {n}"]} for n in range(first, first + count)]


def swiss(api):
    event = Event(api, 1, "swiss", start=False, check_in=True, sign_up=True)
    entries, last = teams(MAX_ENTRIES - 3), teams(1, MAX_ENTRIES)
    yield "Previewing a roster", partial(event.do, "entries/?dry_run=true", entries)
    yield "Entering it", partial(event.add, *entries)
    link = {"Authorization": f"Bearer {api.get(event.path)['sign_up_key']}"}
    newcomers = {"players": ["Ed", "Flo"]}
    yield "A sign-up", partial(api.ok, "POST", f"{event.path}sign-up/", newcomers, link)
    everyone = {"present": list(event.names)}
    yield "Checking everyone in", partial(event.do, "entries/check-in/", everyone)
    yield "Drawing the seeds", partial(event.do, "seeds/", {"by": "draw"})
    yield from _starting(event)
    yield "Taking back a round", partial(event.do, "round/take-back/")
    yield "Publishing it", partial(event.do, "round/publish/")
    yield from _directing(api, event, last)
    yield "Same as last week", partial(event.do, "copy/")
    yield from _ending(api, event)


def knockout(api):
    yield from _whole_event(api, {"format": "double_elimination"})


def round_robin(api):
    yield from _whole_event(api, {"format": "round_robin", "groups": MAX_ENTRIES // MAX_GROUP})


def long_past(api):
    """For a club whose players have been at every one of its nights."""
    first, second, *_ = (player["id"] for player in api.list("players/"))
    draft = Event(api, [{"players": ["A duplicate", "Bo"]}], start=False)
    marker = Event(api, teams(2), {"format": "round_robin", "cycles": 3})
    kept, watched = (api.list(f"players/?search={n}")[0]["id"] for n in ("duplicate", "Ann 0"))
    by_season = {"season": api.list("seasons/")[0]["id"]}

    def games_counted():
        return api.get(f"players/{watched}/")["games"]

    def counted(method, path, body=None):
        """The statistics have caught up once they show a game that ended after the action."""
        before = games_counted()
        api.ok(method, path, body)
        marker.play_sitting()
        eventually(lambda: games_counted() > before, 90, "Counting", pause=0.5)

    yield "Seeding by a season", partial(draft.do, "seeds/", by_season)
    yield "Renaming", partial(counted, "PATCH", f"players/{first}/", {"name": "Ann Other"})
    yield "Merging", partial(counted, "POST", f"players/{kept}/merge/", {"duplicate": first})
    yield "Anonymising", partial(counted, "POST", f"players/{second}/anonymise/")
    yield (
        "Replacing every key",
        partial(api.post, "club/replace-codes/", {"codes": ["scoring_keys"]}),
    )


def _whole_event(api, stage):
    event = Event(api, teams(MAX_ENTRIES - 1), stage, start=False)
    yield from _starting(event)
    yield from _directing(api, event, teams(1, MAX_ENTRIES))
    yield from _ending(api, event)


def _starting(event):
    yield "Previewing the start", partial(event.do, "start/?dry_run=true")
    yield "Starting", partial(event.do, "start/")


def _directing(api, event, late):
    match = api.get(f"{event.path}matches/?status=playing&limit=1")["results"][0]
    entry = f"entries/{match['sides'][0][0]}/"

    def result(query=""):
        api.ok("PUT", f"games/{match['game']}/result/{query}", {"scores": [500, 300]})
        event.settle()

    yield "A late entry", partial(event.do, "entries/", late)
    yield "A substitute", partial(event.do, entry, {"players": ["Cy", "Di"]}, "PATCH")
    yield "Previewing a result", partial(result, "?dry_run=true")
    yield "A result", result
    yield "Pausing", partial(event.do, "pause/")
    yield "A withdrawal", partial(event.do, f"{entry}withdraw/")


def _ending(api, event):
    yield "Ending early", partial(event.do, "end/")
    yield "Deleting", partial(api.ok, "DELETE", event.path)
