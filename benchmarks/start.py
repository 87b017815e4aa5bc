"""Time until the site answers, once migrated, against the time that Python takes to import Django.

    python -m benchmarks.start                                # `scorekeeper serve`
    python -m benchmarks.start dist/Scorekeeper/Scorekeeper   # the program too. It needs Xvfb.

It exits with 1 if a double-click takes more than the target.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from tests.desktop import DoubleClick, Screen
from tests.servers import Installation, direct_session

ROUNDS = 9
TARGET = 5


def import_django():
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import django.core.wsgi"], check=True)
    return time.perf_counter() - started


def start(make):
    started = time.perf_counter()
    with make() as server:
        direct_session().get(f"{server.url}/healthz").raise_for_status()
        return time.perf_counter() - started


def measure(measures):
    """The median of each, taken by turns, after a round that migrates and fills the caches."""
    rounds = [{name: each() for name, each in measures.items()} for _ in range(ROUNDS + 1)]
    medians = {name: statistics.median(each[name] for each in rounds[1:]) for name in measures}
    ratios = {name: seconds / medians["import Django"] for name, seconds in medians.items()}
    for name, seconds in medians.items():
        print(f"{name:20} {seconds:.2f} s, or {ratios[name]:.1f} times")
    return ratios


def main(program=None):
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = f"{folder}/bytecode"
        data = Path(folder, "data")
        measures = {
            "import Django": import_django,
            "serve": partial(start, Installation(data).site),
        }
        if not program:
            measure(measures)
            return
        with Screen() as screen:
            built = Installation(data, [Path(program).resolve()], DISPLAY=screen.display)
            measures["Scorekeeper serve"] = partial(start, built.site)
            measures["a double-click"] = partial(start, partial(DoubleClick, built))
            sys.exit(measure(measures)["a double-click"] > TARGET)


if __name__ == "__main__":
    main(*sys.argv[1:])
