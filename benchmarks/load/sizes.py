"""What a phone downloads, compressed, in the second round of 256 teams."""

import re
from urllib.parse import urljoin

from benchmarks.load.venue import Figure

ASSET = re.compile(r'"(/static/[^"]+|/manifest\.json|\.{1,2}/[\w./-]+\.js)"')
UPDATES = {"now": "now/", "standings": "standings/", "draw": "draw/", "my page": "entries/0/"}


async def with_assets(phone, first):
    sizes, wanted = {}, [first]
    while wanted:
        if (path := wanted.pop()) not in sizes:
            reply = await phone.ok("GET", path)
            sizes[path] = len(reply.body)
            if not path.endswith(".png"):
                wanted += [urljoin(path, found) for found in ASSET.findall(reply.text)]
    return sum(sizes.values()) / 1000, len(sizes)


async def sizes(venue):
    event, phone = venue.swiss(256), venue.phone()
    venue.finish(event, venue.games(event))
    pages = {"A tournament": f"/t/{event.id}/", "A scorepad": f"/g/{venue.games(event)[0]}/"}
    for name, path in pages.items():
        size, files = await with_assets(phone, path)
        found = f"{size:.1f} kB in {files} files"
        yield Figure(f"{name}'s first page with its assets", found, "under 100 kB", size < 100)
    updates = {
        name: len((await phone.ok("GET", f"/t/{event.id}/live/{path}")).body) / 1000
        for name, path in UPDATES.items()
    }
    found = ", ".join(f"{name} {size:.1f} kB" for name, size in updates.items())
    yield Figure("A live update at 256 teams", found, "under 10 kB", max(updates.values()) < 10)
