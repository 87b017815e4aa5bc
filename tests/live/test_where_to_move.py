"""A progressive party on the TV, on a player's phone, and on tally cards."""

import pytest

from tests.clients import Event
from tests.live.test_watching import schedule
from tests.running.test_more_ways_to_play import shown, tv


@pytest.fixture
def party(api):
    return Event(api, 13, {"format": "progressive", "rounds": 3})


def seated(event):
    """By table, the first player of each side."""
    return [[event.names[side[0]] for side in match["sides"]] for match in event.matches("playing")]


def first_side_wins(event, matches):
    for match in matches:
        event.api.ok("PUT", f"games/{match['game']}/result/", {"scores": [210, -40]})
    event.settle()


def test_each_player_is_told_where_to_move(client, party):
    (head, _), (winner, loser), _ = seated(party)
    (spare,) = party.sides(party.matches("bye")[0])[:1]
    first, *others = party.matches("playing")
    assert "Find your table" in tv(client, party)

    first_side_wins(party, others)
    told = [schedule(client, party, name)["headline"] for name in (head, winner, loser, spare)]
    assert told == [
        "Table 1",
        "Next: up to table 1",
        "Next: stay at table 2",
        "Sitting out this round",
    ]
    assert f"{winner} Next: up to table 1" in tv(client, party)

    first_side_wins(party, [first])
    told = [schedule(client, party, name)["headline"] for name in (head, winner, loser, spare)]
    assert told == ["Stay at table 1", "Up to table 1", "Stay at table 2", "In at table 3"]
    slides = tv(client, party)
    assert "Where to move" in slides
    assert f"{spare} with {schedule(client, party, spare)['partner']} In at table 3" in slides
    assert "Down to table 3" in slides


def test_a_tally_card_has_what_is_known_and_room_for_the_rest(client, party):
    (head, _), *_ = seated(party)
    (spare,) = party.sides(party.matches("bye")[0])[:1]
    partners = []
    for _ in range(2):
        partners.append(schedule(client, party, head)["partner"])
        match = party.matches("playing")[0]
        scores = [210, -40] if party.ids[head] in match["sides"][0] else [-40, 210]
        party.api.ok("PUT", f"games/{match['game']}/result/", {"scores": scores})
        first_side_wins(party, party.matches("playing")[1:])
    partners.append(schedule(client, party, head)["partner"])

    card = shown(client, party, f"print/tallies/?entry={party.ids[head]}")

    assert "1 1 {} 210 210 2 1 {} 210 420 3 1 {} Win, and".format(*partners) in card
    assert card.count("Partner") == 1
    assert "1 Sat out – 0 2 3" in shown(client, party, f"print/tallies/?entry={party.ids[spare]}")
    assert shown(client, party, "print/tallies/").count("Partner") == 13


def test_cards_are_offered_before_the_start_and_only_where_partners_change(api, client):
    singles, teams = Event(api, 4, "rotating", start=False), Event(api, 4)

    assert "Tally cards" in shown(client, singles, "print/")
    assert shown(client, singles, "print/tallies/").count("Score Total 1 2 3") == 4
    assert "Tally cards" not in shown(client, teams, "print/")
    assert client.get(f"/t/{teams.id}/print/tallies/").status_code == 404
