import pytest

from tests.tournaments.records.nights import night, play


@pytest.fixture
def small_season(api):
    """Three nights of one game each, between four players who change partners."""
    first = night(api, "Ann & Bo", "Cy & Di")
    play(
        first,
        "Ann & Bo",
        "Cy & Di",
        ([[4, 3], [3, 3]], [[4, 4], [2, 3]]),  # 71 to −60
        ([["nil", 5], [4, 2]], [[0, 6], [4, 3]]),  # 222 to 1
    )
    second = night(api, "Ann & Cy", "Bo & Di")
    play(
        second,
        "Ann & Cy",
        "Bo & Di",
        ([["nil", 4], [4, 4]], [[1, 4], [5, 3]]),  # −59 to 80
        ([["blind_nil", 3], [5, 4]], [[0, 5], [4, 4]]),  # 173 to −10
    )
    third = night(api, "Ann & Bo", "Cy & Di")
    play(third, "Ann & Bo", "Cy & Di", ([7, 5], [6, 7]), ([4, 6], [4, 9]))  # −30 to 115
    return first, second, third
