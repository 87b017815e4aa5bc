"""Taking a player's name out of free text: team names, the history, notes and stored messages."""

import json
import re
from collections.abc import Collection
from typing import Any

from django.db.models import Model, Q, QuerySet

from scorekeeper.games.services.versions import update_games
from scorekeeper.ids import IdConverter
from scorekeeper.models import Call, Delivery, Game, Hand, Player, StoredAnswer
from scorekeeper.names import any_spelling, folded
from tournaments.models import Entry, Match, Payment

# Only JSON under these keys is words. A player called Nil must not change anybody's bid.
WORDS = frozenset(
    {"name", "names", "players", "champions", "contact", "samples", "reason", "note", "in", "out"}
    | {"summary", "text", "detail", "effects", "warnings", "description", "announcement"}
    | {"venue"}
)


class Eraser:
    def __init__(self, replacements: dict[str, str], spared: Collection[str]) -> None:
        """Longer names are tried first, so erasing Ann leaves a `spared` Ann Lee whole."""
        self.replacements = {folded(old): new for old, new in replacements.items()}
        longer = [name for name in spared if any(old in folded(name) for old in self.replacements)]
        names = sorted({*replacements, *longer}, key=len, reverse=True)
        self.pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(any_spelling, names))})(?!\w)", re.I)

    def erased(self, value: Any, is_words: bool = True) -> Any:
        if isinstance(value, dict):
            return {key: self.erased(each, key in WORDS) for key, each in value.items()}
        if isinstance(value, list):
            return [self.erased(each, is_words) for each in value]
        if isinstance(value, str) and is_words:
            return self.pattern.sub(lambda m: self.replacements.get(folded(m[0]), m[0]), value)
        return value

    def erase(self, rows: QuerySet[Any], *fields: str) -> list[Any]:
        """Returns the ids of the rows that changed."""
        model: type[Model] = rows.model
        limits = [getattr(model._meta.get_field(name), "max_length", None) for name in fields]
        changed = {}
        for pk, *old in rows.values_list("pk", *fields).iterator():
            if (new := self.erased(old)) != old:
                changed[pk] = [v[:most] if most else v for v, most in zip(new, limits, strict=True)]
        for pk, new in changed.items():
            model._default_manager.filter(pk=pk).update(**dict(zip(fields, new, strict=True)))
        return list(changed)


def erase_mentions(
    player: Player, names: Collection[str], contacts: Collection[str], played_in: Collection[str]
) -> set[str]:
    """Put the player's new name for `names`. Returns the ids of the tournaments that changed.

    Call it under the club's lock, once entries and seats have the new name.
    """
    club = player.club
    # Anything can be typed as a contact, another player's name too.
    addresses = [each for each in contacts if "@" in each or sum(map(str.isdigit, each)) >= 7]
    replacements = dict.fromkeys(addresses, "") | dict.fromkeys(names, player.name)
    eraser = Eraser(replacements, list(club.players.values_list("name", flat=True)))
    alike = set(map(folded, names))
    others = club.players.exclude(pk=player.pk).values_list("pk", "name")
    namesakes = [pk for pk, name in others if folded(name) in alike]
    theirs = Q(player__in=namesakes) | Q(partner__in=namesakes)
    only_theirs = {
        *Entry.objects.filter(theirs).values_list("tournament", flat=True),
        *Game.objects.filter(seats__player__in=namesakes).values_list("parent", flat=True),
    }.difference(played_in)

    entries = Entry.objects.filter(tournament__club=club).exclude(theirs)
    # Where they did not play, one word such as "King" is unlikely to mean them.
    if all(" " not in name for name in names):
        only_theirs.update(club.tournaments.exclude(pk__in=played_in).values_list("pk", flat=True))
        entries = entries.filter(tournament__in=played_in)
    games = club.games.exclude(parent__in=only_theirs)
    # A game outside any event has only names, so there is no telling whose they are.
    named_games = games.exclude(seats__player__in=namesakes)
    named_games = named_games.exclude(parent="") if namesakes else named_games
    ruled = Hand.objects.filter(game__in=games, data__has_key="adjustments")
    history = club.events.exclude(parent__in=only_theirs).exclude(subject__in=namesakes)
    # Most of the history is hands, and most hands hold no words.
    wordless = Q(kind="hand.recorded", reason="") & ~Q(after__has_key="adjustments")

    renamed = eraser.erase(entries, "name")
    changed = eraser.erase(named_games, "sides") + eraser.erase(games, "announcement")
    changed += Hand.objects.filter(pk__in=eraser.erase(ruled, "data")).values_list(
        "game", flat=True
    )
    update_games(Game.objects.filter(pk__in=changed))
    eraser.erase(Call.objects.filter(game__in=games), "note", "sent")
    eraser.erase(
        Payment.objects.filter(tournament__club=club).exclude(tournament__in=only_theirs), "note"
    )
    eraser.erase(club.tournaments.exclude(pk__in=only_theirs), "description", "announcement")
    eraser.erase(club.recipes.all(), "summary", "settings")
    matches = Match.objects.filter(tournament__club=club).exclude(tournament__in=only_theirs)
    at_their_home = eraser.erase(matches.exclude(venue=""), "venue")
    eraser.erase(history.exclude(wordless), "summary", "names", "reason", "before", "after")

    ours = {player.pk, *history.values_list("subject", flat=True).distinct()}
    ours.update(games.values_list("pk", flat=True))
    _erase_bodies(eraser, StoredAnswer.objects.all(), ours)
    _erase_bodies(eraser, Delivery.objects.filter(webhook__club=club), ours)
    return {
        *Entry.objects.filter(pk__in=renamed).values_list("tournament", flat=True),
        *Game.objects.filter(pk__in=changed).values_list("parent", flat=True),
        *matches.filter(pk__in=at_their_home).values_list("tournament", flat=True),
    }


def _erase_bodies(eraser: Eraser, rows: QuerySet[Any], ids: set[str]) -> None:
    """Stored JSON that holds any of `ids`. Deleting an answer instead would let its retry land."""
    quoted_id = re.compile(f'"({IdConverter.regex})"')
    changed = {}
    for pk, body in rows.values_list("pk", "body").iterator():
        if not ids.isdisjoint(quoted_id.findall(body)):
            old = json.loads(body)
            if (new := eraser.erased(old, is_words=False)) != old:
                changed[pk] = json.dumps(new, separators=(",", ":"))
    for pk, body in changed.items():
        rows.filter(pk=pk).update(body=body)
