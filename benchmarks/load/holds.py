"""How long a club's costliest actions keep saves waiting: its own, and another club's."""

import asyncio
import time
from functools import cache
from itertools import count
from statistics import median, quantiles

from benchmarks.load import actions
from benchmarks.load.venue import Figure, save
from tests.clients import Event

SAVE_EVERY = 0.05
IDLE_SECONDS = 5
MOST_IDLE_SAVES = 25
# A p95 needs twenty saves, so a shorter action is taken with the rest of its second.
LEAST_SECONDS = 20 * SAVE_EVERY


class Tables:
    """A club's own tournament of 128 tables, which save by turns."""

    def __init__(self, venue, api):
        self.phone, self.turns = venue.phone(api.headers), count()
        self.games = venue.games(Event(api, 256, "swiss"))

    async def save_until(self, over, delay):
        """Returns each save's seconds, from when it was due. Late ones are sent, not skipped."""
        due, waits = time.perf_counter() + delay, []
        while not over.done() or due < over.result():
            await asyncio.sleep(due - time.perf_counter())
            hand, table = divmod(next(self.turns), len(self.games))
            reply = await save(self.phone, self.games[table], hand + 1)
            waits.append((reply.seconds, time.perf_counter() - due))
            due += SAVE_EVERY
        return waits


async def during(action, own, other):
    """The seconds that each of its own club's saves took, and the p95 of the other club's waits."""

    async def act():
        await asyncio.gather(asyncio.to_thread(action), asyncio.sleep(LEAST_SECONDS))
        return time.perf_counter()

    over = asyncio.create_task(act())
    ours, theirs = await asyncio.gather(
        own.save_until(over, 0), other.save_until(over, SAVE_EVERY / 2)
    )
    waits = [waited for _, waited in theirs]
    return [took for took, _ in ours], quantiles(waits, n=20, method="inclusive")[-1]


async def figures(venue, api, scene, title):
    own, other = Tables(venue, api), Tables(venue, venue.new_club())
    took, idle_p95 = await during(lambda: time.sleep(IDLE_SECONDS), own, other)
    idle = median(took)
    found = f"{idle * 1000:.1f} ms; the other club's p95 is {idle_p95 * 1000:.1f} ms"
    yield Figure(f"{title}: an idle save", found)
    for name, action in scene(api):
        took, p95 = await during(action, own, other)
        held, slower = max(took) / idle, p95 / idle_p95
        found = f"{max(took):.2f} s, or {held:.0f} idle saves"
        target = f"at most {MOST_IDLE_SAVES}"
        yield Figure(f"{title}, {name}: the longest save", found, target, held <= MOST_IDLE_SAVES)
        found = f"{p95 * 1000:.0f} ms, or {slower:.1f} times"
        yield Figure(f"{title}, {name}: the other club's p95", found, "at most 2", slower <= 2)


def swiss(venue):
    return figures(venue, venue.new_club(), actions.swiss, "Swiss")


def knockout(venue):
    return figures(venue, venue.new_club(), actions.knockout, "Double elimination")


def round_robin(venue):
    return figures(venue, venue.new_club(), actions.round_robin, "Round robin")


def long_past(venue):
    return figures(venue, club_of(venue, 500), actions.long_past, "500 nights")


async def correction(venue):
    clubs = [club_of(venue, nights).get("club/")["id"] for nights in (50, 500)]
    at_50, at_500 = map(float, venue.in_shell(f"time_corrections(*{clubs})").split())
    yield Figure(
        "The statistics job after a correction to last night, at 500 nights against 50",
        f"{at_500:.2f} s against {at_50:.2f}: {at_500 / at_50:.2f} times",
        "at most 1.5 times",
        at_500 <= 1.5 * at_50,
    )


@cache
def club_of(venue, nights):
    night = venue.club_night()
    venue.in_shell(f"play({night.id!r}); past.repeat({night.id!r}, 1, {nights - 1})")
    return night.api
