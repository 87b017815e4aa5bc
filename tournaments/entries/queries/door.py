"""What the door shows of each entry."""

from collections import Counter
from typing import NamedTuple

from scorekeeper.names import a_to_z, name_from
from tournaments.engine.money.books import Account, Books
from tournaments.models import Entry, Tournament
from tournaments.money.queries.books import read_books
from tournaments.running.queries.snapshot import read_snapshot


class DoorRow(NamedTuple):
    entry: Entry
    account: Account
    # Its players, unless they are its name.
    players: str
    # Why nothing is to be taken from it, if that is so.
    why_not: str
    # How many payments it has, which a tap sends back.
    seen: int
    # Each pot's name, and what the entry lacks to be in it.
    pots: list[tuple[str, int]]


class Door(NamedTuple):
    rows: list[DoorRow]
    books: Books

    @property
    def expected(self) -> int:
        return sum(not row.why_not for row in self.rows)

    @property
    def checked_in(self) -> int:
        return sum(row.entry.checked_in and not row.why_not for row in self.rows)

    @property
    def paid_up(self) -> int:
        return sum(not (row.account.to_pay or row.why_not) for row in self.rows)


def read_door(tournament: Tournament) -> Door:
    """A to Z."""
    # Before the figures, so that a row never vouches for a payment that they leave out.
    seen = Counter(tournament.payments.values_list("entry", flat=True))
    snapshot = read_snapshot(tournament)
    books = read_books(snapshot, ranked=False)
    accounts = sorted(books.accounts, key=lambda account: a_to_z(account.name))
    rows = [_row(books, snapshot.entries[each.entry], each, seen[each.entry]) for each in accounts]
    return Door(rows, books)


def _row(books: Books, entry: Entry, account: Account, seen: int) -> DoorRow:
    players, why_not = name_from(entry.player_names), _why_not(entry, account, books.final)
    pots = [] if why_not or books.final else books.terms.pots
    return DoorRow(
        entry=entry,
        account=account,
        players="" if players == entry.name else players,
        why_not=why_not,
        seen=seen,
        pots=[(pot.name, max(0, pot.amount - account.in_pots.get(pot.name, 0))) for pot in pots],
    )


def _why_not(entry: Entry, account: Account, over: bool) -> str:
    if account.taking_part:
        return ""
    if entry.waiting:
        return "Waitlist"
    if entry.withdrawn or entry.gone_home:
        return "Withdrawn" if entry.withdrawn else "Gone home"
    return "Did not come" if over else ""
