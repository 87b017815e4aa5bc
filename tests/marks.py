import pytest


def slow(values):
    """The values as parameters that only the slow set runs."""
    return [pytest.param(value, marks=pytest.mark.slow) for value in values]
