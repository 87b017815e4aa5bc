"""The books: what came in, and whose every cent of it is."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from tournaments.engine.fixtures import EntryId
from tournaments.engine.money.contests import Contest, Ranking
from tournaments.engine.money.prizes import Award, Pot, Prize, Purse, award_pot, award_prizes


@dataclass(frozen=True)
class Account:
    """One entry's money. `paid` and `in_pots` are what is left after refunds."""

    entry: EntryId
    name: str
    # What it costs this entry to play, buy-backs included.
    price: int = 0
    paid: int = 0
    in_pots: Mapping[str, int] = field(default_factory=dict)
    division: str = ""
    # False for one that is waiting, or left without playing: it owes nothing, and wins nothing.
    taking_part: bool = True

    @property
    def to_pay(self) -> int:
        """What it lacks of its price, whether or not it is taking part."""
        return max(0, self.price - self.paid)

    @property
    def owes(self) -> int:
        return self.to_pay if self.taking_part else 0

    @property
    def paid_over(self) -> int:
        """It counts as collected, like a gift, until somebody refunds it."""
        return max(0, self.paid - self.price) if self.taking_part else 0

    def has_joined(self, pot: Pot) -> bool:
        return self.taking_part and self.in_pots.get(pot.name, 0) >= pot.amount


@dataclass(frozen=True)
class Terms:
    prizes: Sequence[Prize] = ()
    pots: Sequence[Pot] = ()
    full_field: int | None = None
    round_to: int = 1

    @property
    def contests(self) -> set[Contest]:
        return {prize.contest for prize in self.prizes} | {pot.contest for pot in self.pots}


@dataclass(frozen=True)
class PotBooks:
    pot: Pot
    # What those who joined put in.
    total: int
    awards: Sequence[Award]
    refunds_due: Mapping[EntryId, int]


@dataclass(frozen=True)
class Books:
    """`collected` is `house`, `prizes` and `refunds_due` together. Pots are apart from it."""

    terms: Terms
    accounts: Sequence[Account]
    # None until there is a result to rank by.
    rankings: Mapping[Contest, Ranking] | None = None
    final: bool = False

    @property
    def collected(self) -> int:
        return sum(account.paid for account in self.accounts)

    @property
    def owed(self) -> int:
        return sum(account.owes for account in self.accounts)

    @cached_property
    def refunds_due(self) -> dict[EntryId, int]:
        return {a.entry: a.paid for a in self.accounts if a.paid and not a.taking_part}

    @property
    def fees_to_refund(self) -> int:
        return sum(self.refunds_due.values())

    @cached_property
    def purse(self) -> Purse:
        playing = [account for account in self.accounts if account.taking_part]
        full = self.terms.full_field
        turnout = Fraction(min(len(playing), full), full) if full else Fraction(1)
        return Purse(sum(account.paid for account in playing), turnout, self.terms.round_to)

    @cached_property
    def prize_awards(self) -> list[Award]:
        if self.rankings is None:
            return []
        divisions = {a.entry: a.division for a in self.accounts if a.taking_part}
        return list(award_prizes(self.terms.prizes, self.purse, self.rankings, divisions))

    @property
    def prizes(self) -> int:
        """What is won. Before the first result, every prize is taken to be won."""
        if self.rankings is None and not self.final:
            return sum(map(self.worth, self.terms.prizes))
        return sum(award.amount for award in self.prize_awards)

    @property
    def house(self) -> int:
        return self.collected - self.prizes - self.fees_to_refund

    @cached_property
    def pots(self) -> list[PotBooks]:
        return list(map(self._settle, self.terms.pots))

    @property
    def awards(self) -> list[Award]:
        return [*self.prize_awards, *(award for pot in self.pots for award in pot.awards)]

    @cached_property
    def payouts(self) -> Counter[EntryId]:
        """Prizes and pots together, for each entry that wins anything."""
        payouts: Counter[EntryId] = Counter()
        for award in self.awards:
            payouts[award.entry] += award.amount
        return payouts

    def worth(self, prize: Prize) -> int:
        """What one entry would get by winning it alone."""
        return self.purse.rounded(self.purse.worth(prize))

    def _settle(self, pot: Pot) -> PotBooks:
        # By name, so that an odd cent does not go by the order of entry.
        a_to_z = sorted(self.accounts, key=lambda account: (account.name, account.entry))
        joined = _paid_into(pot, (account for account in a_to_z if account.has_joined(pot)))
        total, ranking = sum(joined.values()), self.rankings[pot.contest] if self.rankings else []
        awards = award_pot(pot, total, ranking, list(joined))
        unwon = self.final and not awards
        refunded = (account for account in a_to_z if unwon or account.entry not in joined)
        return PotBooks(pot, 0 if unwon else total, awards, _paid_into(pot, refunded))


def _paid_into(pot: Pot, accounts: Iterable[Account]) -> dict[EntryId, int]:
    return {a.entry: amount for a in accounts if (amount := a.in_pots.get(pot.name))}
