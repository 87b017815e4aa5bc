import pytest

from rules.options import OPTIONS
from rules.presets import PRESETS
from scorekeeper.rulebook.labels import BASICS, GROUPS, LABELS, PRESET_LABELS

PHONE_SELECT_WIDTH = 35


def test_every_preset_and_option_has_a_label():
    assert list(PRESET_LABELS) == list(PRESETS)
    assert set(LABELS) == set(OPTIONS)


def test_no_two_options_share_a_label():
    assert len({label.text for label in LABELS.values()}) == len(OPTIONS)


def test_each_option_is_in_exactly_one_group():
    assert sorted([*BASICS, *(name for group in GROUPS for name in group.options)]) == sorted(
        OPTIONS
    )


@pytest.mark.parametrize("name", OPTIONS)
def test_a_label_words_every_value_of_its_option(name):
    option, label = OPTIONS[name], LABELS[name]
    assert tuple(label.choices) == option.choices
    assert bool(label.blank) == option.nullable
    assert [text for text in label.choices.values() if len(text) > PHONE_SELECT_WIDTH] == []


def test_the_two_surprising_choices_carry_a_warning():
    assert "can pay the offender" in LABELS["renege"].help
    assert "one extra trick sets the bid" in LABELS["blind_bid"].help
