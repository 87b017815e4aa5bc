from dataclasses import replace

import pytest

from rules.options import Rules, parse_rules
from tournaments.engine.estimates.length import assumptions, estimate, game_minutes
from tournaments.engine.estimates.offers import offers
from tournaments.engine.estimates.stages import StagePlan, check_stages
from tournaments.engine.formats.base import SetupError
from tournaments.engine.formats.double_elimination import DoubleElimination
from tournaments.engine.formats.open_play import OpenPlay
from tournaments.engine.formats.rotating import Rotating
from tournaments.engine.formats.round_robin import RoundRobin
from tournaments.engine.formats.single_elimination import SingleElimination
from tournaments.engine.formats.swiss import Swiss

TWO_PLAYER = parse_rules("two_player")
SWISS, ROTATING = StagePlan(Swiss()), StagePlan(Rotating())


def knockout(**settings):
    return StagePlan(SingleElimination(), **settings)


@pytest.mark.parametrize(
    ("rules", "minutes"),
    [
        ({}, 50),
        ({"target": 200}, 20),
        ({"max_hands": 4}, 20),
        ({"target": 200, "min_hands": 6}, 30),
        ({"time_limit_minutes": 25}, 30),
        ({"target": None, "time_limit_minutes": 90}, 95),
    ],
)
def test_a_game_lasts_until_the_first_of_its_limits(rules, minutes):
    assert game_minutes(parse_rules(rules)) == minutes


def test_the_assumptions_are_stated():
    assert assumptions(Rules(max_hands=8, time_limit_minutes=30))[:5] == [
        "A hand takes about 5 minutes to deal, bid and play.",
        "The winners make about 50 points a hand, so reaching 500 takes 10 hands.",
        "A game stops after 8 hands.",
        "Time is called after 30 minutes, and the hand in play is finished.",
        "That makes 35 minutes a game, and it takes 5 more to change tables.",
    ]


@pytest.mark.parametrize(
    ("stages", "stage", "option", "cause"),
    [
        ([], None, "stages", "at least one stage"),
        ([SWISS, knockout(take=11)], 2, "take", "cut of 11 is larger than the field of 10"),
        ([SWISS, knockout(take=1)], 2, "take", "at least 2"),
        ([knockout(take=4)], 1, "take", "first stage"),
        ([knockout(best_of=2)], 1, "best_of", "odd number"),
        ([knockout(best_of=-1)], 1, "best_of", "odd number"),
        ([StagePlan(OpenPlay(), best_of=3)], 1, "best_of", "always one game"),
        ([StagePlan(Rotating(), rules=TWO_PLAYER)], 1, "rules", "no partners to rotate"),
        ([knockout(rules=parse_rules("solo"))], 1, "rules", "two sides"),
        ([ROTATING, knockout(rules=TWO_PLAYER)], 2, "rules", "cannot be mixed"),
        ([SWISS, ROTATING], 2, "format", "cannot follow"),
        ([ROTATING, knockout(take=5)], 2, "take", "even number"),
        ([ROTATING, StagePlan(Swiss(4), take=8)], 2, "rounds", "with 4 entries"),
        ([knockout(aggregate=1)], 1, "aggregate", "at least 2 games"),
        ([knockout(aggregate=3, best_of=3)], 1, "aggregate", "not both"),
        ([StagePlan(Rotating(), aggregate=3)], 1, "aggregate", "always one game"),
        ([knockout(losers_rules=True)], 1, "losers_rules", "Knockout has no losers’ bracket"),
        ([StagePlan(DoubleElimination(buy_back_until=2))], 1, "buy_back_until", "needs buy-backs"),
        ([StagePlan(SingleElimination(flights=6))], 1, "flights", "at least 12 entries, not 10"),
        (
            [StagePlan(SingleElimination(consolation=True), tie_breaks=("progress", "wins"))],
            1,
            "tie_breaks",
            "A consolation changes no rank",
        ),
        ([StagePlan(Swiss(10))], 1, "rounds", "play at most 9"),
        ([StagePlan(Swiss(0))], 1, "rounds", "from 1 to 63"),
    ],
)
def test_an_impossible_set_up_is_refused_with_the_cause(stages, stage, option, cause):
    with pytest.raises(SetupError, match=cause) as refusal:
        check_stages(stages, 10)

    assert (refusal.value.stage, refusal.value.option) == (stage, option)


def test_stages_can_be_checked_before_the_head_count_is_known():
    check_stages([StagePlan(Swiss(9)), knockout(take=64)], None)

    with pytest.raises(SetupError, match="odd number"):
        check_stages([knockout(best_of=4)], None)


@pytest.mark.parametrize(
    ("stages", "count", "tables", "expected"),
    [
        ([StagePlan(DoubleElimination())], 61, None, (13 * 55, 121, 2, 13)),
        ([knockout(best_of=3)], 8, 2, (4 * 155, 7, 1, 3)),
        ([StagePlan(RoundRobin(2)), knockout(take=4)], 9, 4, (7 * 55, 19, 3, 6)),
        ([SWISS, knockout()], 8, None, (6 * 55, 19, 4, 6)),
        ([ROTATING, knockout(take=8)], 22, 5, (7 * 55, 28, 4, 7)),
        ([knockout(aggregate=2)], 8, 2, (4 * 105, 7, 1, 3)),
        ([StagePlan(SingleElimination(consolation=True))], 8, 2, (5 * 55, 10, 2, 3)),
        ([StagePlan(SingleElimination(flights=2))], 8, None, (2 * 55, 6, 1, 2)),
        ([StagePlan(OpenPlay(100))], 8, 2, (155, 4, 1, 1)),
    ],
)
def test_estimates(stages, count, tables, expected):
    assert estimate(stages, count, tables) == expected


def test_the_charity_day_needs_a_clock():
    offered = {offer.title: offer for offer in offers(61, 30, 8 * 60, Rules(), False)}

    assert [title for title, offer in offered.items() if offer.fits] == [
        "Knockout",
        "Swiss",
        "Open play",
    ]
    assert offered["Double elimination"].remedy == {"time_limit_minutes": 25}


def test_a_club_night_is_offered_the_rounds_that_there_is_time_for():
    offered = offers(22, 5, 150, parse_rules("four_hands"), True)

    assert [(offer.title, offer.stages[0].format.rounds, offer.fits) for offer in offered] == [
        ("Rotating partners", 6, True),
        ("Progressive", 6, True),
        ("Rotating partners, then a play-off of 4", 5, True),
        ("Rotating partners, then a play-off of 8", 4, True),
    ]


def test_a_hand_limit_is_the_remedy_where_no_clock_is_short_enough():
    assert offers(8, None, 60, Rules(), False)[1].remedy == {"max_hands": 3}


def test_individuals_who_play_two_player_spades_are_offered_the_team_formats():
    assert offers(5, None, None, TWO_PLAYER, True) == offers(5, None, None, TWO_PLAYER, False)


@pytest.mark.parametrize("individuals", [False, True])
@pytest.mark.parametrize("count", [2, 3, 4, 7, 8, 16, 33, 200])
def test_every_offer_can_be_played_and_every_remedy_works(count, individuals):
    for offer in offers(count, 6, 200, Rules(), individuals):
        check_stages(offer.stages, count)
        assert offer.fits == (offer.estimate.minutes <= 200)
        if offer.remedy:
            stages = [replace(stage, rules=parse_rules(offer.remedy)) for stage in offer.stages]
            assert estimate(stages, count, 6).minutes <= 200
