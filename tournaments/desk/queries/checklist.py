"""The desk before the start."""

from scorekeeper.errors import InvalidError, OverQuotaError
from scorekeeper.rulebook.stored import stored_rules
from scorekeeper.rulebook.summary import summary
from tournaments.desk.queries.desk import entry_doubts
from tournaments.engine.estimates.length import assumptions
from tournaments.models import Tournament
from tournaments.money.queries.warnings import money_warnings
from tournaments.running.queries.nights import league_nights
from tournaments.running.queries.snapshot import takes_individuals
from tournaments.set_up.queries import check_room_to_start, estimate_length


def read_checklist(tournament: Tournament) -> dict[str, object]:
    """What "desk/checklist.html" shows. `fault` says why the tournament could not start."""
    stages = list(tournament.stages.all())
    entered = tournament.entries.filter(withdrawn=False, waiting=False)
    count, fault, estimate = entered.filter(checked_in=True).count(), "", None
    try:
        estimate = estimate_length(tournament, count)
        check_room_to_start(tournament, estimate.matches)
    except (InvalidError, OverQuotaError) as error:
        fault = error.message
    rules = stored_rules(tournament.rules)
    singles = entered.filter(checked_in=True, partner=None).exclude(player=None)
    return {
        "stages": stages,
        "count": count,
        "absent": entered.count() - count,
        "waiting": tournament.entries.filter(waiting=True).count(),
        "singles": [] if takes_individuals(tournament, stages[0]) else singles,
        "fault": fault,
        "estimate": estimate,
        "nights": league_nights(tournament, stages),
        "doubts": entry_doubts(tournament),
        "money_warnings": money_warnings(tournament),
        "rules": summary(rules),
        "assumptions": assumptions(rules),
    }
