"""What was typed or ticked is still there after going somewhere else."""

from playwright.sync_api import expect

from tests.clients import Event
from tests.journeys.phone import PASSWORD

LONG = "The Magnificent Seventh Street Bridge and Spades Club of "


def at_the_door(hall, phone, entries=6):
    event = Event(hall.new_club(phone), entries, start=False, check_in=True)
    phone.go(f"/t/{event.id}/entries/")
    return event


def tick(phone, name):
    phone.page.get_by_role("checkbox", name=name).check()


def ticks_are(phone, *names):
    phone.shows("label:has(:checked) strong", names)


def present(event):
    entries = event.api.list(f"{event.path}entries/")
    return sorted(entry["name"] for entry in entries if entry["checked_in"])


def stored(phone):
    return phone.page.evaluate("JSON.stringify([{ ...sessionStorage }, { ...localStorage }])")


def test_ticks_are_saved_on_the_way_to_anywhere_else(hall, phone):
    singles = [{"name": name, "players": [name]} for name in ("Xia", "Yan")]
    event = at_the_door(hall, phone, [*({"name": f"T{n}"} for n in range(1, 6)), *singles])

    tick(phone, "T1")
    phone.tap("Manage T5", "Entries")
    tick(phone, "T2")
    phone.tap("Seed at random")
    phone.sees("Replace the order of the seeds?")
    phone.tap("Seed at random")
    tick(phone, "T3")
    phone.tap("Add entries")
    phone.page.go_back()
    ticks_are(phone, "T1", "T2", "T3")
    phone.page.get_by_role("checkbox", name="T1").uncheck()
    phone.tap("Pair singles")
    phone.screenshot("pair")

    assert present(event) == ["T2", "T3"]
    assert event.api.get(event.path)["seeded_by"] == "draw"


def test_two_doors_do_not_undo_each_other(hall, phone):
    event = at_the_door(hall, phone)
    tick(phone, "T1")
    event.do("entries/{T2}/", {"checked_in": True}, "PATCH")

    phone.page.reload()
    ticks_are(phone, "T1", "T2")
    phone.screenshot("ticks-are-back")
    event.do("entries/{T2}/", {"checked_in": False}, "PATCH")
    event.do("entries/{T3}/", {"checked_in": True}, "PATCH")
    phone.tap("Save")

    assert present(event) == ["T1", "T3"]


def test_ticks_stay_when_there_is_no_network_to_leave_by(hall, phone):
    event = at_the_door(hall, phone, [{"name": LONG + end} for end in ("Ely", "Rye", "Wem")])
    phone.page.set_viewport_size({"width": 320, "height": 568})
    tick(phone, "Rye")
    phone.context.set_offline(True)
    phone.tap(f"Manage {LONG}Wem")
    phone.sees("Not sent.")
    phone.screenshot("ticks-not-sent")

    phone.context.set_offline(False)
    phone.tap("Send it again")

    phone.sees("Always at table")
    assert present(event) == [f"{LONG}Rye"]


def test_a_draft_gives_way_to_a_value_that_somebody_else_saved(hall, phone):
    event = Event(hall.new_club(phone), 4, start=False, tables=2)
    phone.go(f"/t/{event.id}/settings/")
    phone.type({"Name": "Mine", "Tables": 7})
    phone.tap("Delete it")
    event.do("", {"name": "Theirs"}, "PATCH")

    phone.go(f"/t/{event.id}/settings/")

    phone.sees("“Name” changed while you were away", "is back")
    phone.screenshot("draft-overtaken")
    expect(phone.field("Name")).to_have_value("Theirs")
    expect(phone.field("Tables")).to_have_value("7")
    phone.tap("Discard it")
    expect(phone.field("Tables")).to_have_value("2")
    phone.does_not_see("is back")


def test_a_draft_ends_with_its_save_and_with_signing_out(hall, phone):
    event = Event(hall.new_club(phone), 4, start=False)
    phone.go(f"/t/{event.id}/settings/")
    phone.type({"Name": "Saved name"})
    assert "Saved name" in stored(phone)
    phone.tap("Save")
    assert "Saved name" not in stored(phone)

    phone.go(f"/t/{event.id}/settings/")
    phone.type({"Name": "Unsaved name"})
    phone.go("/")
    phone.tap("Sign out")
    assert "Unsaved name" not in stored(phone)


def test_passwords_and_contact_details_are_never_stored(hall, phone):
    event = Event(hall.new_club(phone), 4, start=False)
    phone.go(f"/t/{event.id}/entries/{event.ids['T1']}/")
    phone.type({"Team name": "Aces", "Phone or email": "ask at the bar"})
    phone.go(f"/t/{event.id}/entries/add/")
    phone.type({"Paste the names, one entry a line": "Kings, Ann, Bo, 020 7946 0018"})
    phone.go("/sign-in/")
    phone.type({"Email": "olive@example.org", "Password": PASSWORD})

    typed = ("Aces", "ask at the bar", "7946", "olive@", PASSWORD)
    assert [text for text in typed if text in stored(phone)] == ["Aces"]


def test_house_rules_outlast_a_preset_and_a_reload_until_they_are_dropped(phone):
    phone.go("/new/")
    phone.unfold("House rules")
    phone.type({"Play to": 200, "Nil is worth": 75})

    # The short game is also to 200, which does not make that any less a house rule.
    phone.page.locator("[name=rules-base]").select_option("short")
    phone.choose("Rules", "Tournament rules")
    phone.shows("[data-kept-rules] li", ["Play to: 200", "Nil is worth: 75"])
    phone.screenshot("house-rules-kept")
    phone.page.reload()
    phone.sees("Tournament rules · to 200")

    phone.page.locator("[name=rules-base]").select_option("half_nil")
    phone.tap("Drop them")
    phone.unfold("House rules")
    expect(phone.field("Play to")).to_have_value("500")
    expect(phone.field("Nil is worth")).to_have_value("50")
    phone.does_not_see("still apply")


def test_blind_nil_is_out_of_sight_while_there_is_no_nil(phone):
    phone.go("/new/")
    phone.page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
    blind_nil = phone.page.locator("[name=rules-blind_nil]")
    phone.type({"Nil is worth": ""})
    expect(blind_nil).to_be_hidden()
    phone.type({"Nil is worth": 50})
    expect(blind_nil).to_be_visible()
    expect(blind_nil).to_have_value("200")
