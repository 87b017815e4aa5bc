"""What the published events' tests share."""

from copy import copy
from datetime import timedelta

from django.utils import timezone

from scorekeeper.server.workers import sweep
from tests.clients import Event


class Made(Event):
    """A tournament that is already there."""

    def __init__(self, api, id):
        self.api, self.id, self.path = api, id, f"tournaments/{id}/"
        self.read_entries()

    def read_entries(self):
        self.names = {each["id"]: each["name"] for each in self.api.list(f"{self.path}entries/")}
        self.ids = {name: id for id, name in self.names.items()}

    def try_to_sign_up(self, entry, **given):
        players = copy(self.api)
        players.headers = {"Authorization": f"Bearer {self.api.get(self.path)['sign_up_key']}"}
        return players.send("POST", f"{self.path}sign-up/", entry | given)

    def sign_up(self, *entries, **given):
        for entry in entries:
            assert self.try_to_sign_up(entry, **given).status_code == 201
        self.read_entries()


def from_recipe(api, recipe, entries=(), starts_at=None, **changes):
    """Not started. By default it is a week away."""
    starts_at = starts_at or (timezone.now() + timedelta(weeks=1)).isoformat()
    made = api.post(f"recipes/{recipe}/tournaments/", {"starts_at": starts_at, **changes})
    event = Made(api, made["id"])
    event.add(*entries)
    return event


def scored(event, *hands, **start):
    """The totals and the winner after `hands` by the event's rules, or None if one is refused."""
    body = {"rules": event.api.get(event.path)["rules"], "hands": hands, "start": start or None}
    sheet = event.api.send("POST", "score/", body).json()
    return (sheet["scores"], sheet["winner"]) if "scores" in sheet else None


def bid(*bids, took, **rulings):
    """A hand in which the first side `took` so many."""
    return {"bids": bids, "tricks": [took, 13 - took], **rulings}


def teams(count):
    return [{"name": f"T{n}", "players": [f"Ann {n}", f"Bo {n}"]} for n in range(1, count + 1)]


def evening(wait, hour):
    """Set the clock to that hour tomorrow. Gives a function from minutes later to API text."""
    now = timezone.now()
    start = now.replace(hour=hour, minute=0, second=0, microsecond=0) + timedelta(days=1)
    wait((start - now).total_seconds() / 60)
    return lambda minutes: (start + timedelta(minutes=minutes)).isoformat()


def later(wait, minutes):
    wait(minutes)
    sweep()


def put_hand(event, match, number, **played):
    sheet = event.api.ok("PUT", f"games/{match['game']}/hands/{number}/", played)
    event.settle()
    return sheet


def put_ahead(event, name):
    """Play a sitting in which that team wins, and at the other tables whoever has won less."""
    wins = {row["name"]: row["wins"] for row in event.standings(1)} | {name: -1}
    for match in event.matches("playing"):
        event.beat(*sorted(event.sides(match), key=wins.get), (350, 200), settle=False)
    event.settle()


def targets(event):
    games = (event.api.get(f"games/{match['game']}/") for match in event.matches("playing"))
    return {game["rules"]["target"] for game in games}
