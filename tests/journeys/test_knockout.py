"""From a first start to a champion: 11 teams on 4 tables, while a stranger watches."""

import re

from playwright.sync_api import expect

TEAMS = [
    "Aces: Ann Lee, Bo Diaz",
    "Kings",
    "Queens",
    "Jacks",
    "Tens",
    "Nines",
    "Eights",
    "Sevens",
    "The Extraordinarily Long-Winded Society of Thursday Evening Sandbaggers",
    "<i>Fives</i>",
    "Fours",
]


def test_a_newcomer_runs_a_knockout(hall, phone, new_phone):
    phone.join(re.search(r"\S+/join/\S+", hall.site.output)[0], "Olive", "olive@example.org")
    phone.type({"Club name": "Eastside Spades"})
    phone.tap("Make the club")
    phone.screenshot("club-empty")
    phone.set_up_tournament("Friday knockout", "Knockout", TEAMS, count=11, tables=4)
    phone.sees("11 entries found", "Ann Lee & Bo Diaz", "<i>Fives</i>")
    phone.screenshot("roster")
    phone.tap("Enter them")
    phone.screenshot("checklist", whole=True)

    watcher = new_phone()
    watcher.go(f"/t/{phone.tournament_id}/")
    watcher.sees("Not started yet")
    phone.tap("Start the tournament")
    phone.sees("4 in play")
    watcher.shows(".match .badge", ["Table 1", "Table 2", "Table 3", "Table 4"])
    watcher.tap("Standings")

    phone.tap("Hands", "Bid by team")
    phone.hand([1, 12], [1])
    for _ in range(2):
        phone.hand([12, 1], [12])
        phone.hand([1, 12], [1])
    phone.sees("This hand ends the game.")
    phone.screenshot("confirm-ending")
    phone.tap("Yes, that is the result", "Back to the tournament")
    expect(watcher.page.locator("tbody tr").last).to_contain_text("Long-Winded")

    phone.tap("Final score")
    phone.final_score(512, -140)
    phone.sees("Eights beat <i>Fives</i> 512 to −140")
    phone.tap("Yes, save it")
    phone.sees("Saved: Eights beat")
    watcher.tap("Scores by round")
    eights = watcher.page.get_by_role("row", name="Eights")
    expect(eights.filter(has_text="Won 512 to −140").locator(".number").first).to_have_text("1–0")
    phone.screenshot("desk", whole=True)
    watcher.screenshot("standings")
    watcher.tap("Now")
    watcher.screenshot("now", whole=True)
    watcher.tap("Bracket")
    watcher.screenshot("bracket", whole=True)

    for _ in range(8):
        phone.tap("Final score")
        phone.final_score(500, 0)
        phone.tap("Yes, save it")
        phone.does_not_see("Working out the next matches")

    phone.shows(".podium .place-1", ["1st Aces"])
    expect(watcher.page.locator(".bracket .won").last).to_contain_text("Aces")
    watcher.tap("Now")
    watcher.screenshot("podium")
