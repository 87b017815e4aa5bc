"""A tournament's books, read for `tournaments.engine.money`."""

from collections import Counter
from fractions import Fraction

from scorekeeper.names import folded
from tournaments.engine.money import contests
from tournaments.engine.money.books import Books, Terms
from tournaments.engine.money.contests import Contest, Ranking
from tournaments.engine.money.prizes import Pot, Prize
from tournaments.models import Tournament
from tournaments.money.queries.accounts import read_accounts
from tournaments.money.wording import Setting
from tournaments.players.queries.counted_games import replayed
from tournaments.running.queries.snapshot import Snapshot


def read_books(snapshot: Snapshot, ranked: bool = True) -> Books:
    """Without `ranked` nobody has won anything yet, which spares reading the results."""
    tournament, terms = snapshot.tournament, terms_of(snapshot.tournament)
    has_result = ranked and any(match.outcome for match in snapshot.state.matches())
    return Books(
        terms,
        list(read_accounts(snapshot).values()),
        {contest: _rank(snapshot, contest) for contest in terms.contests} if has_result else None,
        # Not while a correction waits for the job that may reopen the event.
        final=tournament.status == Tournament.Status.FINISHED and tournament.settled,
    )


def terms_of(tournament: Tournament) -> Terms:
    prizes = [
        Prize(
            name=prize["name"],
            amount=prize.get("amount", 0),
            # By way of its digits, so that 33.3 is exact.
            percent=Fraction(str(prize.get("percent", 0))),
            contest=_contest(prize),
            place=prize.get("place", 1),
            division=folded(prize.get("division", "")),
        )
        for prize in tournament.prizes
    ]
    pots = [Pot(pot["name"], pot["amount"], _contest(pot)) for pot in tournament.pots]
    return Terms(prizes, pots, tournament.full_field, tournament.round_prizes_to)


def _contest(setting: Setting) -> Contest:
    return Contest(setting.get("for", contests.PLACE), setting.get("stage"))


def _rank(snapshot: Snapshot, contest: Contest) -> Ranking:
    if contest.measure not in contests.COUNTED_IN_HANDS:
        return contests.rank(snapshot.state, contest)
    played = contests.played_out(contests.stages_of(snapshot.state, contest))
    sides = {snapshot.games[str(match.id)][index].id: match.sides for match, index in played}
    counts: Counter[str] = Counter()
    for scored in replayed(sides):
        for side, entries in enumerate(sides[scored.game.pk]):
            counts += contests.count_in_hands(contest, scored.played, side, entries or ())
    return contests.by_count(counts)
