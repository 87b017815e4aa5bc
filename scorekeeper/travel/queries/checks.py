"""Refusing a club's file that reaches outside its club, or that could not be played."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any

from django.db.models import CharField, JSONField, Model

from rules.parsing import parse_hand
from scorekeeper.backups.queries.tables import backed_up_models
from scorekeeper.errors import ConflictError, InvalidError
from scorekeeper.games.queries.games import Scored
from scorekeeper.ids import ID_LENGTH, IdConverter
from scorekeeper.models import Club, Event, Game, Hand, RuleSet
from scorekeeper.rulebook.stored import stored_rules
from scorekeeper.sentences import sentence
from scorekeeper.signals import checking_arrival
from scorekeeper.travel.club_file import ClubFile
from scorekeeper.travel.queries.arrivals import EVENTS, Arrival
from scorekeeper.travel.tables import club_tables, parents_of, travelling_tables

QUOTED_ID = re.compile(f'"({IdConverter.regex})"')
# The history may name a table's own rematch, which has no club.
QUOTED_ID_IN_HISTORY = re.compile(f'(?<!"rematch": ){QUOTED_ID.pattern}')
VALUES_A_QUERY = 10_000


def check_arrival(arrival: Arrival) -> None:
    """It takes no lock. Rows that are stored here already are taken to be sound."""
    _check_foreign_keys(arrival.file)
    _check_claims(arrival)
    _check_games(arrival)
    for rule_set in arrival.added(RuleSet):
        with refusing(f"house rules “{rule_set.name}”"):
            stored_rules(rule_set.rules)
    with refusing("history"):
        for row in chain(arrival.differences[Event].added, arrival.reworded.values()):
            sentence(EVENTS.build(row))
    checking_arrival.send(Club, arrival=arrival)


@contextmanager
def refusing(what: str) -> Iterator[None]:
    """Refuse the file if the block fails in any way: a stranger's JSON may have any shape."""
    try:
        yield
    except Exception as error:
        raise InvalidError(
            f"The file’s {what} cannot be read. It is damaged, or from a newer Scorekeeper."
        ) from error


def require(condition: object) -> None:
    """For use in `refusing`."""
    if not condition:
        raise ValueError


def _check_foreign_keys(file: ClubFile) -> None:
    for model in travelling_tables():
        for field, parent in parents_of(model):
            if parent is Club:
                within: set[str | None] = {file.club.pk}
            else:
                within = {None, *file.column(parent, parent._meta.pk.attname)}
            if not within.issuperset(file.column(model, field.attname)):
                raise InvalidError(
                    f"One of the file’s {model._meta.verbose_name_plural} points outside its club."
                )


def _check_claims(arrival: Arrival) -> None:
    """No id or code may be another club's, in any table: history and cards are found by it."""
    club_id, claims = arrival.file.club.pk, _claims(arrival)
    places: list[tuple[type[Model], str, set[str]]] = [
        (model, field.name, claims[field.name])
        for model in backed_up_models().values()
        for field in model._meta.fields
        if field.unique and isinstance(field, CharField)
    ]
    # What another club has deleted lives on in its history.
    places += [(Event, "subject", claims["id"]), (Event, "parent", claims["id"])]
    for model, column, claimed in places:
        others = model._base_manager.all()
        if table := club_tables().get(model):
            others = others.exclude(**{table.path: club_id})
        elif model is Club:
            others = others.exclude(pk=club_id)
        values = list(claimed - {""})
        for start in range(0, len(values), VALUES_A_QUERY):
            if others.filter(**{f"{column}__in": values[start : start + VALUES_A_QUERY]}).exists():
                raise ConflictError("The file uses an id or a code that is not its club’s.")


def _claims(arrival: Arrival) -> defaultdict[str, set[str]]:
    """What its new rows hold, by the name of a unique column. Any mention of an id counts."""
    claims = defaultdict(set, id={arrival.file.club.pk})
    for model, table in travelling_tables().items():
        rows, quoted = arrival.differences[model].added, QUOTED_ID
        if model is Event:
            rows, quoted = [*rows, *arrival.reworded.values()], QUOTED_ID_IN_HISTORY
        for at, field in enumerate(table.fields):
            values = (row[at] for row in rows)
            if isinstance(field, JSONField):
                claims["id"].update(*(quoted.findall(text) for text in values if text))
            elif isinstance(field, CharField) and field.unique:
                claims[field.name].update(values)
            elif isinstance(field, CharField) and field.max_length == ID_LENGTH:
                claims["id"].update(values)
    return claims


def _check_games(arrival: Arrival) -> None:
    file, hands = arrival.file, defaultdict(list)
    for game_id, *hand in zip(
        *(file.column(Hand, name) for name in ("game_id", "number", "data")), strict=True
    ):
        hands[game_id].append(hand)
    for game in file.objects(Game):
        if game.pk in arrival.touched:
            with refusing(f"game {game.pk}"):
                _replay(game, [json.loads(data) for _, data in sorted(hands[game.pk])])


def _replay(game: Game, hands: list[Any]) -> None:
    rules = stored_rules(game.rules)
    sheet = Scored(game, tuple(parse_hand(rules, data) for data in hands)).sheet
    require(len(game.side_names) == len(game.scores) == len(sheet.scores))
    require(all(type(score) is int for score in game.scores))
    require(all(isinstance(name, str) for side in game.sides for name in side["players"]))
    require((game.winner or 0) < rules.sides and (game.finished_at or not game.finished))
