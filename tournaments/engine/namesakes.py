"""Which of the club's players each typed name means. The order of the names never matters."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from scorekeeper.names import folded, spelling

# How many of the signs in `_fits` come from earlier events.
SIGNS_FROM_THE_PAST = 4


@dataclass(frozen=True)
class Candidate:
    """A player who has or had the name, and their past. The sets hold folded text."""

    id: str
    name: str
    partners: set[str] = field(default_factory=set)
    teams: set[str] = field(default_factory=set)
    # Phone numbers, addresses and external ids.
    contacts: set[str] = field(default_factory=set)
    # Those beside whom they sat, whether or not the two entered together.
    sat_with: set[str] = field(default_factory=set)


class Mention(NamedTuple):
    """A name in an entry, with whatever else the entry says."""

    name: str
    partner: str = ""
    team: str = ""
    contacts: tuple[str, ...] = ()
    # The player that it has meant so far, if it is already entered.
    holds: str = ""


class Meaning(NamedTuple):
    """`player` is None for somebody new."""

    player: str | None
    guessed: bool = False


def meanings(
    mentions: Sequence[Mention], candidates: Sequence[Sequence[Candidate]], taken: Collection[str]
) -> list[Meaning]:
    """`candidates` has each mention's, oldest first. Nobody is meant twice, nor if `taken`."""
    fits = list(map(_fits, mentions, candidates))
    by_content = sorted(range(len(mentions)), key=lambda at: mentions[at])
    pairs = [(at, player) for at in by_content for player in fits[at] if player not in taken]
    pairs.sort(key=lambda pair: fits[pair[0]][pair[1]], reverse=True)

    meant: dict[int, str] = {}
    # The mentions that wanted each player when their turn came. The first one got them.
    wanting: dict[str, list[int]] = defaultdict(list)
    for at, player in pairs:
        if at not in meant:
            if not wanting[player]:
                meant[at] = player
            wanting[player].append(at)

    def meaning(at: int) -> Meaning:
        if (player := meant.get(at)) is None:
            return Meaning(None, guessed=bool(fits[at]))
        rivals = [fit for other, fit in fits[at].items() if other != player]
        rivals += [fits[other][player] for other in wanting[player][1:]]
        return Meaning(player, guessed=any(fit >= fits[at][player] for fit in rivals))

    return list(map(meaning, range(len(mentions))))


def pointed_to(mention: Mention, candidates: Sequence[Candidate]) -> set[str]:
    """The ids of the candidates whose past fits the mention."""
    return {id for id, fit in _fits(mention, candidates).items() if any(fit[:SIGNS_FROM_THE_PAST])}


def _fits(mention: Mention, candidates: Sequence[Candidate]) -> dict[str, tuple[bool, ...]]:
    """By id, the signs that each candidate is who is meant, strongest first."""
    name, partner, team = map(folded, (mention.name, mention.partner, mention.team))
    contacts, spelt = set(map(folded, mention.contacts)), spelling(mention.name)
    return {
        candidate.id: (
            partner in candidate.partners,
            team in candidate.teams,
            not contacts.isdisjoint(candidate.contacts),
            partner in candidate.sat_with,
            mention.holds == candidate.id,
            name == folded(candidate.name),
            spelt == spelling(candidate.name),
        )
        for candidate in candidates
    }
