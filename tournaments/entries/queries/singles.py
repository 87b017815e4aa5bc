"""Who is still without a partner in an event for teams."""

from dataclasses import dataclass, field

from tournaments.models import Tournament
from tournaments.running.queries.snapshot import takes_individuals


@dataclass(frozen=True)
class Waiting:
    """Names by entry id, of entries that have no partner and are not in the draw."""

    singles: dict[str, str] = field(default_factory=dict)
    # Entered with no players. Most are whole teams, but a person's name may be typed so too.
    bare_names: dict[str, str] = field(default_factory=dict)
    may_pair: bool = False


def waiting_for_partners(tournament: Tournament) -> Waiting:
    if takes_individuals(tournament):
        return Waiting()
    alone = tournament.entries.filter(partner=None, withdrawn=False)
    waiting = alone.filter(waiting=False) if tournament.is_draft else alone.filter(checked_in=False)
    singles = dict(waiting.exclude(player=None).values_list("pk", "name"))
    bare_names = dict(waiting.filter(player=None).values_list("pk", "name"))
    # Where no entry names its players, every name is a team's.
    names_players = tournament.entries.exclude(player=None).exists()
    return Waiting(singles, bare_names, names_players and len(singles) + len(bare_names) > 1)
