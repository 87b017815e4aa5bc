"""Tidying, matching, sorting and telling apart names."""

import pytest

from scorekeeper.errors import InvalidError
from scorekeeper.names import a_to_z, folded, in_reading_order, tidy_name, told_apart

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
WALES = "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize(
    "name",
    ["\u200b", "\u200d \u200c", "\u3164", "\u2800", "\u202e", "\xad\ufeff", "\ufe0f", "\U000e0041"],
)
def test_a_name_with_nothing_to_see_is_refused(name):
    with pytest.raises(InvalidError, match="only invisible characters"):
        tidy_name(name)


@pytest.mark.parametrize(
    "name",
    ["نور", "علی\u200cپور", "דן (2)\u200f", "ශ්\u200dරී", "किरण", "👩\u200d👧", "♠\ufe0f", WALES],
)
def test_real_names_keep_their_joiners_and_marks(name):
    assert tidy_name(name) == name


@pytest.mark.parametrize("name", ["\u202eAnn", "\u202aAnn\u202c", "A\u2067nn", "Ann \u200f"])
def test_direction_controls_are_dropped_from_a_name(name):
    assert tidy_name(name) == "Ann"


def test_a_sentence_keeps_only_its_closed_isolates():
    sentence = "\u2068نور\u2069 beat \u202eAnn and \u2068Bo 500 to 300"
    assert in_reading_order(sentence) == "\u2068نور\u2069 beat Ann and Bo 500 to 300"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Sean O’Hara", "SEAN O'HARA"),
        ("O\xb4Hara", "O\u02bcHara"),
        ("Renée", "Renee"),
        ("Łukasz Søren", "lukasz soren"),
        ("İpek Y\u0131lmaz", "Ipek Yilmaz"),
        ("Strauß", "STRAUSS"),
        ("Mary\u2011Jo", "Mary-Jo"),
        ("An\u200bn \u200b Lee", "Ann Lee"),
        ("علی\u200cپور", "علیپور"),
    ],
)
def test_these_match(one, other):
    assert folded(one) == folded(other)


@pytest.mark.parametrize(
    ("one", "other"), [("कमल", "कमला"), ("सुमन", "समन"), ("かき", "かぎ"), (SCOTLAND, WALES)]
)
def test_marks_that_make_another_name_do_not_match(one, other):
    assert folded(one) != folded(other)


def test_names_sort_as_they_match_with_numbers_in_order():
    names = ["ann", "Émile", "Eve", "O’Hara", "O'Neil", "Øyvind", "Player 2", "player 10", "Zoe"]
    assert sorted({*names}, key=a_to_z) == names


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (["Aces", "ACES", "Ac\u200bes"], ["Aces", "ACES (2)", "Ac\u200bes (3)"]),
        (["Aces", "\u0410\u0441es"], ["Aces", "\u0410\u0441es (2)"]),
        (["Aces", "Aces", "Aces (2)"], ["Aces", "Aces (3)", "Aces (2)"]),
        (["O'Neil", "O’Neil"], ["O'Neil", "O’Neil (2)"]),
        (["\u200b", "\u3164", "\u202eBo"], ["Unnamed", "Unnamed (2)", "Bo"]),
        (["José", "Jose"], ["José", "Jose"]),
    ],
)
def test_names_that_read_alike_are_numbered(names, labels):
    assert list(told_apart(dict(zip("abc", names, strict=False))).values()) == labels
