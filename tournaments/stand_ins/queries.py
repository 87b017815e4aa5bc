"""Who may stand in for whom, and how many stand-ins an entry has had."""

from collections import Counter
from typing import NamedTuple

from scorekeeper.errors import InvalidError, or_not_found
from scorekeeper.models import Player
from scorekeeper.names import a_to_z
from scorekeeper.wording import bidi_safe, listed
from tournaments.engine.namesakes import Meaning, Mention
from tournaments.engine.results import DONE
from tournaments.entries.queries.identifying import identify_one
from tournaments.models import Entry, Match
from tournaments.players.queries.directory import Directory
from tournaments.running.queries.matches import MatchCard, match_cards
from tournaments.running.queries.seats import sittings
from tournaments.running.queries.snapshot import Snapshot


class Allowance(NamedTuple):
    """An entry's stand-ins in one stage. `most` is None where there is no cap."""

    used: int
    most: int | None

    @property
    def spent(self) -> bool:
        return self.most is not None and self.used >= self.most


def tournament_of(match_id: str) -> str:
    return or_not_found(Match.objects.filter(pk=match_id).first()).tournament_id


def find_card(snapshot: Snapshot, match_id: str) -> MatchCard:
    found = (card for card in match_cards(snapshot) if card.id == match_id)
    return or_not_found(next(found, None), "That match has not been published.")


def is_over(card: MatchCard) -> bool:
    return card.status in (*DONE, "held")


def has_seats(card: MatchCard) -> bool:
    """Whether two known sides are to play it, or have played some of it."""
    if not is_over(card):
        return all(side.entries for side in card.sides)
    return card.status != "void" and any(game.result.played_out for game in card.games)


def matches_of(snapshot: Snapshot, entry_id: str) -> list[MatchCard]:
    """Those in which the entry can have a stand-in."""
    return [card for card in match_cards(snapshot) if entry_id in card.entries and has_seats(card)]


def names_its_own(snapshot: Snapshot, card: MatchCard) -> bool:
    """Whether a team may name a stand-in for the match by its own link."""
    expected = snapshot.stages[card.stage - 1].expects_stand_ins
    return expected and has_seats(card) and not is_over(card)


def has_played(card: MatchCard, first_game: int) -> bool:
    """Whether a stand-in has played a hand or has a result, even one that is not confirmed."""
    return any(game.hands_played or game.ended_by for game in card.games[first_game - 1 :])


def allowances(snapshot: Snapshot, stage: int) -> dict[str, Allowance]:
    """By entry id. A stand-in for a match that was never played is not counted."""
    used = Counter(
        stand_in.entry
        for card in match_cards(snapshot)
        if card.stage == stage and has_seats(card)
        for stand_in in card.stand_ins
    )
    most = snapshot.stages[stage - 1].max_stand_ins
    return {entry: Allowance(used[entry], most) for entry in snapshot.entries}


def allowances_by_name(
    snapshot: Snapshot, card: MatchCard | None
) -> list[tuple[str, str, Allowance]]:
    """The id, name and allowance of each entry in the match, or else in the present stage."""
    stage, names = snapshot.state.current_stage, snapshot.names
    allowed = allowances(snapshot, card.stage if card else stage.number)
    entries = sorted(card.entries if card else stage.members, key=lambda pk: a_to_z(names[pk]))
    return [(entry, names[entry], allowed[entry]) for entry in entries]


def players_in(snapshot: Snapshot, card: MatchCard) -> dict[str, list[Player]]:
    """By entry id: its own players or, once the match is over, whoever sat for it."""
    if not is_over(card):
        return {entry: snapshot.entries[entry].players for entry in card.entries}
    found: dict[str, list[Player]] = {entry: [] for entry in card.entries}
    for sitting in sittings(snapshot):
        if sitting.game in card.games:
            found[sitting.entry] += (seat.player for seat in sitting.seats)
    for stand_in in snapshot.stand_ins.get(card.id, ()):
        found[stand_in.entry_id].append(stand_in.out)
    visitors = {stand_in.player for stand_in in snapshot.stand_ins.get(card.id, ())}
    return {e: [p for p in dict.fromkeys(own) if p not in visitors] for e, own in found.items()}


class Place:
    """One player's place in a match. `out` is any name that they have had, or their id."""

    def __init__(self, snapshot: Snapshot, card: MatchCard, entry: Entry, out: str) -> None:
        self.entry = entry
        self.tournament = snapshot.tournament
        self.directory = Directory(snapshot.tournament.club_id)
        players, stand_ins = players_in(snapshot, card), snapshot.stand_ins.get(card.id, [])
        self.out = self._find(players[entry.pk], out)
        self.stand_in = next(
            (each for each in stand_ins if (each.entry_id, each.out) == (entry.pk, self.out)), None
        )
        self.side = int(entry.pk in card.sides[1].entries)
        ours = (player for each in card.sides[self.side].entries for player in players[each])
        self.partner = next((player.name for player in ours if player != self.out), "")
        self.in_the_match = {player.pk for own in players.values() for player in own}
        self.in_the_match.update(each.player_id for each in stand_ins if each != self.stand_in)

    def meaning(self, name: str) -> Meaning:
        """Who is meant by a stand-in's name. It is nobody who is in the match already."""
        mention = Mention(name, self.partner, self.entry.name)
        return identify_one(self.tournament, self.directory, mention, self.in_the_match)

    def _find(self, players: list[Player], out: str) -> Player:
        team, called = bidi_safe(str(self.entry)), self.directory.called(out)
        if not players:
            raise InvalidError(f"{team} has no named players. The desk can name them.", "out")
        match [player for player in players if player.pk == out or player in called]:
            case [player]:
                return player
            case []:
                names = listed([bidi_safe(str(player)) for player in players], "or")
                raise InvalidError(f"Only {names} can be out for {team} in this match.", "out")
        raise InvalidError("Both partners have that name, so give the player’s id.", "out")
