"""61 teams, double elimination, run from paper and one desk."""

from tests.clients import Event


def test_set_up_says_what_will_not_fit_and_offers_a_clock(hall, phone):
    api = hall.new_club(phone)
    phone.plain_night()
    day = {"Starts": "2030-05-04T10:00", "Must finish by": "2030-05-04T18:00"}
    phone.type({"Name": "Charity day", "About how many": 61, "Tables": 30, **day})
    offer = phone.page.locator(".offer", has_text="Double elimination")
    phone.sees("Double elimination fits with a 25-minute clock")
    assert "Will not fit" in offer.inner_text()
    offer.get_by_role("radio").last.check()
    phone.screenshot("advice")
    phone.tap("Next: add the entries")

    sheet = ["Team\tPlayer 1\tPlayer 2\tPhone"]
    sheet += [f"Team {n}\tAnn {n}\tBo {n}\t555-01{n:02}" for n in range(1, 61)]
    sheet += ["\tCy Single\t\t555-0198", "\tDi Single\t\t555-0199"]
    phone.type({"Paste the names, one entry a line": "\n".join(sheet)})
    phone.tap("Check the list")
    phone.sees("62 entries found", "Row 62", "Row 63")
    phone.screenshot("roster-columns")
    phone.tap("Enter them")
    phone.tap("62 entered", exact=False)
    phone.tap("Pair singles")
    phone.choose("Player", "Cy Single")
    phone.choose("Partner", "Di Single")
    phone.tap("Make them a team", "Save and start")
    phone.sees("29 in play", "Should finish about")

    day = api.get(f"tournaments/{phone.tournament_id}/")
    assert (day["rules"]["time_limit_minutes"], day["closes_at"]) == (25, "2030-05-04T18:00:00Z")
    assert api.list(f"tournaments/{day['id']}/entries/")[-1]["players"] == [
        "Cy Single",
        "Di Single",
    ]
    phone.go(f"/t/{day['id']}/me/")
    assert "555-01" not in phone.page.content()


def test_slips_a_reversed_result_and_a_fire_alarm(hall, phone, new_phone):
    event = Event(hall.new_club(phone), 8, "double_elimination", rules={"time_limit_minutes": 25})
    phone.go(f"/t/{event.id}/desk/")
    phone.tap("Type a slip")
    phone.type({"Slip number": 99})
    phone.final_score(512, -140)
    phone.sees("Match 99 does not exist.")
    phone.screenshot("slip")

    phone.type({"Slip number": 1, "First side’s total": 5120})
    phone.tap("Check the result")
    phone.sees("T1 beat T8 5120 to −140", "5120 for T1 is far more than a game usually reaches.")
    phone.screenshot("slip-query")
    phone.tap("No, change it")
    phone.type({"T1": 512})
    phone.tap("Check the result", "Yes, save it")
    phone.sees("Saved: T1 beat T8 512 to −140.")

    phone.type({"Slip number": 2})
    phone.final_score(0, 310)
    phone.tap("Yes, save it")
    event.settle()
    event.beat("T1", "T5")

    # The first slip had its totals the wrong way round.
    phone.type({"Slip number": 1})
    phone.final_score(-140, 512)
    phone.sees("The game already has a different result.", "On record: T1 beat T8 512 to −140.")
    phone.type({"Reason, for the history": "Slip was upside down"})
    phone.tap("Check the result")
    phone.sees("is held for the director: it affects 2 later matches")
    phone.screenshot("correct-preview")
    phone.tap("Yes, save it")
    phone.go(f"/t/{event.id}/desk/")
    phone.sees("A correction affects 2 later matches")
    phone.screenshot("desk-held")
    phone.tap("Replay")
    phone.sees("(T1 v T5) is voided", "(T8 v T5) is called to table")
    phone.screenshot("replay")
    phone.tap("Replay what followed")
    assert sorted(event.pairings()) == ["T1 v T4", "T2 v T7", "T3 v T6", "T8 v T5"]

    table = new_phone()
    table.go(phone.table_links(event.id)[2])
    phone.go(f"/t/{event.id}/desk/")
    table.tap("Call the director")
    phone.sees("Call for the director: table 3")
    phone.tap("Dealt with", "Pause clocks")
    table.sees(", paused")
    phone.tap("Restart them")
    table.sees(" left")

    phone.tap("History")
    phone.sees("“Slip was upside down”", "what followed is replayed", "Olive Owner")
    phone.screenshot("history")
