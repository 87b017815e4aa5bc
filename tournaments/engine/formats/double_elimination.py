from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from tournaments.engine.fixtures import NOBODY, Feed, Fixture, Section, Source
from tournaments.engine.formats.base import Field, SetupError, Sides
from tournaments.engine.formats.knockout import Knockout, seeded_tree
from tournaments.engine.formats.options import Between, option
from tournaments.engine.results import MatchState

WINNERS = Section("winners", 1, "Winners’ bracket")
LOSERS = Section("losers", 2, "Losers’ bracket", second_life=True, has_losers_rules=True)
FINAL = Section("final", 3, WINNERS.title, ends_in_final=True, second_life=True)
RESET = FINAL._replace(name="reset", order=4, if_needed=True)

# By bracket size, a mask for each winners' round after the first: the loser of match i drops to
# slot i XOR mask, away from teams it has met. Found by minimising the expected rematches.
DROP_MASKS = {
    2: (),
    4: (0,),
    8: (1, 0),
    16: (2, 0, 0),
    32: (2, 2, 0, 0),
    64: (8, 6, 1, 1, 0),
    128: (4, 12, 4, 1, 1, 0),
    256: (24, 8, 12, 4, 0, 1, 0),
    512: (16, 24, 8, 8, 6, 0, 1, 0),
    1024: (128, 80, 48, 28, 4, 1, 2, 0, 0),
}


@dataclass(frozen=True)
class DoubleElimination(Knockout):
    name = "double_elimination"
    label = "Double elimination"
    summary = "Two losses and you are out. About twice as long as a knockout."
    sections = (WINNERS, LOSERS, FINAL, RESET)

    reset: bool = option(True, "Play a second final if the unbeaten team loses the first")
    buy_back: bool = option(False, "After a first loss, a team must buy back to play on", rare=True)
    buy_back_until: int | None = option(
        None, "Last winners’ round with a buy-back", Between(1, 10), blank="Any", rare=True
    )

    def check_options(self) -> None:
        super().check_options()
        if self.buy_back_until and not self.buy_back:
            raise SetupError("A last round for buy-backs needs buy-backs.", "buy_back_until")

    def draw(self, field: Field) -> list[Fixture]:
        if field.matches:
            return []
        winners = seeded_tree(field.entrants, WINNERS)
        losers, challenger = _losers_bracket(winners)
        champion = Feed(winners[-1][0].key, "winner")
        final = Fixture(len(winners) + 1, 1, (champion, challenger), FINAL)
        fixtures = [*(fixture for matches in winners for fixture in matches), *losers, final]
        if self.reset:
            same_sides = (Feed(final.key, "loser"), Feed(final.key, "winner"))
            fixtures.append(Fixture(final.round + 1, 1, same_sides, RESET))
        return fixtures

    def seat(self, fixture: Fixture, settled: Mapping[str, MatchState]) -> Sides:
        """The second final is played only if the unbeaten side loses the first, and plays on."""
        if fixture.section == RESET:
            final = settled[fixture.feeds[0].key]
            if final.advanced == _unbeaten(final, settled) or final.sent_on["loser"] == NOBODY:
                return NOBODY, NOBODY
        return super().seat(self.at_most(fixture), settled)

    def offers_buy_back(self, lost: MatchState, settled: Mapping[str, MatchState]) -> bool:
        if lost.fixture.section == FINAL:
            return self.buy_back and self.reset and lost.advanced != _unbeaten(lost, settled)
        in_time = lost.fixture.round <= (self.buy_back_until or lost.fixture.round)
        return self.buy_back and lost.fixture.section == WINNERS and in_time

    def at_most(self, fixture: Fixture) -> Fixture:
        """Nobody drops from a winners' round that is too late for a buy-back."""
        if not (last := self.buy_back_until) or fixture.section != LOSERS:
            return fixture
        first, second = (
            NOBODY
            if isinstance(each, Feed) and each.takes == "loser" and each.round > last
            else each
            for each in fixture.sources
        )
        return replace(fixture, sources=(first, second))

    def fewest_matches(self, count: int) -> int:
        return 1 if self.buy_back else 2

    def explained(self) -> Iterator[str]:
        if not self.buy_back:
            return
        until = f" up to winners’ round {self.buy_back_until}" if self.buy_back_until else ""
        yield f"A team that loses for the first time{until} may buy back, and otherwise is out."
        if until and self.reset:
            yield "So may an unbeaten team that loses the grand final."

    def round_name(self, fixture: Fixture, last_round: int) -> str:
        if fixture.section in (FINAL, RESET):
            return "Grand final" if fixture.section == FINAL else "Deciding final"
        stage = "final" if fixture.round == last_round else f"round {fixture.round}"
        return f"{fixture.section.name.capitalize()}’ {stage}"


def _unbeaten(final: MatchState, settled: Mapping[str, MatchState]) -> int:
    """In the grand final, the side that comes from the winners' bracket."""
    second = final.fixture.feeds[1]
    return int(second.takes == "winner" and settled[second.key].fixture.section == WINNERS)


def _losers_bracket(winners: list[list[Fixture]]) -> tuple[list[Fixture], Source]:
    """Survivors play each other, then those who drop from the next winners' round, by turns."""
    fixtures: list[Fixture] = []

    def play(firsts: list[Feed], seconds: list[Feed]) -> list[Feed]:
        number = fixtures[-1].round + 1 if fixtures else 1
        pairs = zip(firsts, seconds, strict=True)
        added = [Fixture(number, at, pair, LOSERS) for at, pair in enumerate(pairs, start=1)]
        fixtures.extend(added)
        return [Feed(fixture.key, "winner") for fixture in added]

    survivors = [Feed(fixture.key, "loser") for fixture in winners[0]]
    for matches, mask in zip(winners[1:], DROP_MASKS[2 * len(winners[0])], strict=True):
        dropped = [Feed(matches[slot ^ mask].key, "loser") for slot in range(len(matches))]
        survivors = play(dropped, play(survivors[::2], survivors[1::2]))
    return fixtures, survivors[0]
