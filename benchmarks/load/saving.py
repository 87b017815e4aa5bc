"""Saves, reads and draws, each against what the same server does in the same run."""

import asyncio
import json
import time
from statistics import median

from benchmarks.load.venue import HANDS, Figure, save

CLIENTS = 8
READERS = 32
READ_SECONDS = 4
HANDS_A_GAME = 8
COUNT = {"Count-Queries": "1"}


async def rate(write, items):
    """Writes a second, with the items shared out among the clients."""

    async def client(index):
        for item in items[index::CLIENTS]:
            await write(index, item)

    began = time.perf_counter()
    await asyncio.gather(*map(client, range(CLIENTS)))
    return len(items) / (time.perf_counter() - began)


def baseline_of(venue, event):
    path = f"/baseline/{venue.api.get(event.path)['club']}/"
    phones = [venue.phone() for _ in range(CLIENTS)]
    return lambda: rate(lambda index, _: phones[index].ok("PUT", path, HANDS[0]), range(128))


async def saves(venue):
    event, other = venue.swiss(256), venue.swiss(256)
    games, pads = venue.games(event), await venue.pads(other)
    baseline, desks = baseline_of(venue, event), [venue.desk() for _ in range(CLIENTS)]

    async def in_turn(number):
        """So that a noisy moment falls on all three alike."""
        return (
            await baseline(),
            await rate(lambda index, game: save(desks[index], game, number), games),
            await rate(lambda _, game: save(pads[game], game, number), list(pads)),
        )

    turns = [await in_turn(number) for number in range(1, HANDS_A_GAME + 1)]
    bare, by_token, by_pad = map(median, zip(*turns, strict=True))
    yield Figure("Baseline writes a second, 8 clients", f"{bare:.0f}")
    ways = [("with a token", by_token, 0.5), ("as the pad sends them", by_pad, 0.7)]
    for how, found, least in ways:
        measure = f"Hands saved a second, 8 clients, 256 teams, {how}"
        said = f"{found:.0f}, or {found / bare:.2f} of the baseline"
        yield Figure(measure, said, f"at least {least}", found >= least * bare)


async def scale(venue):
    desk = venue.desk()
    small, large = (venue.games(venue.swiss(teams))[:8] for teams in (16, 1024))
    pairs = [
        [(await save(desk, game, number)).seconds for game in games]
        for number in range(1, 2 * HANDS_A_GAME + 1)
        for games in zip(small, large, strict=True)
    ]
    at_16, at_1024 = map(median, zip(*pairs, strict=True))
    last = [await save(desk, games[0], 2 * HANDS_A_GAME + 1, COUNT) for games in (small, large)]
    few, many = (reply.header("queries") for reply in last)
    yield Figure(
        "One save at 1,024 teams against 16",
        f"{at_1024 * 1000:.1f} ms against {at_16 * 1000:.1f}: {at_1024 / at_16:.2f} times; "
        f"{many} queries against {few}",
        "at most 1.25 times; as many queries",
        at_1024 <= 1.25 * at_16 and few == many,
    )


async def reads(venue):
    event, desk = venue.swiss(256), venue.desk()
    venue.finish(event, venue.games(event))
    games, baseline = venue.games(event), baseline_of(venue, event)
    bare = median([await baseline() for _ in range(5)])
    until = time.perf_counter() + READ_SECONDS

    async def repeated(request):
        done = 0
        while time.perf_counter() < until:
            await request(done)
            done += 1
        return done / READ_SECONDS

    def reader(phone):
        return repeated(lambda _: phone.ok("GET", f"/api/v1/{event.path}standings/"))

    saving = repeated(lambda done: save(desk, games[done % 128], done // 128 + 1))
    saved, *read = await asyncio.gather(saving, *(reader(venue.phone()) for _ in range(READERS)))
    yield Figure(
        "Anonymous standings reads a second, while hands are saved",
        f"{sum(read):,.0f}, or {sum(read) / bare:.0f} times the baseline, with {saved:.0f} saves",
        "at least 25 times",
        sum(read) >= 25 * bare and saved > 0,
    )


async def seating(venue):
    event, desk, singles, draws = venue.swiss(256), venue.desk(), [], []
    for _ in range(3):
        *others, last = venue.games(event)
        singles.append(sum([(await save(desk, game, 1)).seconds for game in (*others, last)]))
        venue.finish(event, others)
        began = time.perf_counter()
        await desk.ok("PUT", f"/api/v1/games/{last}/result/", venue.result())
        while not json.loads((await desk.ok("GET", f"/api/v1/{event.path}")).text)["settled"]:
            await asyncio.sleep(0.02)
        draws.append(time.perf_counter() - began)
        assert len(venue.games(event)) == 128
    yield Figure(
        "Last result to 128 tables seated",
        f"{median(draws):.2f} s, against {median(singles):.2f} s for 128 saves",
        "less than 128 single saves",
        median(draws) < median(singles),
    )
