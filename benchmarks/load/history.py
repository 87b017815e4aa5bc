"""Every page that a club's owner can reach, before and after its history grows tenfold."""

import re
from statistics import median

from benchmarks.load.saving import COUNT
from benchmarks.load.venue import Figure

USUAL_NIGHTS = 25
TURNS = 15
LINK = re.compile(r'(?:href|data-live)="(/(?!static|api)[^"#?]*/)"')
AN_ID = re.compile(r"(?<=/)([a-z0-9]{16}|\d+)(?=/)")


async def one_page_of_each_kind(phone, *starts):
    """Not the files to download: a club's whole history cannot help growing."""
    pages, files, wanted = {}, set(), list(starts)
    while wanted:
        path = wanted.pop(0)
        if (kind := AN_ID.sub("…", path)) not in pages:
            pages[kind] = path
            reply = await phone.ok("GET", path)
            if reply.header("content-type").startswith("text/html"):
                wanted += LINK.findall(reply.text)
            elif reply.header("content-disposition"):
                files.add(kind)
    return {kind: path for kind, path in pages.items() if kind not in files}


async def costs(phone, pages):
    """By kind, seconds and queries. In turns, so that a noisy moment falls on no one page."""
    times = {kind: [] for kind in pages}
    for _ in range(TURNS):
        for kind, path in pages.items():
            times[kind].append((await phone.ok("GET", path)).seconds)
    counted = {kind: await phone.ok("GET", path, None, COUNT) for kind, path in pages.items()}
    return {kind: (median(times[kind]), int(counted[kind].header("queries"))) for kind in pages}


async def history(venue):
    in_shell, night = venue.in_shell, venue.club_night()
    owner = venue.phone({"Cookie": in_shell(f"play({night.id!r})")})
    in_shell(f"repeat({night.id!r}, 1, {USUAL_NIGHTS - 1})")
    pages = await one_page_of_each_kind(owner, f"/t/{night.id}/", f"/t/{night.id}/desk/", "/")
    usual = await costs(owner, pages)

    in_shell(f"repeat({night.id!r}, {USUAL_NIGHTS}, {10 * USUAL_NIGHTS - 1})")
    owner = venue.phone(owner.headers)
    grown = await costs(owner, pages)

    times = {kind: grown[kind][0] / usual[kind][0] for kind in pages}
    worst = max(times, key=times.get)
    more = [kind for kind in pages if grown[kind][1] > usual[kind][1]]
    yield Figure(
        "Any page, at ten times the usual history",
        f"the worst of {len(pages)} is `{worst}`, at {times[worst]:.1f} times "
        f"({grown[worst][0] * 1000:.0f} ms); more queries on {', '.join(more) or 'none'}",
        "at most twice the time; no more queries",
        times[worst] <= 2 and not more,
    )
