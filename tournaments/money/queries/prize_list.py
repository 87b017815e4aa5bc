"""The prizes as anybody may see them. Nothing here says who paid what."""

from typing import NamedTuple

from scorekeeper.names import a_to_z
from tournaments.engine.money.books import Books
from tournaments.models import Tournament
from tournaments.money.amounts import show_amount
from tournaments.money.queries.books import read_books
from tournaments.money.wording import contest_if_unsaid, worth_in_words
from tournaments.running.queries.snapshot import Snapshot


class PrizeLine(NamedTuple):
    """A prize and what it is for, or a winner and what for."""

    name: str
    detail: str
    amount: str


def advertised_prizes(tournament: Tournament) -> list[PrizeLine]:
    """Prizes and then pots, as they were set up. It makes no query."""
    currency = tournament.currency
    prizes = [
        (prize, worth_in_words(prize, currency) + (" of the fees" if "percent" in prize else ""))
        for prize in tournament.prizes
    ]
    pots = [(pot, f"{show_amount(pot['amount'], currency)} to join") for pot in tournament.pots]
    return [PrizeLine(each["name"], contest_if_unsaid(each), text) for each, text in prizes + pots]


def prize_small_print(tournament: Tournament) -> str:
    """What to say under the advertised prizes, if anything."""
    if tournament.full_field and any("amount" in prize for prize in tournament.prizes):
        return f"With fewer than {tournament.full_field} entries, prizes shrink in proportion."
    return ""


def prize_list(snapshot: Snapshot) -> list[PrizeLine]:
    """As advertised before the start, then what each is worth, and at the end who won what."""
    tournament, currency = snapshot.tournament, snapshot.tournament.currency
    advertised = advertised_prizes(tournament)
    if tournament.is_draft or not advertised:
        return advertised
    if tournament.finished_at:
        books = read_books(snapshot)
        return [
            PrizeLine(snapshot.names[entry], detail, show_amount(books.payouts[entry], currency))
            for entry, detail in won_for(books).items()
        ]
    books = read_books(snapshot, ranked=False)
    worths = [*map(books.worth, books.terms.prizes), *(pot.total for pot in books.pots)]
    return [
        line._replace(amount=show_amount(worth, currency))
        for line, worth in zip(advertised, worths, strict=True)
    ]


def won_for(books: Books) -> dict[str, str]:
    """By entry id, the largest payout first: such as "1st place, High game (shared)"."""
    names = {account.entry: a_to_z(account.name) for account in books.accounts}
    order = sorted(books.payouts, key=lambda entry: (-books.payouts[entry], names[entry]))
    prizes: dict[str, list[str]] = {entry: [] for entry in order}
    for award in books.awards:
        pooled = " and ".join(dict.fromkeys(award.names))
        prizes[award.entry].append(f"{pooled} (shared)" if award.shared else pooled)
    return {entry: ", ".join(each) for entry, each in prizes.items()}
