"""Looking after a club: its tokens and its organizers."""

from playwright.sync_api import expect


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
