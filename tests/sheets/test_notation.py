import pytest

from scorekeeper.files.errors import FileError
from scorekeeper.sheets.notation import number_in, read_bids, read_tricks


@pytest.mark.parametrize(
    ("cells", "number"),
    [
        (["12", "+12", "12.0", "12,0", "1.2E+01", "\uff11\uff12"], 12),
        (["-60", "−60", "– 60", "60-", "(60)"], -60),
        (["1,020", "1.020", "1 020"], 1020),
        (["", "1.5", "NaN", "inf", "#REF!", "about 5", "9" * 5000], None),
    ],
)
def test_numbers(cells, number):
    assert [number_in(cell) for cell in cells] == [number] * len(cells)


@pytest.mark.parametrize(
    ("cells", "bids", "blind"),
    [
        (["7", "7.0"], [7], False),
        (["0"], [0], False),
        (["N", "nil", "NIL"], ["nil"], False),
        (["Blind Nil", "BN", "blind_nil", "blind-nil", "B.N."], ["blind_nil"], False),
        (["4/N", "4 + nil", "4 & Nil", "4, n", "4 nil", "4 and nil"], [4, "nil"], False),
        (["Blind Nil / 4", "bn+4"], ["blind_nil", 4], False),
        (["6 blind", "Blind 6", "B6", "6b", "6 (blind)"], [6], True),
        (["nil + 6 blind"], ["nil", 6], True),
    ],
)
def test_bids(cells, bids, blind):
    assert [read_bids(cell) for cell in cells] == [(bids, blind)] * len(cells)


def test_tricks():
    assert [read_tricks(cell) for cell in ("7", "5/2", "5 + 0")] == [[7], [5, 2], [5, 0]]


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("3-Apr", "is a date"),
        ("2026-04-03", "is a date"),
        ("4,0", "one number or two"),
        ("00", "not a bid"),
        ("4.5", "not a bid"),
        ("4 or 5", "not a bid"),
        ("/", "not a bid"),
    ],
)
def test_an_unclear_bid_is_never_guessed(cell, cause):
    with pytest.raises(FileError, match=cause):
        read_bids(cell)
