"""A full hall: 512 tables that score and poll, and 2,000 phones that watch."""

import asyncio
import re
import time
from collections import Counter
from statistics import median, quantiles

from benchmarks.load.venue import Figure, save

SECONDS = 30
PHONE_POLL, PAD_POLL = 2.0, 2.5
# After the last save, so that it too has time to be seen.
LINGER = 6
PAGE_SIZE, SHARDS = 64, 8
SCORED = re.compile(r'href="/g/(\w+)/" class="match is-playing"(?:(?!</a>).)*?<b>[^<]', re.DOTALL)


class Hall:
    def __init__(self, venue, event, pads, phones, saves_a_second):
        self.phones, self.rate, self.pages = phones, saves_a_second, len(pads) // PAGE_SIZE
        self.venue, self.event, self.pads = venue, event, pads
        self.games = venue.games(event)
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

    def watcher(self, index):
        """Two in five are on their own page. The rest are spread over every page of three tabs."""
        live, turn = f"/t/{self.event.id}/live/", index // 5
        view = ("entries", "entries", "now", "standings", "draw")[index % 5]
        page = turn % (self.pages * (2 if view == "standings" else 1))
        path = f"{live}entries/{turn % SHARDS}/" if view == "entries" else f"{live}{view}/"
        path += f"?page={page + 1}" if page and view != "entries" else ""
        seen = {}

        def show(reply):
            if (etag := reply.header("etag")) not in self.scored_in:
                self.scored_in[etag] = set(SCORED.findall(reply.text))
            seen.update(dict.fromkeys(self.scored_in[etag] - seen.keys(), time.perf_counter()))

        if view == "now":
            self.sightings.append((self.games[page * PAGE_SIZE :][:PAGE_SIZE], seen))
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
        total = SECONDS * self.rate
        ending, scoring = games[-total // 10 :], games[: -total // 10]
        self.venue.chance.shuffle(scoring)
        turns = [(ending if n % 10 == 0 else scoring).pop() for n in range(total)]
        polling = asyncio.gather(
            *map(self.watcher, range(self.phones)),
            *(self.poll(pad, f"/api/v1/games/{g}/", PAD_POLL) for g, pad in self.pads.items()),
        )
        # A hall fills over minutes. Here everyone connects at once, so let that rush pass.
        while len(self.connected) < self.phones + len(self.pads):
            await asyncio.sleep(PHONE_POLL)
        self.until = time.perf_counter() + SECONDS + LINGER
        tables = (self.table(game, n / self.rate, n % 10 == 0) for n, game in enumerate(turns))
        await asyncio.gather(polling, *tables)

    def delays(self):
        return [
            seen.get(game, float("inf")) - self.sent_at[game]
            for games, seen in self.sightings
            for game in games
            if game in self.sent_at
        ]


def p95(values):
    return quantiles(values, n=20)[-1]


async def room(venue):
    event = venue.swiss(256)
    venue.finish(event, venue.games(event))
    hall = Hall(venue, event, await venue.pads(event), phones=500, saves_a_second=3)
    await hall.play(venue.games(event))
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

    hall = Hall(venue, event, pads, phones=2000, saves_a_second=10)
    began, used = time.perf_counter(), venue.cpu_seconds()
    await hall.play(games[50:])
    cores = (venue.cpu_seconds() - used) / (time.perf_counter() - began)

    usual, slow, seen = median(idle), p95(hall.saves), p95(hall.delays())
    errors, memory = hall.errors.total(), venue.peak_megabytes()
    found = f"{errors} in {hall.polls + len(hall.saves) + errors:,} requests"
    yield Figure("Full hall: errors", f"{found} {next(iter(hall.errors), '')}", "none", not errors)
    yield Figure(
        "Full hall: save p95 against the idle median",
        f"{slow * 1000:.0f} ms against {usual * 1000:.1f}: {slow / usual:.1f} times",
        "at most 10 times",
        slow <= 10 * usual,
    )
    yield Figure("Full hall: a hand is seen, p95", f"{seen:.1f} s", "within 4 s", seen <= 4)
    yield Figure("Full hall: cores in use, web and any worker", f"{cores:.2f}")
    yield Figure(
        "Full hall: peak memory, web and any worker",
        f"{' + '.join(f'{each:.0f}' for each in memory)} MB",
        "under 300 MB",
        sum(memory) < 300,
    )
