"""The GitHub Actions workflow, as far as it can be checked without GitHub."""

import pytest

from tests.checkout import run
from tests.servers import ROOT, program

pytestmark = pytest.mark.slow


def test_actionlint_finds_nothing():
    workflows = [*ROOT.glob(".github/workflows/*.yml")]

    assert workflows
    assert run(program("actionlint"), "-shellcheck", program("shellcheck"), *workflows) == ""
