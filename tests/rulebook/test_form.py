"""What the rules form stores."""

import pytest

from rules.options import LAYOUTS, parse_rules
from scorekeeper.rulebook.decks import DECKS
from scorekeeper.rulebook.event_rules import EVENT_RULES
from scorekeeper.rulebook.forms import RulesForm


@pytest.mark.parametrize(("before", "blind_nil"), [({}, None), ({"nil": None}, 200)])
def test_no_nil_ends_blind_nil_unless_the_rules_were_stored_with_it(before, blind_nil):
    rules = parse_rules(before)
    shown = {field.html_name: field.value() for field in RulesForm(None, rules)}
    form = RulesForm(shown | {"rules-nil": ""}, rules)
    assert form.is_valid()
    assert (form.rules["nil"], form.rules["blind_nil"]) == (None, blind_nil)


def sent(rules=None, **typed):
    shown = {field.html_name: field.value() for field in RulesForm(None, rules)}
    return RulesForm(shown | {f"rules-{name}": value for name, value in typed.items()}, rules)


@pytest.mark.parametrize("event", EVENT_RULES)
def test_rules_that_nobody_touches_are_saved_as_they_were(event):
    rules = parse_rules(EVENT_RULES[event], {"own_rules": ["No phones.", "<b>Be kind</b>"]})
    form = sent(rules)
    assert form.is_valid()
    assert form.shown == rules


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("deck", DECKS, ids=lambda deck: deck.name)
def test_a_named_deck_deals_out_to_any_table(deck, layout):
    form = sent(layout=layout, **deck.form_values(layout))
    assert form.is_valid()
    assert form.shown.above_the_ace == deck.top_trumps
    spare = {"two_player": 26, "three_player": 0 if deck.top_trumps else 1}
    assert form.shown.spare_cards == spare.get(layout, 0)


@pytest.mark.parametrize(
    ("typed", "field", "message"),
    [
        (
            {"top_trumps": "big joker, little joker", "cards_removed": "2h"},
            "cards_removed",
            "A deck of 53 is 1 card too many to deal 13 each: list 1 more in "
            "“Cards taken out of the deck”, or change “Tricks in a hand”.",
        ),
        (
            {"renege": "give_tricks", "layout": "solo"},
            "renege",
            "“Gives tricks to the opponents” needs two sides: choose “Loses tricks”, or change "
            "“Players”.",
        ),
        (
            {"penalties": "Late"},
            "penalties",
            "'Late' could not be read. Write it like this: Table talk: 3 tricks",
        ),
    ],
)
def test_a_fault_is_told_beside_its_field_in_the_forms_own_words(typed, field, message):
    assert sent(**typed).errors == {field: [message]}
