"""What each entry has to pay, and has paid. For staff and the entry itself only."""

from collections import Counter, defaultdict
from datetime import datetime

from django.db.models import Sum

from scorekeeper.names import folded
from scorekeeper.wording import bidi_safe
from tournaments.engine.money.books import Account
from tournaments.engine.money.contests import left_without_playing
from tournaments.engine.planning.buy_backs import offers
from tournaments.models import Entry, Tournament
from tournaments.money.amounts import show_amount
from tournaments.running.queries.snapshot import Snapshot, read_snapshot, takes_individuals

FEES = ""


def read_accounts(snapshot: Snapshot) -> dict[str, Account]:
    """By entry id, in seed order. From the start, one that is not in the draw takes no part."""
    tournament, out = snapshot.tournament, left_without_playing(snapshot.state)
    individuals = takes_individuals(tournament, snapshot.stages[0])
    buy_backs = _buy_back_fees(snapshot)
    paid: dict[str | None, Counter[str]] = defaultdict(Counter)
    for entry_id, pot, total in tournament.payments.values_list("entry", "pot").annotate(
        total=Sum("amount")
    ):
        paid[entry_id][pot] = total
    return {
        id: Account(
            entry=id,
            name=snapshot.names[id],
            price=_fee(tournament, entry, individuals) + buy_backs[id],
            paid=paid[id].pop(FEES, 0),
            in_pots=paid[id],
            division=folded(entry.division),
            taking_part=(entry.checked_in or tournament.is_draft)
            and not (entry.waiting or id in out),
        )
        for id, entry in snapshot.entries.items()
    }


def account_of(tournament: Tournament, entry_id: str) -> Account:
    return read_accounts(read_snapshot(tournament))[entry_id]


def unpaid_for_the_draw(tournament: Tournament) -> list[Account]:
    """Those who have checked in, but whom `paid_only` would leave out."""
    if not tournament.paid_only:
        return []
    snapshot = read_snapshot(tournament)
    accounts = read_accounts(snapshot)
    return [accounts[entry] for entry in snapshot.state.entries if accounts[entry].to_pay]


def overpayment_warnings(tournament: Tournament, account: Account) -> list[str]:
    if not (account.paid_over and account.price):
        return []
    over = show_amount(account.paid_over, tournament.currency)
    return [f"{bidi_safe(account.name)} has now paid {over} more than its fees."]


def _fee(tournament: Tournament, entry: Entry, individuals: bool) -> int:
    if not (fee := tournament.fee):
        return 0
    early = "early_until" in fee and entry.created_at <= datetime.fromisoformat(fee["early_until"])
    # A team that was entered by its name alone is still two players.
    players = 1 if individuals else len(entry.players) or 2
    return int(fee["early_amount" if early else "amount"]) * (
        players if fee["per"] == "player" else 1
    )


def _buy_back_fees(snapshot: Snapshot) -> Counter[str]:
    """By entry id. Two players who became a team at a cut are still an entry each."""
    fees: Counter[str] = Counter()
    for offer in offers(snapshot.state):
        if offer.status == "bought":
            fees.update(dict.fromkeys(offer.side, snapshot.tournament.buy_back_fee or 0))
    return fees
