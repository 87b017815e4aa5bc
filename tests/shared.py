"""Cases credited to outside sources. They live beside the project, so they may be absent."""

from pathlib import Path

import pytest

CASES = Path(__file__).parents[2] / "shared" / "cases"


def outside_cases(name):
    if not (CASES / name).exists():
        pytest.skip(f"{name} is not beside the project")
    return (CASES / name).read_text(encoding="utf-8")
