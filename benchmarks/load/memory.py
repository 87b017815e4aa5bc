"""What some processes hold in memory together. Only Linux says."""

import re
from collections import defaultdict
from pathlib import Path

MAPPED_FILE = re.compile(
    r"^\S+ \S+ (?P<part>\w+ \S+ [1-9]\d*) .*\n(?:.*\n)*?Rss: +(?P<resident>\d+).*\n"
    r"(?:.*\n)*?Anonymous: +(?P<own>\d+)",
    re.MULTILINE,
)


def peak_megabytes(pids):
    """The sum of their peaks, with the libraries that they share counted once.

    PSS would be less, since it gives a share of those to any other Python that is running.
    """
    total, shared = 0, defaultdict(list)
    for pid in pids:
        total += int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1])
        for found in MAPPED_FILE.finditer(Path(f"/proc/{pid}/smaps").read_text()):
            shared[found["part"]].append(int(found["resident"]) - int(found["own"]))
    return (total - sum(sum(each) - max(each) for each in shared.values())) * 1024 / 1e6
