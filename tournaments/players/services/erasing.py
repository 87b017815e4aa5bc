"""Taking a player's name out of free text: team names, the history, notes and stored messages."""

import json
import re
from collections.abc import Callable, Collection, Iterable
from typing import Any, TypeVar

from django.db.models import Model, Q, QuerySet

from scorekeeper import bulk
from scorekeeper.games.services.versions import update_games
from scorekeeper.ids import IdConverter
from scorekeeper.models import Call, Delivery, Event, Game, Hand, Seat, StoredAnswer
from scorekeeper.names import any_spelling, folded
from scorekeeper.writing import club_lock
from tournaments.models import Entry, Match, Payment, Renaming, Tournament
from tournaments.players.queries.directory import entries_of

M = TypeVar("M", bound=Model)

QUOTED_ID = re.compile(f'"({IdConverter.regex})"')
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
        for pk, *old in rows.values_list("pk", *fields):
            if (new := self.erased(old)) != old:
                cut = [v[:most] if most else v for v, most in zip(new, limits, strict=True)]
                changed[pk] = dict(zip(fields, cut, strict=True))
        bulk.update(model, changed)
        return list(changed)

    def erased_body(self, body: str) -> str:
        old = json.loads(body)
        new = self.erased(old, is_words=False)
        return body if new == old else json.dumps(new, separators=(",", ":"))

    def erase_bodies(self, rows: QuerySet[Any]) -> None:
        bodies = rows.values_list("pk", "body")
        bulk.update(rows.model, {pk: {"body": self.erased_body(body)} for pk, body in bodies})


class Erasure:
    """Puts an anonymised player's new name for their old ones, wherever those mean them."""

    def __init__(self, renaming: Renaming) -> None:
        self.player, self.club = renaming.player, renaming.player.club
        names, self.played_in = renaming.erased_names, set(renaming.played_in)
        # Anything can be typed as a contact, another player's name too.
        addresses = [
            each
            for each in renaming.erased_contacts
            if "@" in each or sum(map(str.isdigit, each)) >= 7
        ]
        replacements = dict.fromkeys(addresses, "") | dict.fromkeys(names, self.player.name)
        everyone = dict(self.club.players.values_list("pk", "name"))
        self.eraser = Eraser(replacements, everyone.values())
        everyone.pop(self.player.pk, None)
        alike = set(map(folded, names))
        self.namesakes = [pk for pk, name in everyone.items() if folded(name) in alike]
        seats = Seat.objects.filter(player__in=self.namesakes)
        self.only_theirs = {
            *entries_of(self.namesakes).values_list("tournament", flat=True),
            *seats.values_list("game__parent", flat=True),
        } - self.played_in
        # Where they did not play, one word such as "King" is unlikely to mean them.
        self.is_one_word = all(" " not in name for name in names)
        if self.is_one_word:
            self.only_theirs |= {*self.club.tournaments.values_list("pk", flat=True)}
            self.only_theirs -= self.played_in

    def in_tournaments(self, ids: Collection[str]) -> set[str]:
        """Returns the ids of those that changed.

        Call it under the club's lock, once their entries and games have the new name.
        """
        erase, ours = self.eraser.erase, set(ids) - self.only_theirs
        entries = Entry.objects.filter(tournament__in=ours if self.is_one_word else ids)
        theirs = Q(player__in=self.namesakes) | Q(partner__in=self.namesakes)
        renamed = erase(entries.exclude(theirs), "name")
        games = self._in_games(Game.objects.filter(parent__in=ours))
        erase(Payment.objects.filter(tournament__in=ours), "note")
        erase(Tournament.objects.filter(pk__in=ours), "description", "announcement")
        at_their_home = erase(Match.objects.filter(tournament__in=ours).exclude(venue=""), "venue")
        self._in_history(Event.objects.filter(parent__in=ours))
        return {
            *Entry.objects.filter(pk__in=renamed).values_list("tournament", flat=True),
            *games.values_list("parent", flat=True),
            *Match.objects.filter(pk__in=at_their_home).values_list("tournament", flat=True),
        }

    def outside_tournaments(self) -> None:
        """In the club's own games, history and recipes, and in stored messages."""
        club = self.club
        games = club.games.filter(parent="")
        self._in_steps(Game, games.values_list("pk", flat=True), self._in_games)
        events = club.events.exclude(parent__in=club.tournaments.values("pk"))
        self._in_steps(Event, events.values_list("pk", flat=True), self._in_history)
        with club_lock(club.pk):
            self.eraser.erase(club.recipes.all(), "summary", "settings")

        history = club.events.exclude(parent__in=self.only_theirs)
        ours = {self.player.pk, *history.values_list("subject", flat=True).distinct()}
        ours.update(club.games.exclude(parent__in=self.only_theirs).values_list("pk", flat=True))
        ours.difference_update(self.namesakes)
        self._in_bodies(StoredAnswer.objects.all(), ours)
        self._in_bodies(Delivery.objects.filter(webhook__club=club), ours)

    def _in_games(self, games: QuerySet[Game]) -> QuerySet[Game]:
        """Returns those that changed."""
        erase, named = self.eraser.erase, games
        if self.namesakes:
            # A game outside any event has only names, so there is no telling whose they are.
            named = games.exclude(seats__player__in=self.namesakes).exclude(parent="")
        ruled = erase(Hand.objects.filter(game__in=games, data__has_key="adjustments"), "data")
        ids = erase(named, "sides") + erase(games.exclude(announcement=""), "announcement")
        ids += Hand.objects.filter(pk__in=ruled).values_list("game", flat=True)
        update_games(changed := Game.objects.filter(pk__in=ids))
        erase(Call.objects.filter(game__in=games), "note", "sent")
        return changed

    def _in_history(self, events: QuerySet[Event]) -> None:
        # Most of the history is hands, and most hands hold no words.
        wordless = Q(kind="hand.recorded", reason="") & ~Q(after__has_key="adjustments")
        worded = events.exclude(subject__in=self.namesakes).exclude(wordless)
        self.eraser.erase(worded, "summary", "names", "reason", "before", "after")

    def _in_bodies(self, rows: QuerySet[Any], ids: set[str]) -> None:
        """Stored JSON that holds any of `ids`. Deleting an answer would let its retry land."""
        bodies = rows.values_list("pk", "body").iterator()
        naming_them = (
            pk
            for pk, body in bodies
            if not ids.isdisjoint(QUOTED_ID.findall(body)) and self.eraser.erased_body(body) != body
        )
        self._in_steps(rows.model, naming_them, self.eraser.erase_bodies)

    def _in_steps(
        self, model: type[M], ids: Iterable[Any], erase: Callable[[QuerySet[M]], object]
    ) -> None:
        for some in bulk.in_steps(list(ids)):
            with club_lock(self.club.pk):
                erase(model._default_manager.filter(pk__in=some))
