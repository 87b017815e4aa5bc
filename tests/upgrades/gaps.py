"""What a release can store and `past/` has left out. A later version could break that unseen."""

from dataclasses import fields

from rules.options import OPTIONS, parse_rules
from scorekeeper.backups.queries.tables import backed_up_models, columns_of
from scorekeeper.sentences import all_sentences
from tournaments.engine.formats.registry import FORMATS

MAY_STAY_EMPTY = {
    # Only the first release wrote it.
    "scorekeeper.event.summary",
    # It would take a receiver that cannot be reached.
    "scorekeeper.delivery.error",
    # It is set and cleared again within one job.
    "tournaments.ledger.replay_owed",
    # It is 0 unless a match with hands is moved to another table.
    "tournaments.push.hands",
}


def gaps(tables):
    """`tables` is a backup's rows."""
    return sorted({*_columns(tables), *_rule_options(tables), *_stage_options(tables)})


def kinds_left_out(tables):
    events = tables["scorekeeper.event"]
    told = {":".join(filter(None, [each["kind"], each["facts"].get("case")])) for each in events}
    return sorted(all_sentences().keys() - told)


def _columns(tables):
    for name, model in backed_up_models().items():
        for column, field in columns_of(model).items():
            unused = all(row[column] == field.get_default() for row in tables[name])
            if unused and f"{name}.{column}" not in MAY_STAY_EMPTY:
                yield f"{name}.{column}" if tables[name] else name


def _rule_options(tables):
    standard = parse_rules().as_json()
    stored = [row["rules"] for row in tables["scorekeeper.game"] + tables["scorekeeper.ruleset"]]
    for name in OPTIONS:
        if all(rules.get(name, standard[name]) == standard[name] for rules in stored):
            yield f"the rule {name}"


def _stage_options(tables):
    stages = tables["tournaments.stage"]
    for name, kind in FORMATS.items():
        if not any(stage["format"] == name for stage in stages):
            yield f"the format {name}"
        for option in fields(kind):
            given = (stage["options"].get(option.name, option.default) for stage in stages)
            if all(value == option.default for value in given):
                yield f"the stage option {option.name}"
