"""A set of rules in one short line."""

from rules.options import OPTIONS, Rules, parse_rules
from scorekeeper.rulebook.labels import PRESET_LABELS
from scorekeeper.wording import counted, listed

# The line spells these out, so it does not also count them as house rules.
ENDINGS = ("target", "max_hands", "time_limit_minutes")


def summary(rules: Rules) -> str:
    """Such as "Standard rules · to 300 or 45 minutes · 2 house rules"."""
    parts = [PRESET_LABELS[rules.preset].name, _ending(rules)]
    if changed := _house_rules(rules):
        parts.append(counted(len(changed), "house rule"))
    return " · ".join(parts)


def _ending(rules: Rules) -> str:
    endings = []
    if rules.target:
        endings.append(f"to {rules.target}")
    if rules.max_hands:
        endings.append(counted(rules.max_hands, "hand"))
    if rules.time_limit_minutes:
        endings.append(counted(rules.time_limit_minutes, "minute"))
    return listed(endings, "or")


def _house_rules(rules: Rules) -> list[str]:
    usual = vars(parse_rules(rules.preset)).copy()
    # A new layout brings its own number of tricks: that is one change, not two.
    usual["tricks_per_hand"] = parse_rules({"layout": rules.layout}).tricks_per_hand
    # So is no nil, which takes blind nil with it.
    if rules.nil is None:
        usual["blind_nil"] = rules.blind_nil
    # And so is a deck, with the jokers that it adds and the cards that make room for them.
    if rules.top_trumps:
        usual |= {name: getattr(rules, name) for name in ("jokers", "cards_removed")}
    return [name for name in OPTIONS if name not in ENDINGS and getattr(rules, name) != usual[name]]
