"""What the published events' tests share."""

from datetime import timedelta

from django.utils import timezone

from scorekeeper.server.workers import sweep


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


def targets(event):
    games = (event.api.get(f"games/{match['game']}/") for match in event.matches("playing"))
    return {game["rules"]["target"] for game in games}
