"""A full hall: 512 tables that score and poll, and 2,000 phones that watch."""

import asyncio
import re
import time
from collections import Counter
from math import ceil
from statistics import median, quantiles

from benchmarks.load.venue import Figure, save

SECONDS = 30
PHONE_POLL, PAD_POLL = 2.0, 2.5
# After the last save, so that it too has time to be seen.
LINGER = 6
MOST_MEGABYTES = {"embedded": 180, "served": 250}
PAGE_SIZE, SHARDS = 64, 8
SCORED = re.compile(r'href="/g/(\w+)/" class="match is-playing"(?:(?!</a>).)*?<b>[^<]', re.DOTALL)


class Hall:
    """`events` has each one's games by its id, and `phones` watch each."""

    def __init__(self, venue, events, pads, phones, saves_a_second, seconds=SECONDS):
        self.venue, self.events, self.pads = venue, events, pads
        self.phones, self.rate, self.seconds = phones, saves_a_second, seconds
        self.errors, self.polls, self.saves = Counter(), 0, []
        # When each table's hand was sent, and when each watching phone first showed it.
        self.sent_at, self.sightings = {}, []
        self.scored_in = {}
        self.connected, self.until = set(), float("inf")

    async def poll(self, phone, path, period, show=None):
        etag = ""
        await asyncio.sleep(self.venue.chance.uniform(0, period))
        while time.perf_counter() < self.until:
            if reply := await self.counted(phone.ok("GET", path, None, {"If-None-Match": etag})):
                self.polls += 1
                etag = reply.header("etag")
                if show and reply.status == 200:
                    show(reply)
            self.connected.add(phone)
            await asyncio.sleep(period)

    async def counted(self, request):
        try:
            return await request
        except (AssertionError, OSError, EOFError) as error:
            self.errors[repr(error)] += 1
            return None

    def watcher(self, event, index):
        """Two in five are on their own page. The rest are spread over every page of three tabs."""
        live, games = f"/t/{event}/live/", self.events[event]
        view = ("entries", "entries", "now", "standings", "draw")[index % 5]
        page = index // 5 % ceil(len(games) * (2 if view == "standings" else 1) / PAGE_SIZE)
        path = f"{live}entries/{index % SHARDS}/" if view == "entries" else f"{live}{view}/"
        path += f"?page={page + 1}" if page and view != "entries" else ""
        seen = {}

        def show(reply):
            if (etag := reply.header("etag")) not in self.scored_in:
                self.scored_in[etag] = set(SCORED.findall(reply.text))
            seen.update(dict.fromkeys(self.scored_in[etag] - seen.keys(), time.perf_counter()))

        if view == "now":
            self.sightings.append((games[page * PAGE_SIZE :][:PAGE_SIZE], seen))
        return self.poll(self.venue.phone(), path, PHONE_POLL, show if view == "now" else None)

    async def table(self, game, after, ends):
        await asyncio.sleep(after)
        # Its own connection, as a browser's is when a poll is under way.
        pad = self.venue.phone(self.pads[game].headers)
        if ends:
            request = pad.ok("PUT", f"/api/v1/games/{game}/result/", self.venue.result())
        else:
            self.sent_at[game], request = time.perf_counter(), save(pad, game, 1)
        if reply := await self.counted(request):
            self.saves.append(reply.seconds)

    async def play(self, games):
        """One save in ten ends its game: at the last tables, so that no card changes page."""
        total = round(self.seconds * self.rate)
        ending, scoring = games[-total // 10 :], games[: -total // 10]
        self.venue.chance.shuffle(scoring)
        turns = [(ending if n % 10 == 0 else scoring).pop() for n in range(total)]
        polling = asyncio.gather(
            *(self.watcher(event, index) for event in self.events for index in range(self.phones)),
            *(self.poll(pad, f"/api/v1/games/{g}/", PAD_POLL) for g, pad in self.pads.items()),
        )
        # A hall fills over minutes. Here everyone connects at once, so let that rush pass.
        while len(self.connected) < self.phones * len(self.events) + len(self.pads):
            await asyncio.sleep(PHONE_POLL)
        self.until = time.perf_counter() + self.seconds + LINGER
        tables = (self.table(game, n / self.rate, n % 10 == 0) for n, game in enumerate(turns))
        await asyncio.gather(polling, self.weigh(), *tables)

    async def weigh(self):
        used, polls = self.venue.cpu_seconds(), self.polls
        await asyncio.sleep(self.seconds)
        self.cores = (self.venue.cpu_seconds() - used) / self.seconds
        self.polls_a_second = (self.polls - polls) / self.seconds

    def delays(self):
        return [
            seen.get(game, float("inf")) - self.sent_at[game]
            for games, seen in self.sightings
            for game in games
            if game in self.sent_at
        ]

    def verdicts(self, name):
        errors, seen = self.errors.total(), p95(self.delays())
        found = f"{errors} in {self.polls + len(self.saves) + errors:,} requests"
        yield Figure(
            f"{name}: errors", f"{found} {next(iter(self.errors), '')}", "none", not errors
        )
        yield Figure(f"{name}: a hand is seen, p95", f"{seen:.1f} s", "within 4 s", seen <= 4)
        yield Figure(f"{name}: cores in use, web and any worker", f"{self.cores:.2f}")


def p95(values):
    return quantiles(values, n=20)[-1]


async def room(venue):
    event = venue.swiss(256)
    venue.finish(event, venue.games(event))
    games = venue.games(event)
    hall = Hall(venue, {event.id: games}, await venue.pads(event), phones=500, saves_a_second=3)
    await hall.play(games)
    seen, errors = p95(hall.delays()), hall.errors.total()
    found = f"{seen:.1f} s, with {errors} errors"
    yield Figure("256 teams: a hand is seen, p95", found, "within 4 s", seen <= 4 and not errors)


async def crowd(venue):
    event = venue.swiss(1024)
    venue.finish(event, venue.games(event))
    pads, idle = await venue.pads(event), []
    games = venue.games(event)
    for game in games[:50]:
        idle.append((await save(pads[game], game, 1)).seconds)
        await asyncio.sleep(0.1)

    hall = Hall(venue, {event.id: games}, pads, phones=2000, saves_a_second=10)
    await hall.play(games[50:])

    for figure in hall.verdicts("Full hall"):
        yield figure
    usual, slow = median(idle), p95(hall.saves)
    yield Figure(
        "Full hall: save p95 against the idle median",
        f"{slow * 1000:.0f} ms against {usual * 1000:.1f}: {slow / usual:.1f} times",
        "at most 4 times",
        slow <= 4 * usual,
    )
    memory, most = venue.peak_megabytes(), MOST_MEGABYTES[venue.set_up]
    yield Figure(
        "Full hall: peak memory, web and any worker",
        f"{memory:.0f} MB",
        f"at most {most} MB",
        memory <= most,
    )
