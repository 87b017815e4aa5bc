"""Measure the real `scorekeeper serve` over loopback, against a bare DRF view on the same server.

    python -m benchmarks.hall [--set-up embedded|served] [--only MEASURE ...]

Prints a Markdown table for each set-up, and exits with 1 if a target is missed.
docs/performance.md explains the method.
"""

import argparse
import asyncio
import gc
import os
import sys

import django
import uvloop

SECONDS_A_MEASURE = 600


async def report(venue, measures):
    met = True
    for measure in measures:
        async with asyncio.timeout(SECONDS_A_MEASURE):
            async for figure in measure(venue):
                verdict = figure.target and ("met" if figure.met else "**missed**")
                cells = (figure.measure, figure.found.strip(), figure.target, verdict)
                print("|", " | ".join(cells), "|", flush=True)
                met &= figure.met
        venue.hang_up()
    return met


def main():
    # The tests' client imports Django's models. Their settings keep it off any real data.
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from benchmarks.load import clubs, crowd, history, holds, saving, sizes, venue
    from scorekeeper.server.process import tune

    every = [saving.saves, saving.scale, saving.reads, saving.seating]
    every += [crowd.room, crowd.crowd, sizes.sizes, history.history]
    every += [holds.correction, holds.long_past, holds.swiss, holds.knockout, holds.round_robin]
    every += [clubs.clubs, clubs.nights]
    measures = {measure.__name__: measure for measure in every}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--set-up", choices=["embedded", "served"])
    parser.add_argument("--only", nargs="+", choices=measures, default=list(measures))
    options = parser.parse_args()

    tune()
    # Or the client's own pauses would be counted against the server.
    gc.disable()
    met = True
    for set_up in [options.set_up] if options.set_up else ["embedded", "served"]:
        print(f"\n| {set_up.capitalize()} | Measured | Target | |\n|---|---|---|---|")
        with venue.opened(set_up) as opened:
            met &= uvloop.run(report(opened, [measures[name] for name in options.only]))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
