"""The recipes that every club has: kinds of event that organizers really run.

Where an organizer's rules were silent, as they often are on the fee, the choice is ours.
"""

from datetime import date, timedelta
from typing import Any

from scorekeeper.rulebook.event_rules import (
    CHARITY_DAY_LOSERS_RULES,
    EVENT_RULES,
    STOP_AT_EIGHT_PLAYOFF_RULES,
)
from tournaments.engine.awarded_points import WINNERS_AVERAGE
from tournaments.models import Recipe

# Any day would do: the times below move to the one that the organizer gives.
DAY = date(2030, 6, 1)
AGE_GROUPS = ("50s", "60s", "70s", "80 and over")
# Its entries are earned, so it has no sign-up.
NATIONAL = "national"


def _at(hour: str, days_before: int = 0) -> str:
    return f"{DAY - timedelta(days=days_before)}T{hour}:00"


def _places(worth: str, *each: int) -> list[dict[str, int]]:
    return [{"place": place, worth: value} for place, value in enumerate(each, start=1)]


def _recipe(key: str, name: str, summary: str, **settings: Any) -> Recipe:
    shared = {"rules": EVENT_RULES[key], "sign_up": True, "public_sign_up": True}
    return Recipe(id=key, name=name, summary=summary, day=DAY, settings=shared | settings)


BUILT_IN = (
    _recipe(
        "bar_night",
        "Bar night",
        "Win all you can until 8:45. Then the top 10 play off, and a loser may buy back once.",
        starts_at=_at("18:00"),
        stages=[
            {"format": "open_play", "minutes": 165, "ends_at": _at("20:45")},
            {"format": "double_elimination", "take": 10, "buy_back": True, "reset": False},
        ],
        buy_back_fee=5000,
        prizes=[
            {"name": "Champions", "amount": 100000, "place": 1},
            {"name": "Most wins", "amount": 100000, "for": "most_wins", "stage": 1},
        ],
    ),
    _recipe(
        "charity_day",
        "Charity day",
        "Up to 40 teams, and nobody is out before a second loss. Singles are paired at the door.",
        starts_at=_at("10:00"),
        stages=[{"format": "double_elimination", "losers_rules": CHARITY_DAY_LOSERS_RULES}],
        check_in=True,
        sign_up_cap=40,
        waitlist=True,
        terms="Every player is 18 or over.",
        fee={"amount": 2000, "per": "player"},
        prizes=_places("amount", 50000, 10000),
    ),
    _recipe(
        "paid_knockout",
        "Paid knockout",
        "Teams sign up ahead, and are drawn once both have paid. Two jokers, and one prize.",
        starts_at=_at("19:00"),
        stages=[{"format": "single_elimination"}],
        sign_up_closes_at=_at("18:00", days_before=1),
        terms="Every player is 16 or over.",
        fee={"amount": 2500, "per": "player"},
        paid_only=True,
        prizes=[{"name": "Champions", "amount": 25000, "place": 1}],
    ),
    _recipe(
        "three_game_total",
        "Three-game total",
        "A knockout in which each match is three games, and the larger sum of points goes on.",
        starts_at=_at("13:00"),
        stages=[{"format": "single_elimination", "aggregate": 3}],
        fee={"amount": 2000, "per": "entry"},
        prizes=_places("amount", 5000, 2000),
    ),
    _recipe(
        "stop_at_eight",
        "Stop at eight",
        "Up to three games, winners meeting winners, until 8 pm. Then the top 8 play off, to 500.",
        starts_at=_at("18:00"),
        stages=[
            {"format": "swiss", "rounds": 3, "ends_at": _at("20:00")},
            {"format": "single_elimination", "take": 8, "rules": STOP_AT_EIGHT_PLAYOFF_RULES},
        ],
        fee={"amount": 2000, "per": "entry"},
        prizes=_places("percent", 50, 30, 20),
    ),
    _recipe(
        "weekly_league",
        "Weekly league",
        "One match a week until all have met, with postponements and stand-ins. A win is 2 points.",
        starts_at=_at("19:00"),
        stages=[
            {
                "format": "round_robin",
                "schedule": {"first": _at("19:00"), "every_days": 7, "rounds_each": 1, "skip": []},
                "postpone_within_days": 14,
                "max_stand_ins": 2,
                "match_points": {"win": 2, "draw": 1, "loss": 0, "game": 0},
            }
        ],
    ),
    _recipe(
        "regionals",
        "Regionals",
        "A knockout that settles the top three, who earn a place in a national final.",
        starts_at=_at("10:00"),
        stages=[{"format": "single_elimination", "third_place": True}],
    ),
    _recipe(
        NATIONAL,
        "National final",
        "A knockout for those who earned a place in other events. Entering early costs half.",
        starts_at=_at("10:00"),
        stages=[{"format": "single_elimination"}],
        sign_up=False,
        public_sign_up=False,
        fee={
            "amount": 35000,
            "per": "entry",
            "early_amount": 17500,
            "early_until": _at("23:59", days_before=28),
        },
        prizes=_places("amount", 350000, 150000),
    ),
    _recipe(
        "flights_and_pots",
        "Flights and pots",
        "Six rounds for all, a meal, then an upper and a lower bracket. Pots for the high and "
        "the low game.",
        starts_at=_at("09:00"),
        stages=[
            {"format": "swiss", "rounds": 6, "tie_breaks": ["wins", "points_for"]},
            {"format": "single_elimination", "flights": 2},
        ],
        breaks=[{"name": "Meal break", "minutes": 45, "stage": 1}],
        fee={"amount": 2000, "per": "player"},
        prizes=_places("percent", 60, 30),
        pots=[
            {"name": "High game", "amount": 500, "for": "high_game", "stage": 1},
            {"name": "Low game", "amount": 500, "for": "low_game", "stage": 1},
        ],
    ),
    _recipe(
        "progressive_party",
        "Progressive party",
        "Come alone. After four hands the winners move on, and all change partners. A prize for "
        "each age group.",
        starts_at=_at("13:00"),
        stages=[
            {
                "format": "progressive",
                "rounds": 6,
                "tie_breaks": ["points_for", "win_share"],
                # Or a total would be a round short for whoever is made to sit out.
                "bye_score": WINNERS_AVERAGE,
            }
        ],
        fee={"amount": 500, "per": "player"},
        prizes=[{"amount": 2000, "place": 1, "division": group} for group in AGE_GROUPS],
    ),
)
