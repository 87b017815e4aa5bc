"""22 individuals, 5 tables, changing partners, several phones and a TV."""

import re
from collections import Counter

from playwright.sync_api import expect

from tests.clients import Event

REGULARS = re.findall(
    r"\w+",
    "Amara Ben Carmen Dot Eli Farah Gus Hana Ivan Jo Kofi Lena Marco Nia Omar Pearl Quinn Rosa "
    "Sam Sam Uma Vic",
)


def finish_round(api, path):
    for match in api.list(f"{path}matches/?status=playing"):
        api.ok("PUT", f"games/{match['game']}/result/", {"scores": [250, 120]})
    api.settle(path.split("/")[1])


def test_a_rotating_night_from_set_up_to_the_podium(hall, phone, new_phone):
    api = hall.new_club(phone)
    phone.set_up_tournament("Tuesday night", "Rotating partners", REGULARS, 22, 5, individuals=True)
    phone.sees("22 entries found", "Sam")
    phone.tap("Enter them")
    night = phone.tournament_id
    path = f"tournaments/{night}/"
    # The same draw every time: by chance, the player followed below could sit out.
    hall.installation.run("shell", "-c", f"Tournament.objects.filter(pk={night!r}).update(seed=1)")
    phone.tap("Rotating partners", exact=False)
    phone.type({"Rounds": 3, "Most hands a game": 1})
    phone.screenshot("stage", whole=True)
    phone.tap("Save")
    phone.tap("Settings", exact=False)
    phone.choose("Who enters results", "The tables, once the opponents confirm")
    phone.tap("Save")
    phone.tap("22 entered", exact=False)
    phone.sees("Sam (2)")
    phone.tap("Manage Amara")
    phone.type({"Always at table": 1})
    phone.tap("Save", "Save and start")
    phone.sees("5 in play")
    cards = phone.table_links(night)
    phone.go(f"/t/{night}/desk/")

    tv = new_phone(viewport={"width": 1920, "height": 1080})
    tv.go(f"/t/{night}/tv/")
    tv.sees("Find your table", "Sitting out this round")
    assert tv.page.locator(".tv-name > bdi").all_inner_texts() == [
        *REGULARS[:19],
        "Sam (2)",
        "Uma",
        "Vic",
    ]
    tv.screenshot("tv-seating")

    player = new_phone()
    player.go(f"/t/{night}/me/")
    player.page.get_by_role("searchbox").fill("ama")
    player.shows("#chooser li:visible", ["Amara"])
    player.tap("Amara")
    player.sees("Table 1, now", "with ", "against ")

    # Two phones at table 2: one scores, and the opponents confirm on their own.
    scorer, opponent = new_phone(), new_phone()
    scorer.go(cards[1])
    opponent.go(cards[1])
    scorer.hand([3, 3, 3, 3], [3, 4, 3])
    scorer.tap("Yes, that is the result")
    opponent.sees("Waiting for confirmation")
    opponent.screenshot("confirm")
    phone.sees("Not confirmed: table 2")
    assert sum(row["played"] for row in api.list(f"{path}standings/")) == 0
    opponent.tap("and we agree", exact=False)
    scorer.sees("Where do I play next?")

    # At table 3 they disagree, and the desk decides.
    scorer.go(cards[2])
    scorer.hand([3, 3, 3, 3], [3, 4, 3])
    scorer.tap("Yes, that is the result", "Dispute it")
    phone.sees("Disputed result: table 3")
    phone.screenshot("desk-dispute")
    phone.tap("Confirm it")
    phone.does_not_see("Disputed result")

    # Table 4's code got out. Its old card and the phones that scanned it stop working.
    scorer.go(cards[3])
    phone.tap("Tables", exact=False)
    phone.screenshot("tables")
    phone.page.get_by_role("link", name="New code").nth(3).click()
    phone.tap("Replace the table’s code")
    scorer.bid(3, 3, 3, 3)
    scorer.sees("This phone may no longer score the game")
    opponent.go(cards[3])
    opponent.sees("This card has been replaced.")
    scorer.go(phone.table_links(night)[3])
    scorer.is_saved()

    # Two arrive late, one goes home, and one skips a round.
    phone.go(f"/t/{night}/entries/")
    phone.tap("Add a late entry")
    phone.type({"Paste the names, one entry a line": "Wes\nXia"})
    phone.tap("Check the list", "Enter them")
    phone.tap("Entries", exact=False)
    phone.screenshot("entries")
    phone.tap("Manage Ben")
    phone.screenshot("entry", whole=True)
    phone.tap("Sit out a round")
    phone.sees("Ben sits out round 2")
    phone.tap("Sit out the next round", "Entries", "Manage Carmen", "Withdraw")
    phone.sees("Carmen is withdrawn")
    phone.screenshot("withdraw")
    phone.tap("Withdraw")
    finish_round(api, path)

    player.sees("Round 2")
    player.screenshot("me")
    names = {entry["id"]: entry["name"] for entry in api.list(f"{path}entries/")}
    second = {
        names[entry]: match["table"]
        for match in api.list(f"{path}matches/?status=playing")
        for side in match["sides"]
        for entry in side
    }
    assert not {"Ben", "Carmen"} & second.keys()
    assert second["Amara"] == "1"
    finish_round(api, path)
    finish_round(api, path)

    assert max(row["byes"] for row in api.list(f"{path}standings/")) == 1
    expect(tv.page.locator(".podium li")).to_have_count(3)
    tv.screenshot("tv-podium")


def test_same_as_last_week_seats_round_one_in_two_saves(hall, phone):
    api = hall.new_club(phone)
    last = Event(
        api, [{"name": name} for name in REGULARS], {"format": "rotating", "rounds": 1}, tables=5
    )
    last.play_out()
    saves = []
    phone.page.on("request", lambda request: request.method == "POST" and saves.append(request.url))

    phone.page.reload()
    phone.tap("Same as last week")
    for box in phone.page.get_by_role("checkbox").all()[:17]:
        box.check()
    phone.screenshot("check-in")
    phone.tap("Save and start")

    phone.sees("4 in play")
    assert len(saves) == 2
    statuses = Counter(m["status"] for m in api.list(f"tournaments/{phone.tournament_id}/matches/"))
    assert statuses == {"playing": 4, "bye": 1}


def test_the_tv_says_when_it_is_stale_and_comes_back_by_itself(hall, phone, new_phone):
    event = Event(hall.new_club(phone), 2)
    tv = new_phone(viewport={"width": 1920, "height": 1080})
    tv.go(f"/t/{event.id}/tv/")
    tv.sees("Find your table")

    hall.site.stop()
    try:
        tv.sees("No connection. This is")
    finally:
        hall.site.start()
    event.play_out()

    tv.shows(".podium .place-1", ["1st T1"])
    tv.does_not_see("No connection")
