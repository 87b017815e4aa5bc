"""Who the players of new or changed entries are. Nothing is saved."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import permutations, product
from typing import NamedTuple

from django.db.models import F

from scorekeeper.models import Player, Seat
from scorekeeper.names import folded, name_from, shown_name, spelling
from tournaments.engine.namesakes import Candidate, Meaning, Mention, meanings, pointed_to
from tournaments.models import Entry, NamesakeChoice, Tournament
from tournaments.players.queries.directory import Directory, entries_of

# In place of a player's id: somebody whom the club does not have yet.
NEW = "new"

# Which of the teams, and which of its players.
Spot = tuple[int, int]


class Team(NamedTuple):
    """An entry as typed. `chosen` may give each player an id or `NEW`, or be blank to find out."""

    name: str
    players: Sequence[str]
    contacts: tuple[str, ...] = ()
    chosen: Sequence[str] = ()

    def choice(self, position: int) -> str:
        return self.chosen[position] if position < len(self.chosen) else ""

    def mention(self, position: int, holds: str = "") -> Mention:
        partner = "".join(name for at, name in enumerate(self.players) if at != position)
        own_name = "" if folded(self.name) == folded(name_from(self.players)) else self.name
        return Mention(self.players[position], partner, own_name, self.contacts, holds)


class Identified(NamedTuple):
    # A team that repeats an earlier one of the same list is in `repeats` instead.
    meant: dict[Spot, Meaning]
    repeats: dict[Spot, Spot]
    # Entries whose player turns out to be a newcomer's, each with the position and who is left.
    displaced: list[tuple[Entry, int, Meaning]]


def identify(
    tournament: Tournament,
    directory: Directory,
    teams: Sequence[Team],
    changing: Entry | None = None,
) -> Identified:
    """With `changing`, the one team is what that entry is to become."""
    named = {player for team in teams for name in team.players for player in directory.called(name)}
    # Only they and their namesakes can be meant or displaced, so no other entry is read.
    alike = {other.pk for player in named for other in directory.called(player.name)}
    others = (tournament.entries.all() & entries_of(alike)).select_related("player", "partner")
    entered = [entry for entry in others if entry != changing] if alike else []
    meant, repeats = _settled(directory, teams, entered, changing)
    spots = [
        (at, position) for at, team in enumerate(teams) for position in range(len(team.players))
    ]
    open_spots = [spot for spot in spots if spot not in meant and spot not in repeats]
    mentions = [teams[at].mention(position) for at, position in open_spots]

    playing = [player.pk for entry in entered if not entry.withdrawn for player in entry.players]
    playing += [meaning.player for meaning in meant.values() if meaning.player]
    # Entries arrive in any order, so until the start a namesake may be claimed by a later one.
    in_once = {pk for pk, count in Counter(playing).items() if count == 1}
    candidates = _candidates(tournament, directory, mentions, in_once)
    movable = in_once & set().union(*map(pointed_to, mentions, candidates))
    holders = _holders(tournament, entered, movable) if movable and tournament.is_draft else []
    held = [_as_team(entry).mention(at, entry.players[at].pk) for entry, at in holders]

    found = meanings(
        mentions + held,
        candidates + _candidates(tournament, directory, held, in_once),
        taken=set(playing) - {mention.holds for mention in held},
    )
    meant.update(zip(open_spots, found, strict=False))
    displaced = [
        (entry, at, meaning)
        for (entry, at), meaning in zip(holders, found[len(mentions) :], strict=True)
        if meaning.player != entry.players[at].pk
    ]
    return Identified(meant, repeats, displaced)


def identify_one(
    tournament: Tournament, directory: Directory, mention: Mention, taken: Collection[str]
) -> Meaning:
    """Who is meant by a name that joins no entry, and so may be that of a player in another."""
    return meanings([mention], _candidates(tournament, directory, [mention], ()), taken)[0]


def staying(entry: Entry, names: Sequence[str]) -> list[Player | None]:
    """For each name, the player of the entry whom it still names."""
    left, found = entry.players, list[Player | None]()
    for name in names:
        same = (p for p in left if spelling(shown_name(p.name)) == spelling(shown_name(name)))
        found.append(player := next(same, None))
        left = [each for each in left if each != player]
    return found


def _settled(
    directory: Directory, teams: Sequence[Team], entered: Sequence[Entry], changing: Entry | None
) -> tuple[dict[Spot, Meaning], dict[Spot, Spot]]:
    """Players who were chosen, who stay in their entry, or whose team is a repeat."""
    pairs = {
        names: players
        for entry in entered
        if len(entry.players) == 2
        for players in (entry.players[::-1], entry.players)
        for names in product(*(directory.names[player.pk] for player in players))
    }
    meant, repeats, listed = {}, {}, dict[tuple[object, ...], list[Spot]]()
    for at, team in enumerate(teams):
        stay = staying(changing, team.players) if changing else [None] * len(team.players)
        same_pair = pairs.get(tuple(map(folded, team.players)), [None] * len(team.players))
        # A former name and today's are the same, if they mean the same players.
        who = tuple(tuple(directory.called(name)) or folded(name) for name in team.players)
        earlier = listed.get(who)
        for position, known in enumerate(zip(stay, same_pair, strict=True)):
            if choice := team.choice(position):
                meant[at, position] = Meaning(None if choice == NEW else choice)
            elif player := known[0] or known[1]:
                meant[at, position] = Meaning(player.pk)
            elif earlier:
                repeats[at, position] = earlier[position]
        if len(who) == 2 and not earlier:
            listed |= {who[::-1]: [(at, 1), (at, 0)], who: [(at, 0), (at, 1)]}
    return meant, repeats


def _holders(
    tournament: Tournament, entered: Sequence[Entry], player_ids: Collection[str]
) -> list[tuple[Entry, int]]:
    """Where those players are entered, unless the director put them there."""
    chosen = NamesakeChoice.objects.filter(entry__tournament=tournament, guessed=False)
    fixed = set(chosen.values_list("entry", "player"))
    return [
        (entry, position)
        for entry in entered
        for position, player in enumerate(entry.players)
        if player.pk in player_ids and not entry.withdrawn and (entry.pk, player.pk) not in fixed
    ]


def _as_team(entry: Entry) -> Team:
    return Team(entry.name, entry.player_names, (entry.contact, entry.external_id))


def _candidates(
    tournament: Tournament,
    directory: Directory,
    mentions: Sequence[Mention],
    entered: Collection[str],
) -> list[list[Candidate]]:
    """Each mention's. The past is read only for players whom there is a choice about."""
    called = [directory.called(mention.name) for mention in mentions]
    found = {player.pk: Candidate(player.pk, player.name) for each in called for player in each}
    counts = Counter([*entered, *(player.pk for each in called for player in each)])
    contested = {p.pk for each in called for p in each if len(each) > 1 or counts[p.pk] > 1}
    candidates = [[found[player.pk] for player in each] for each in called]
    if not contested:
        return candidates

    for entry in entries_of(contested).exclude(tournament=tournament):
        for own, other in permutations((entry.player_id, entry.partner_id)):
            if own and own in contested:
                found[own].partners.update(directory.names.get(other or "", ()))
                found[own].teams.update(_folded([entry.name]))
                found[own].contacts.update(_folded([entry.contact, entry.external_id]))
    beside = Seat.objects.filter(player__in=contested, game__seats__side=F("side"))
    for own, other in beside.values_list("player", "game__seats__player").distinct():
        if other != own:
            found[own].sat_with.update(directory.names.get(other, ()))
    return candidates


def _folded(texts: Iterable[str]) -> Iterable[str]:
    return filter(None, map(folded, texts))
