"""A team that was entered twice can be drawn against itself."""

from tests.clients import Event
from tests.players.nights import decided, profile, record


def test_a_game_is_not_in_the_record_of_a_player_on_both_its_sides(api):
    decided(api, "Ann & Bo", "Cy & Di")
    rating = profile(api, "Ann")["rating"]
    twice = [{"name": name, "players": ["Ann", "Bo"]} for name in ("Aces", "Aces again")]
    Event(api, twice).play_out()

    assert (record(api, "Ann"), profile(api, "Ann")["rating"]) == ((1, 0), rating)
