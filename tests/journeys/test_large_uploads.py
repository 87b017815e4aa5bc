"""A file that is too large is refused in words, on a page, and as a problem in the API."""

import pytest

from tests.clients import Event

TOO_LARGE = "A file may be at most 6 MB, so nothing was saved."


@pytest.mark.parametrize("scripts", [True, False])
def test_a_page_names_the_cause(hall, phone, new_phone, tmp_path, scripts):
    event = Event(hall.new_club(phone), 2, start=False)
    (file := tmp_path / "teams.csv").write_bytes(b"Aces\n" * 4_000_000)
    phone = new_phone(java_script_enabled=scripts, storage_state=phone.context.storage_state())
    phone.go(f"/t/{event.id}/entries/add/")

    phone.page.locator("[type=file]").set_input_files(file)
    phone.control("Check the list").click()

    phone.sees(TOO_LARGE)
    phone.screenshot(f"too-large-{scripts}")


def test_the_api_answers_with_a_problem(hall, phone):
    answer = hall.new_club(phone).send("POST", "games/", {"rules": "x" * 6 * 2**20})

    assert (answer.status_code, answer.json()["code"]) == (413, "too_large")
    assert answer.headers["Content-Type"] == "application/problem+json"
