"""A night a week, with postponements and stand-ins. Its table feeds a championship."""

from tests.money.steps import money, pay, payouts
from tests.published.steps import bid, evening, from_recipe, later, scored, targets, teams
from tests.qualifiers.steps import qualify, top
from tests.sign_up.teams import Team

DAY = 24 * 60


def test_its_rules(api):
    event = from_recipe(api, "weekly_league")
    assert [scored(event, bid(n, 4, took=7)) for n in (3, 11)] == [None, None]
    assert scored(event, bid(10, 4, took=9)) == ([-100, 40], None)
    assert scored(event, bid(4, 4, took=7)) == ([40, 40], None)
    assert scored(event, bid(4, 4, took=8)) == ([-40, 40], None)
    assert scored(event, bid(5, 7, took=6), scores=[340, 290]) == ([390, 360], 1)


def stand_in(event, against, out, player):
    body = {"entry": event.ids["T1"], "out": out, "in": player}
    path = f"matches/{event.match('T1', against)['id']}/stand-ins/"
    return event.api.send("POST", path, body).status_code


def postpone(event, first, second, until):
    path = f"matches/{event.match(first, second)['id']}/"
    warnings = event.api.ok("PATCH", path, {"scheduled_at": until})["warnings"]
    event.settle()
    return warnings


def test_from_the_recipe_to_the_championships_payout(api, wait):
    after_seven = evening(wait, 19)
    league = from_recipe(api, "weekly_league", teams(4), after_seven(DAY))
    league.do("start/")
    assert league.pairings() == []

    later(wait, DAY)
    assert (league.pairings(), targets(league)) == (["T1 v T4", "T2 v T3"], {350})
    allowed = [stand_in(league, *each, "Cy") for each in (("T4", "Ann 1"), ("T3", "Bo 1"))]
    assert (allowed, stand_in(league, "T2", "Bo 1", "Di")) == ([201, 201], 409)
    (too_late,) = postpone(league, "T2", "T3", after_seven(16 * DAY))
    assert too_late.endswith("is postponed by 15 days, and the league allows 14 days.")
    assert postpone(league, "T2", "T3", after_seven(11 * DAY)) == []

    # One team keeps the score, and it counts once the other agrees.
    game = league.match("T1", "T4")["game"]
    ours, theirs = (Team(league, name) for name in ("T1", "T4"))
    for number in (1, 2):
        ours.send("PUT", f"games/{game}/hands/{number}/", bid(7, 7, took=7))
    for team, played in ((ours, 0), (theirs, 1)):
        team.confirm(game, api.etag(game))
        league.settle()
        assert len(league.matches("finished")) == played

    # The match that was put off holds up neither the second night nor the third.
    for days, pairings in (
        (7, ["T1 v T3", "T2 v T4"]),
        (3, ["T2 v T3"]),
        (4, ["T1 v T2", "T3 v T4"]),
    ):
        assert league.pairings() == []
        later(wait, days * DAY)
        assert league.pairings() == pairings
        league.play_sitting()
    table = [(row["name"], row["match_points"]) for row in league.standings()]
    assert (league.status, table) == ("finished", [("T1", 6), ("T2", 4), ("T3", 2), ("T4", 0)])

    championship = from_recipe(api, "paid_knockout", sign_up=False)
    entered = qualify(championship, top(league, 2))
    assert [entry["players"] for entry in entered] == [["Ann 1", "Bo 1"], ["Ann 2", "Bo 2"]]
    pay(championship, "T1", "T2")
    championship.do("start/")
    championship.beat("T2", "T1")
    assert payouts(championship) == {"T2": 25000}
    assert money(championship, "final", "collected") == (True, 10000)
