"""Who takes a qualifier's places, and who is passed over. Nothing is saved."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal

from scorekeeper.models import Player
from scorekeeper.names import folded
from scorekeeper.wording import bidi_safe
from tournaments.models import Entry, Qualification, Qualifier, Tournament
from tournaments.qualifiers.queries.finishers import Finisher, finishers_of
from tournaments.running.queries.snapshot import takes_individuals


class Line(NamedTuple):
    finisher: Finisher
    # Why it is not taken. Empty if it is.
    passed_over: str = ""
    # For an event of single players: those of its players who have no entry yet.
    newcomers: Collection[Player] = ()
    # Its own entries on the waitlist, which move up.
    waiting: Collection[Entry] = ()


@dataclass
class Choice:
    qualifier: Qualifier
    places: int
    # Best first, as far as the last who is taken.
    lines: list[Line] = field(default_factory=list)
    # The first who is left out, if it is level with the last who is taken.
    rival: Finisher | None = None
    entries: list[Entry] = field(default_factory=list)

    @property
    def taken(self) -> list[Line]:
        return [line for line in self.lines if not line.passed_over]

    @property
    def unfilled(self) -> int:
        return self.places - len(self.taken)

    @property
    def decided(self) -> str:
        """What sets level finishers apart."""
        return "in A to Z order alone" if self.qualifier.season_id else "on seeding alone"

    @property
    def tie(self) -> str:
        if self.rival is None:
            return ""
        last = self.taken[-1].finisher
        shared = last.place == self.rival.place
        why = f"share {ordinal(last.place)} place" if shared else "are level on every tie-break"
        ahead, behind = bidi_safe(last.name), bidi_safe(self.rival.name)
        return f"{ahead} qualifies ahead of {behind} {self.decided}: they {why}."


def choose(qualifier: Qualifier, places: int, without: Collection[str] = ()) -> Choice:
    """Go down the source's standings until so many places are filled.

    `without` is the ids of finishers whom the director passes over. One that has left the source
    holds no place there, so it does not count towards `skip`.
    """
    assert qualifier.source
    entered, choice = _Entered(qualifier.tournament), Choice(qualifier, places)
    holders, to_skip = _holders(qualifier), qualifier.skip
    for finisher in finishers_of(qualifier.source, entered.individuals):
        if to_skip:
            to_skip -= not finisher.left
        elif finisher.id not in holders:
            line = _line(finisher, entered, without)
            if choice.unfilled:
                choice.lines.append(line)
                if not line.passed_over:
                    entered.expect(finisher)
            elif not line.passed_over:
                level = finisher.levels & choice.taken[-1].finisher.levels
                choice.rival = finisher if level else None
                break
    return choice


def _holders(qualifier: Qualifier) -> set[str]:
    """Finishers who have been given a place from this source, whoever now plays for them."""
    earned = Qualification.objects.filter(
        qualifier__tournament=qualifier.tournament,
        qualifier__event=qualifier.event,
        qualifier__season=qualifier.season,
    )
    return set(earned.values_list("finisher", flat=True))


def _line(finisher: Finisher, entered: "_Entered", without: Collection[str]) -> Line:
    if finisher.left:
        return Line(finisher, "Withdrew there")
    ids = {finisher.id, *(each.pk for each in (*finisher.entries, *finisher.players))}
    if not ids.isdisjoint(without):
        return Line(finisher, "Passed over by you")
    own = entered.own_entry(finisher)
    if own and not own.waiting:
        return Line(finisher, "Has withdrawn" if own.withdrawn else "Already in")
    newcomers = [player for player in finisher.players if player not in entered.playing]
    if entered.individuals and finisher.players and not own:
        return _one_by_one(finisher, newcomers, entered)
    for player in (player for player in finisher.players if player not in newcomers):
        entry, name = entered.playing[player], bidi_safe(str(player))
        within = "" if entry == str(player) else f", as {bidi_safe(entry)}"
        return Line(finisher, f"{name} is already in{within}")
    return Line(finisher, waiting=[own] if own else [])


def _one_by_one(finisher: Finisher, players: list[Player], entered: "_Entered") -> Line:
    """Partners are entered singly, and either may be on the waitlist already."""
    alone = {player: entered.by_players.get(frozenset([player])) for player in players}
    waiting = {player: entry for player, entry in alone.items() if entry and entry.waiting}
    newcomers = [player for player in players if player not in waiting]
    return Line(finisher, "" if players else "Already in", newcomers, list(waiting.values()))


class _Entered:
    """The tournament's entries. Players are matched by who they are, never by name."""

    def __init__(self, tournament: Tournament) -> None:
        self.individuals = takes_individuals(tournament)
        # Of two entries that match, the one with the better claim comes later and is kept.
        entries = tournament.entries.order_by("-withdrawn", "-waiting")
        entries = entries.select_related("player", "partner")
        self.by_players = {frozenset(entry.players): entry for entry in entries if entry.players}
        self.by_name = {folded(entry.name): entry for entry in entries}
        self.unnamed = {folded(entry.name): entry for entry in entries if not entry.players}
        # The name of the entry that each player has a place in.
        self.playing = {
            player: str(entry)
            for entry in entries
            if not (entry.withdrawn or entry.waiting)
            for player in entry.players
        }

    def own_entry(self, finisher: Finisher) -> Entry | None:
        """A team's name says who it is only where its players are not named."""
        if not finisher.players:
            return self.by_name.get(folded(finisher.name))
        same_players = self.by_players.get(frozenset(finisher.players))
        return same_players or self.unnamed.get(folded(finisher.name))

    def expect(self, finisher: Finisher) -> None:
        self.playing |= dict.fromkeys(finisher.players, finisher.name)
