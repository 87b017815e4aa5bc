import pytest
from playwright.sync_api import expect

from tests.servers import eventually

pytestmark = pytest.mark.slow


def test_the_reference_works_with_no_internet_under_its_policy(server, browser):
    page, complaints, fetched = browser.new_page(), [], []
    page.on("console", lambda said: said.type == "error" and complaints.append(said.text))
    page.on("pageerror", lambda error: complaints.append(str(error)))
    page.on("request", lambda request: fetched.append(request.url))
    # So long a list is drawn only as it is scrolled to, which a route's own link does.
    opened = page.goto(f"{server.url}/api/v1/docs/#/games/score")
    policy = opened.headers["content-security-policy"]
    assert policy.startswith("default-src 'self'")
    score = page.locator("#operations-games-score")
    score.get_by_role("button", name="Try it out").click()
    expect(score.locator("textarea")).to_contain_text("hands")
    with page.expect_response("**/score/") as answer:
        score.get_by_role("button", name="Execute").click()
    assert answer.value.json()["scores"] == [72, 40]
    eventually(score.locator(".live-responses-table").is_visible)
    assert complaints == []
    assert [url for url in fetched if not url.startswith(server.url)] == []
