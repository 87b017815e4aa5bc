"""Looking after a club: its tokens and its organizers."""

from playwright.sync_api import expect

from tests.clients import Event
from tests.journeys.phone import PASSWORD
from tests.servers import eventually

LONG = "Wilhelmina Featherstonehaugh-Cholmondeley of the East Tables"


def test_a_token_is_copied_and_is_revoked_only_on_second_thoughts(hall, phone):
    hall.new_club(phone)
    phone.tap("API tokens")
    phone.type({"What it is for": '<b>"Site"</b>'})
    phone.tap("Make a token", "Copy")
    phone.sees("Copied")
    phone.field("What it is for").press("ControlOrMeta+v")
    expect(phone.field("What it is for")).to_have_value(phone.field("The new token").input_value())

    phone.page.reload()
    row = phone.page.locator("li", has_text="Site")
    expect(row).to_have_count(1)
    row.get_by_role("button").click()
    phone.sees('Revoke <b>"Site"</b>?')
    phone.tap("No, go back")
    row.get_by_role("button").click()
    phone.tap("Revoke")
    expect(row).to_have_count(0)


def test_an_organizer_is_invited_and_removed(hall, phone, new_phone):
    hall.new_club(phone)
    phone.tap("Organizers", "Make a link")
    new_phone().join(phone.field("Invitation link").input_value(), "Deputy", "deputy@example.org")

    phone.go(phone.page.url)
    phone.tap("Remove")
    phone.sees("Remove Deputy?")
    phone.tap("Remove")
    phone.does_not_see("deputy@example.org")


def test_a_table_loses_no_hand_when_an_owner_is_removed_and_the_keys_replaced(
    hall, phone, new_phone
):
    api, deputy, table = hall.new_club(phone), new_phone(), new_phone()
    club, event = phone.page.url, Event(api, 2, private=True)
    Event(api, 2, start=False, sign_up=True)
    # Nothing is reopened here, so nothing is ever sent to it.
    api.post("webhooks/", {"url": "http://hook.invalid/", "event_types": ["tournament.reopened"]})
    phone.page.set_viewport_size({"width": 320, "height": 640})
    phone.tap("Organizers")
    phone.page.locator("#id_role").select_option("4")
    phone.tap("Make a link")
    deputy.join(phone.field("Invitation link").input_value(), LONG, "wilhelmina@example.org")
    deputy.tap("API tokens")
    deputy.type({"What it is for": LONG})
    deputy.tap("Make a token")
    deputy.sees("Copy it now")
    table.go(card := api.list(f"{event.path}tables/")[0]["url"])
    table.sees("Hand 1")

    phone.go(f"{club}members/")
    phone.double_tap("Remove")
    phone.sees(f"Remove {LONG}?", f"The API token “{LONG}” is revoked")
    phone.field("Replace every game’s scoring key").check()
    phone.field("Replace the webhooks’ secrets").check()
    phone.screenshot("remove-member", whole=True)
    phone.double_tap("Remove")
    phone.sees("The member is removed.", "Give each receiver its new secret.")
    phone.screenshot("new-secrets", whole=True)

    table.hand([3, 3, 3, 3], [3, 4, 3])
    table.sees("This phone may no longer score the game")
    table.go(card)
    game = f"games/{event.matches()[0]['game']}/"
    eventually(lambda: sorted(api.get(game)["scores"]) == [60, 61], what="Sending the hand")

    phone.go(club)
    phone.tap("History")
    phone.sees(f"{LONG} is removed from the club", "Every game has a new scoring key")
    phone.screenshot("club-history", whole=True)
    phone.go(f"{club}codes/")
    phone.screenshot("club-codes", whole=True)


def test_a_mistyped_password_is_put_right(hall, phone):
    hall.new_club(phone)
    phone.go("/")
    phone.tap("Sign out", "Sign in")
    phone.type({"Email": f"owner{hall.clubs}@example.org", "Password": "thirteen trucks"})
    phone.tap("Sign in")
    phone.sees("That email and password do not match an account.")

    phone.type({"Password": PASSWORD})
    phone.tap("Sign in")

    phone.sees("Your clubs")
