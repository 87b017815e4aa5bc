"""What the rules form stores."""

import pytest

from rules.options import parse_rules
from scorekeeper.rulebook.forms import RulesForm


@pytest.mark.parametrize(("before", "blind_nil"), [({}, None), ({"nil": None}, 200)])
def test_no_nil_ends_blind_nil_unless_the_rules_were_stored_with_it(before, blind_nil):
    rules = parse_rules(before)
    shown = {field.html_name: field.value() for field in RulesForm(None, rules)}
    form = RulesForm(shown | {"rules-nil": ""}, rules)
    assert form.is_valid()
    assert (form.rules["nil"], form.rules["blind_nil"]) == (None, blind_nil)
