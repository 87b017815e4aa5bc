"""What no score shows, such as the deck and who deals, is on the sheet of each recipe's event."""

import pytest

from tests.pages import text
from tests.published.steps import from_recipe
from tests.rulebook.test_event_rules import SAYS


@pytest.mark.parametrize("recipe", SAYS)
def test_the_sheet_has_every_published_rule(api, client, recipe):
    sheet = text(client.get(f"/t/{from_recipe(api, recipe).id}/rules/"))
    assert [fact for fact in SAYS[recipe] if fact not in sheet] == []
