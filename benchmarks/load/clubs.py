"""One host for a thousand clubs: many small events at once, and many one after another."""

import asyncio
import json
from statistics import median

from benchmarks.load.crowd import Hall, p95
from benchmarks.load.venue import Figure, opened, save
from tests.clients import Event

CLUBS, TEAMS = 1000, 32
FEW, MANY = 4, 100
# With a pad at each of its 16 tables, an event has 30 phones.
WATCHERS = 14
# Bids and then tricks, every five minutes at each table.
SAVES_A_SECOND_AN_EVENT = 0.1
IDLE_SECONDS = 10
WARM, PLAYED = 100, 500
PAGES = ["", "live/now/", "live/standings/", "live/draw/", "live/entries/0/"]


async def clubs(shared):
    with opened(shared.set_up) as venue:
        night = Event(venue.new_club(), venue.teams(4), rules={"target": 300})
        venue.in_shell(f"play({night.id!r})")
        tonight = venue.swiss(TEAMS)
        venue.finish(tonight, venue.games(tonight))
        few = _live_copies(venue, tonight, FEW, seconds=90)
        await _quiet(venue)
        idle = await _cores(venue, IDLE_SECONDS)
        await _play(few)

        venue.in_shell(f"copy_club({night.id!r}, {CLUBS - MANY}, counted=True)", "many")
        many = _live_copies(venue, tonight, MANY, seconds=30)
        await _quiet(venue)
        await _play(many)
        memory = venue.peak_megabytes()

    saves = [median(hall.saves) for hall in (many, few)]
    polls = [(hall.cores - idle) / hall.polls_a_second for hall in (many, few)]
    for what, (at_many, at_few) in {"a save's time": saves, "processor time a poll": polls}.items():
        yield Figure(
            f"{CLUBS:,} clubs, {MANY} events against {FEW}: {what}",
            f"{at_many * 1000:.2f} ms against {at_few * 1000:.2f}: {at_many / at_few:.2f} times",
            "at most 1.25 times",
            at_many <= 1.25 * at_few,
        )
    for figure in many.verdicts(f"{CLUBS:,} clubs"):
        yield figure
    found = f"{p95(many.saves) * 1000:.0f} ms; {memory:.0f} MB"
    yield Figure(f"{CLUBS:,} clubs: save p95, and peak memory", found)


def _live_copies(venue, event, count, seconds):
    """A hall of that many copies of the event, each in a club of its own."""
    seated = json.loads(venue.in_shell(f"seat(many.copy_club({event.id!r}, {count}))", "many"))
    pads = {game: venue.pad(key) for games in seated.values() for game, key in games.items()}
    events = {event_id: list(games) for event_id, games in seated.items()}
    return Hall(venue, events, pads, WATCHERS, SAVES_A_SECOND_AN_EVENT * count, seconds)


async def _play(hall):
    """Table by table, so that the games which end are of different events."""
    await hall.play([game for table in zip(*hall.events.values(), strict=True) for game in table])
    hall.venue.hang_up()


async def _cores(venue, seconds):
    before = venue.cpu_seconds()
    await asyncio.sleep(seconds)
    return (venue.cpu_seconds() - before) / seconds


async def _quiet(venue):
    """Wait out any backup of what was just stored. The sweep would begin it within 5 s."""
    while await _cores(venue, 6) > 0.1:
        pass


async def nights(shared):
    with opened(shared.set_up) as venue:
        desk, phone, memory = venue.desk(), venue.phone(), []
        for played in range(1, PLAYED + 1):
            event = Event(venue.api, venue.teams(8), {"format": "swiss", "rounds": 1})
            games = venue.games(event)
            for game in games:
                await save(desk, game, 1)
            venue.finish(event, games)
            for page in PAGES:
                await phone.ok("GET", f"/t/{event.id}/{page}")
            if played in (WARM, PLAYED):
                memory.append(venue.peak_megabytes())
        venue.hang_up()
    early, late = memory
    yield Figure(
        f"Peak memory after {PLAYED} events against {WARM}",
        f"{late:.0f} MB against {early:.0f}: {late / early:.2f} times",
        "at most 1.05 times",
        late <= 1.05 * early,
    )
