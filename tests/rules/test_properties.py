import copy
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.ending import declare
from rules.errors import RulesError
from rules.game import blank_sheet, play, replay, score_game
from rules.options import OPTIONS
from rules.parsing import HAND_FIELDS
from tests.rules.strategies import SEEDED, games

NAMES = st.sampled_from([*OPTIONS, *HAND_FIELDS, "side", "player", "scores", "forfeit", "winner"])
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 14)
    | st.sampled_from([10**400, "nil", "blind_nil", "solo", "\0", "\ud800"])
    | st.floats()
    | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(NAMES, inner, max_size=3),
    max_leaves=6,
)


@SEEDED
@given(games())
def test_replay_is_deterministic_and_survives_storage(game):
    untouched = copy.deepcopy(game)
    sheet = score_game(**game)
    assert game == untouched
    assert replay(blank_sheet(game["rules"], game["start"]), [r.hand for r in sheet.rows]) == sheet

    stored = {"rules": sheet.rules.as_json(), "hands": [row.hand.as_json() for row in sheet.rows]}
    assert score_game(**json.loads(json.dumps(stored)), start=game["start"]) == sheet


@SEEDED
@given(games(), st.data())
def test_reordering_the_sides_reorders_the_result(game, data):
    sheet = score_game(**game)
    order = data.draw(st.permutations(range(sheet.rules.sides)))
    start = {name: [values[side] for side in order] for name, values in game["start"].items()}
    other = score_game(game["rules"], [reordered(hand, order) for hand in game["hands"]], start)

    assert other.tallies == tuple(sheet.tallies[side] for side in order)
    assert [row.lines for row in other.rows] == [
        tuple(row.lines[side] for side in order) for row in sheet.rows
    ]
    assert other.ended_by == sheet.ended_by
    assert other.winner == (order.index(sheet.winner) if sheet.winner is not None else None)


@SEEDED
@given(games())
def test_undo_restores_the_sheet(game):
    sheets = [blank_sheet(game["rules"], game["start"])]
    for row in score_game(**game).rows:
        sheets.append(play(sheets[-1], row.hand))
    for kept, before in enumerate(sheets):
        assert replay(sheets[0], [row.hand for row in sheets[-1].rows[:kept]]) == before


@SEEDED
@given(games())
def test_the_lines_add_up_to_the_score(game):
    sheet = score_game(**game)
    scores = blank_sheet(game["rules"], game["start"]).scores
    for row in sheet.as_json()["hands"]:
        points = [sum(line["points"] for line in side) for side in row["lines"]]
        scores = [before + won for before, won in zip(scores, points, strict=True)]
        assert (row["points"], row["scores"]) == (points, scores)
        assert all(0 <= bags < (sheet.rules.bag_limit or 1) for bags in row["bags"])
    assert sheet.scores == scores


@SEEDED
@given(games(max_hands=3), JSON, JSON)
def test_a_game_spoilt_at_any_place_raises_only_the_engines_own_error(game, junk, other_junk):
    for spoilt in (*spoilt_copies(game, junk), *spoilt_copies(game, other_junk)):
        if isinstance(spoilt, dict) and spoilt.keys() == game.keys():
            scored_or_refused(score_game, **spoilt)


@settings(SEEDED, max_examples=200)
@given(JSON)
def test_any_json_raises_only_the_engines_own_error(junk):
    scored_or_refused(score_game, rules=junk)
    scored_or_refused(score_game, hands=[junk])
    scored_or_refused(score_game, start=junk)
    for result in spoilt_copies({"scores": [1, 2], "forfeit": None, "winner": 1}, junk):
        scored_or_refused(declare, blank_sheet(), result)


def scored_or_refused(function, *args, **kwargs):
    try:
        answer = function(*args, **kwargs).as_json()
    except RulesError as error:
        answer = [error.message, *error.path]
    assert json.dumps(answer, allow_nan=False)


def spoilt_copies(value, junk):
    """The value with `junk` in place of each of its parts in turn."""
    yield junk
    if isinstance(value, dict):
        for name, part in value.items():
            yield from (value | {name: spoilt} for spoilt in spoilt_copies(part, junk))
    elif isinstance(value, list):
        for at, part in enumerate(value):
            yield from ([*value[:at], new, *value[at + 1 :]] for new in spoilt_copies(part, junk))


def reordered(hand, order):
    moved = dict(hand)
    for name in hand.keys() & {"bids", "tricks"}:
        moved[name] = [hand[name][side] for side in order]
    for name in hand.keys() & {"reneges", "adjustments"}:
        moved[name] = [ruling | {"side": order.index(ruling["side"])} for ruling in hand[name]]
    moved["blind"] = [order.index(side) for side in hand.get("blind", [])]
    return moved
