"""Games with their expected sheets. Those not taken from a published example are model-labelled."""

import json
from pathlib import Path


def parse_cases(text):
    return [json.loads(line) for line in text.splitlines()]


def game_of(case):
    return {name: case.get(name) for name in ("rules", "hands", "start")}


SCORING = [
    case
    for name in ("scoring.jsonl", "published.jsonl")
    for case in parse_cases((Path(__file__).parent / name).read_text(encoding="utf-8"))
]
