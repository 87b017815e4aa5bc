"""A weekly league as published, on small phones: from its recipe to the championship."""

from tests.journeys.test_paid_knockout import SMALL, looks_right, on_paper
from tests.published.steps import Made, teams


def sign_up(phone, flyer, team, player, partner):
    """Leaves the phone on the team's own page."""
    phone.go(flyer)
    phone.tap("Sign up")
    phone.type({"Your name": player, "Your partner": partner, "Team name": team})
    phone.tap("Sign up", "Open my entry")


def call_the_night(desk, league):
    """A test cannot wait a week, so the desk calls each night early."""
    desk.go(f"/t/{league.id}/desk/")
    desk.tap("Call it now", "Call the night now")
    league.settle()


def test_from_the_recipe_to_the_championship(hall, new_phone, tmp_path):
    desk, aces, kings = (new_phone(**SMALL) for _ in range(3))
    api = hall.new_club(desk)
    club = desk.page.url
    desk.tap("New tournament")
    desk.tap("Weekly league", exact=False)
    desk.type({"Name": "Thursday league", "First night": "2040-03-01"})
    looks_right(desk, "recipe-league")
    desk.tap("Make the event")
    league, flyer = Made(api, desk.tournament_id), desk.value_of("The event’s page")

    # The first and the last to enter meet on the first night.
    sign_up(aces, flyer, "Aces", "Cy", "Di")
    league.sign_up(*teams(2))
    sign_up(kings, flyer, "Kings", "Ed", "Flo")
    league.read_entries()
    desk.tap("Thursday league")
    desk.sees("3 nights, from 1 Mar to 15 Mar")
    desk.tap("Start the tournament")
    league.settle()

    desk.go(f"/m/{league.match('T1', 'T2')['id']}/")
    desk.tap("Postpone or move")
    desk.type({"Date and time": "2040-03-20T19:00"})
    desk.tap("Save")
    desk.sees("is postponed by 19 days, and the league allows 14 days.")
    desk.type({"Date and time": "2040-03-12T19:00"})
    desk.tap("Move it anyway")
    desk.sees("is saved.")
    desk.tap("All fixtures")
    desk.sees("Monday 12 March")
    looks_right(desk, "league-fixtures")
    (sheet,) = on_paper(desk.page, tmp_path, "league-fixtures")
    assert ("Moved to Mon 12 Mar" in sheet, "Postpone" in sheet) == (True, False)

    aces.reload()
    aces.tap("Stand-ins", exact=False)
    aces.field("Di").check()
    aces.type({"Who plays in their place": "Gus"})
    aces.tap("Name the stand-in")
    aces.sees("Gus for Di", "1 of 2 used")
    call_the_night(desk, league)
    aces.tap("Your matches", "Keep the score")
    # The Kings are set twice: once short of their bid, and once for taking double it.
    aces.hand([8, 6], [6])
    aces.totals_are(60, -80)
    # The Kings were keyed first. Now the deal has moved on.
    aces.hand([4, 4], [5])
    aces.tap("Yes, that is the result")
    aces.totals_are(100, -120)
    aces.sees("Waiting for Kings to confirm")
    kings.reload()
    kings.tap("Confirm or dispute it", "We agree", "Yes, confirm it")
    kings.does_not_see("We agree")
    league.settle()
    assert league.pairings("finished") == ["Aces v Kings"]

    for _ in range(3):
        call_the_night(desk, league)
        league.play_sitting()
    table = [(row["name"], row["match_points"]) for row in league.standings()]
    assert table == [("Aces", 6), ("T1", 4), ("T2", 2), ("Kings", 0)]

    desk.go(club)
    desk.plain_night()
    desk.type({"Name": "Championship", "About how many": 2})
    desk.shows("[aria-busy]", [])
    desk.page.locator('[name=offer][value="Knockout"]').check()
    desk.tap("Next: add the entries", "Championship")
    desk.tap("Qualifiers", exact=False)
    desk.field("Event or season").select_option(f"tournament:{league.id}")
    desk.type({"How many earn a place": 2})
    desk.tap("Add it", "See who qualifies", "Add 2 entries")
    championship = Made(api, desk.tournament_id)
    desk.go(f"/t/{championship.id}/desk/")
    desk.tap("Start the tournament")
    championship.settle()
    championship.beat("Aces", "T1")
    aces.go(club)
    aces.sees("Championship")
    assert "won by Aces" in aces.element("a", "Championship").inner_text()
