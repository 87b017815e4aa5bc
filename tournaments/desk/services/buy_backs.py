"""Taking the answers to offers to buy back."""

from scorekeeper.access.actors import Actor
from scorekeeper.models import Role
from scorekeeper.writing import record
from tournaments.engine.planning import buy_backs
from tournaments.engine.planning.buy_backs import Offer
from tournaments.engine.planning.plan import plan
from tournaments.engine.planning.state import TournamentState
from tournaments.engine.results import BuyBack
from tournaments.models import Entry, Tournament
from tournaments.running.queries.snapshot import Snapshot, find_entry
from tournaments.running.services.advancing import directed, replan


@directed(Role.SCORER)
def answer(actor: Actor, tournament: Tournament, entry_id: str, status: BuyBack) -> Entry:
    """Answer the entry's offer, or with "offered" take its answer back. A repeat does nothing."""

    def answered(now: Snapshot) -> TournamentState:
        # Planned first, so that a loss which the job has not yet reached counts.
        state = plan(now.state)
        offer = buy_backs.latest_offer(state, entry_id)
        if offer.status == status:
            return state
        _record(actor, now, offer, status)
        return buy_backs.answer(state, [offer], status)

    entry = find_entry(tournament, entry_id)
    replan(tournament, answered)
    return entry


@directed()
def decline_all(actor: Actor, tournament: Tournament) -> None:
    """Decline every offer that is open now."""

    def declined(now: Snapshot) -> TournamentState:
        state = plan(now.state)
        offers = [offer for offer in buy_backs.offers(state) if offer.status == "offered"]
        for offer in offers:
            _record(actor, now, offer, "declined")
        return buy_backs.answer(state, offers, "declined")

    replan(tournament, declined)


def _record(actor: Actor, now: Snapshot, offer: Offer, status: BuyBack) -> None:
    record(
        actor,
        now.tournament,
        f"entry.buy_back:{'taken_back' if status == 'offered' else status}",
        now.name(offer.side),
        subject=offer.side[0],
        before={"stage": offer.stage, "buy_back": offer.status},
        after={"stage": offer.stage, "buy_back": status},
    )
