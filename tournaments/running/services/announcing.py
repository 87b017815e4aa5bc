"""What a plan changed, as events for the history, the change feed and previews."""

from collections.abc import Iterable, Mapping
from functools import partial

from scorekeeper.access.actors import SYSTEM
from scorekeeper.models import Event
from scorekeeper.writing import record
from tournaments.engine.fixtures import NOBODY, Side
from tournaments.engine.planning.buy_backs import loser
from tournaments.engine.planning.state import StageState
from tournaments.engine.results import MatchState
from tournaments.models import Tournament
from tournaments.running.queries.snapshot import Snapshot
from tournaments.running.services.match_games import MatchChange


class Announcer:
    def __init__(self, snapshot: Snapshot, numbers: Mapping[str, int]) -> None:
        self.name = snapshot.name
        self.numbers = numbers
        self.record = partial(record, SYSTEM, snapshot.tournament)

    def stage(
        self,
        old: StageState,
        new: StageState,
        changes: list[MatchChange],
        dropped: Iterable[MatchState],
    ) -> None:
        for match in dropped:
            if match.called:
                self._about_match(new, str(match.id), match)("match.voided", *self._names(match))
            self._buy_back(new, match, None)
        if new.entrants and set(new.entrants) != set(old.entrants or ()) and new.number > 1:
            fresh = [side for side in new.entrants if side not in (old.entrants or ())]
            self.record("stage.seeded", *map(self.name, fresh), after={"stage": new.number})
        for side, group in _joining_groups(old, new).items():
            after = {"stage": new.number, "group": group}
            self.record(
                "entry.grouped",
                self.name(side),
                subject=side[0],
                after=after,
                word=new.format.group_word,
            )
        if new.format.draws_by_round:
            for number in sorted(_published_rounds(new) - _published_rounds(old)):
                self.record("round.published", after={"stage": new.number, "round": number})
            if _draft(new) - _draft(old):
                after = {"stage": new.number, "round": new.matches[-1].fixture.round}
                self.record("round.drawn", after=after)
        # Results first, then the calls that they led to.
        for change in sorted(changes, key=lambda change: change.after.status == "playing"):
            self._match(new, change)
            self._buy_back(new, change.before, change.after)

    def time_is_up(self, stage: StageState) -> None:
        self.record("stage.timed_out", after={"stage": stage.number})

    def status(self, finished: bool, first: list[Side]) -> None:
        if finished:
            names = map(self.name, first[:8])
            self.record("tournament.finished", *names, after={"first": first})
        else:
            self.record("tournament.reopened")

    def _match(self, stage: StageState, change: MatchChange) -> None:
        before, match = change.before, change.after
        was = before.status if before else None
        announce, names = self._about_match(stage, change.id, match), self._names(match)
        if before and any(a and a != b for a, b in zip(before.sides, match.sides, strict=True)):
            if None in match.sides:
                gone = (side for side in before.sides if side and side not in match.sides)
                announce("match.changed:vacated", *map(self.name, gone))
            elif NOBODY in before.sides and NOBODY in match.sides:
                announce("match.changed:bye", *map(self.name, (before.entries, match.entries)))
            else:
                announce("match.changed", *self._names(before), *names)
        has_a_new_game = before is not None and len(match.games) > len(before.games)
        moved = before is not None and was == "playing" and before.table != match.table
        if match.status == "playing" and (was != "playing" or has_a_new_game or moved):
            announce("match.called", *names, stays=was == "playing" and not moved)
        elif match.status == "held" and was != "held":
            announce("match.held", *names, affected=len(match.affected))
        elif match.status == "finished" and match.drawn:
            if was != "finished" or not (before and before.drawn):
                announce("match.finished:drawn", *names)
        elif match.status == "finished" and match.advanced is not None:
            if was != "finished" or (before and before.advanced != match.advanced):
                forfeit = bool(match.outcome and match.outcome.forfeit)
                announce("match.finished", *names, advanced=match.advanced, forfeit=forfeit)
        elif match.status == "void" and was != "void" and all(match.sides):
            announce("match.voided", *names)
        elif was in ("finished", "held", "void") and match.status in ("ready", "waiting"):
            announce("match.reopened", *names)
        elif moved and match.status in ("ready", "waiting") and match.timing.due:
            announce("match.changed:unseated", *names)
        elif match.timing.left_over and not (before and before.timing.left_over):
            announce("match.left_over", *names)

    def _buy_back(self, stage: StageState, old: MatchState | None, new: MatchState | None) -> None:
        """What a result does to an offer. The desk records the answers itself."""
        had, has = (loser(match) if match and match.buy_back else NOBODY for match in (old, new))
        if had != has and old and old.buy_back == "bought":
            after = {"stage": stage.number, "buy_back": None}
            self.record("entry.buy_back:lapsed", self.name(had), subject=had[0], after=after)
        if had != has and new and new.buy_back == "offered":
            offered = {"stage": stage.number, "buy_back": "offered"}
            self.record("entry.buy_back:offered", self.name(has), subject=has[0], after=offered)

    def _names(self, match: MatchState) -> list[str | None]:
        """None for a side that is still to be decided, and empty for a bye."""
        return [None if side is None else self.name(side) for side in match.sides]

    def _about_match(self, stage: StageState, match_id: str, match: MatchState) -> partial[None]:
        after = {
            "stage": stage.number,
            "round": match.fixture.round,
            "table": str(match.table) if match.table else None,
            "sides": [side or () for side in match.sides],
            "winner": match.outcome.winner if match.outcome else None,
            "drawn": match.outcome is not None and match.outcome.drawn,
        }
        number = self.numbers.get(match_id)
        return partial(self.record, subject=match_id, after=after, number=number)


def announced_champions(tournament: Tournament) -> set[Side]:
    """Those in first place when the tournament was last said to be over."""
    endings = Event.objects.filter(subject=tournament.pk, kind="tournament.finished")
    said = endings.order_by("pk").values_list("after", flat=True).last()
    return set(map(tuple, said["first"])) if said else set()


def _joining_groups(old: StageState, new: StageState) -> dict[Side, int]:
    """Late entries, with the group that each is put in."""
    late = set(new.entrants or ()) - set(old.entrants or ()) if old.begun else set()
    return {
        side: match.fixture.group
        for match in (new.matches if late else ())
        for side in match.sides
        if side and side in late and match.fixture.group
    }


def _draft(stage: StageState) -> set[tuple[Side | None, Side | None]]:
    """The matches under review that were drawn, and not made by swapping seats."""
    arranged = {pairing for pairings in stage.arranged.values() for pairing in pairings}
    return {m.sides for m in stage.matches if not m.published} - arranged


def _published_rounds(stage: StageState) -> set[int]:
    return {match.fixture.round for match in stage.matches if match.published}
