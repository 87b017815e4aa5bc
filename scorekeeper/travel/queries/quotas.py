"""Holding a club's file to the quotas that its club has here, or would have."""

from typing import Any

from scorekeeper import quotas
from scorekeeper.access.actors import Actor
from scorekeeper.models import Club, Game, Player, RuleSet
from scorekeeper.signals import counting_arrival
from scorekeeper.travel.queries.arrivals import Arrival


def check_quotas(actor: Actor, arrival: Arrival) -> None:
    """A club can always come back as large as it left, or a tenth over as an event in play may."""
    stored, file, holder = arrival.stored, arrival.file, arrival.stored or actor.user
    if actor.trusted or not (holder and holder.has_quotas):
        return
    if stored is None:
        quotas.CLUBS.check(Club(made_by=actor.maker_id, has_quotas=True))
    totals = [
        (quotas.RULE_SETS, len(file.rows[RuleSet])),
        (quotas.GAMES, list(file.column(Game, "parent")).count("")),
        (quotas.PLAYERS, len(file.rows[Player])),
    ]
    answers: list[tuple[Any, Any]] = counting_arrival.send(Club, arrival=arrival)
    totals += (pair for _, pairs in answers for pair in pairs)
    for quota, total in totals:
        if total > (quota.used(stored) if stored else 0):
            quota.check_total(total, in_play=True)
