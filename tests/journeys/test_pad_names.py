"""The pad tells long names apart on a narrow phone, and offers only what the rules have."""

import pytest

NARROW = {"viewport": {"width": 320, "height": 640}}
STEM = "The Magnificent Seventh Street Baptist Church Spades "
LAST_WORDS = ["Masters", "Mavens", "Misfits", "Monarch"]
# The elements whose text does not fit them, or that stick out of the screen.
CUT = """[...document.querySelectorAll("main :is(span, th, p, button, h2):not(.unseen)")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1 && each.clientWidth
        || each.getBoundingClientRect().right > innerWidth)
    .map((each) => each.textContent)"""


@pytest.fixture
def narrow(new_phone):
    return new_phone(**NARROW)


def test_four_who_play_alone(narrow):
    narrow.go("/new/")
    narrow.choose("Rules", "Solo")
    narrow.type({f"Player {n}": STEM + word for n, word in enumerate(LAST_WORDS, start=1)})
    narrow.tap("Start the game")
    narrow.hand([3, 3, 3, 3], [3, 4, 3])

    short = [f"The … {word}" for word in LAST_WORDS]
    narrow.shows(".total-name", short)
    narrow.shows(".slot-name", short[2:] + short[:2])
    narrow.shows(".hands thead th", ["Hand", *short])
    narrow.screenshot("solo-long-names", whole=True)
    assert narrow.page.evaluate(CUT) == []


def test_four_with_no_names(narrow):
    narrow.start_game("Solo")
    narrow.hand([3, 3, 3, 3], [3, 4, 3])
    narrow.shows(".total-name", ["Player 1", "Player 2", "Player 3", "Player 4"])
    narrow.screenshot("solo", whole=True)
    assert narrow.page.evaluate(CUT) == []


def test_partners_with_long_and_like_names(narrow):
    narrow.go("/new/")
    narrow.type({"Team 1": STEM + "Masters", "Team 2": STEM + "Misfits"})
    names = {"player_0": "Grandmother Ann", "player_1": "Grandmother Bo"}
    for seat, name in {**names, "partner_0": STEM + "Cy", "partner_1": STEM + "Di"}.items():
        narrow.page.locator(f"[name={seat}]").fill(name)
    narrow.tap("Start the game")
    narrow.bid(3, 3, 3, 3)

    narrow.shows(".total-name", ["The … Masters", "The … Misfits"])
    partners = ["The Magnificent … Cy", "The Magnificent … Di"]
    narrow.shows(".slot-name", ["Grandmother Bo", *partners, "Grandmother Ann"])
    narrow.screenshot("partners-long-names", whole=True)
    assert narrow.page.evaluate(CUT) == []


def test_a_team_whose_players_have_no_names_is_spoken_of_as_a_team(phone):
    phone.go("/new/")
    phone.type({"Team 1": "Aces", "Team 2": "Kings"})
    phone.tap("Start the game")
    phone.sees("Aces to deal. Kings to bid first.")


def test_no_nil_offers_no_blind_nil(phone):
    phone.start_game(**{"Nil is worth": ""})
    phone.shows(".key.word", [])
