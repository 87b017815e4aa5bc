"""What a plan changed, as events for the history, the change feed and previews."""

from collections.abc import Iterable, Iterator, Mapping

from scorekeeper.access.actors import SYSTEM
from scorekeeper.models import Event
from scorekeeper.wording import bidi_safe
from tournaments.engine.fixtures import NOBODY, Side
from tournaments.engine.planning.state import StageState
from tournaments.engine.results import MatchState
from tournaments.models import Tournament
from tournaments.running.queries.snapshot import Snapshot
from tournaments.running.queries.titles import group_name
from tournaments.running.services.match_games import MatchChange


class Announcer:
    def __init__(self, snapshot: Snapshot, numbers: Mapping[str, int]) -> None:
        self.snapshot = snapshot
        self.numbers = numbers
        self.events: list[Event] = []

    def stage(
        self,
        old: StageState,
        new: StageState,
        changes: list[MatchChange],
        dropped: Iterable[MatchState],
    ) -> None:
        tournament = self.snapshot.tournament
        for match in dropped:
            if match.called:
                summary = f"{self._label(str(match.id), match)} is voided"
                self._add("match.voided", str(match.id), summary, self._json(new, match))
        if new.entrants and set(new.entrants) != set(old.entrants or ()) and new.number > 1:
            fresh = [side for side in new.entrants if side not in (old.entrants or ())]
            summary = f"Through to stage {new.number}: {', '.join(map(self.snapshot.name, fresh))}"
            self._add("stage.seeded", tournament.pk, summary, {"stage": new.number})
        for side, group in _joining_groups(old, new).items():
            summary = f"{self.snapshot.name(side)} joins {group_name(group)}"
            self._add("entry.grouped", side[0], summary, {"stage": new.number, "group": group})
        if new.format.draws_by_round:
            for number in sorted(_published_rounds(new) - _published_rounds(old)):
                after = {"stage": new.number, "round": number}
                self._add("round.published", tournament.pk, f"Round {number} is published", after)
            if _draft(new) - _draft(old):
                after = {"stage": new.number, "round": (number := new.matches[-1].fixture.round)}
                summary = f"Round {number} is drawn, and waits for the director’s check"
                self._add("round.drawn", tournament.pk, summary, after)
        # Results first, then the calls that they led to.
        for change in sorted(changes, key=lambda change: change.after.status == "playing"):
            for kind, summary in self._news(change):
                self._add(f"match.{kind}", change.id, summary, self._json(new, change.after))

    def time_is_up(self, stage: StageState) -> None:
        summary = "Time is up: games in play are finished, and no more are called"
        self._add("stage.timed_out", self.snapshot.tournament.pk, summary, {"stage": stage.number})

    def status(self, finished: bool, first: list[Side]) -> None:
        tournament = self.snapshot.tournament
        if not finished:
            self._add("tournament.reopened", tournament.pk, "The tournament is running again")
            return
        names = ", ".join(self.snapshot.name(side) for side in first[:8])
        summary = f"The tournament is over. First place: {names or 'nobody'}"
        self._add("tournament.finished", tournament.pk, summary, {"first": first})

    def _news(self, change: MatchChange) -> Iterator[tuple[str, str]]:
        before, match = change.before, change.after
        was = before.status if before else None
        label = self._label(change.id, match)
        if before and any(a and a != b for a, b in zip(before.sides, match.sides, strict=True)):
            yield "changed", self._reseated(change.id, before, match)
        if match.status == "playing" and (was != "playing" or len(match.games) > 1):
            yield "called", f"{label} is called to table {match.table}"
        elif match.status == "held" and was != "held":
            count = len(match.affected)
            later = "1 later match" if count == 1 else f"{count} later matches"
            yield "held", f"{label} is held for the director: it affects {later}"
        elif match.status == "finished" and match.advanced is not None:
            if was != "finished" or (before and before.advanced != match.advanced):
                how = " by forfeit" if match.outcome and match.outcome.forfeit else ""
                winner = self.snapshot.name(match.sides[match.advanced])
                yield "finished", f"{label} goes to {winner}{how}"
        elif match.status == "void" and was != "void" and all(match.sides):
            yield "voided", f"{label} is voided"
        elif was in ("finished", "held", "void") and match.status in ("ready", "waiting"):
            yield "reopened", f"{label} is to be played on"

    def _reseated(self, match_id: str, before: MatchState, after: MatchState) -> str:
        if None not in after.sides and NOBODY in before.sides and NOBODY in after.sides:
            had, has = (self.snapshot.name(each.entries) or "nobody" for each in (before, after))
            return f"A bye passes from {had} to {has}"
        if None not in after.sides:
            return f"{self._label(match_id, before)} becomes {self._pairing(after)}"
        names = (
            self.snapshot.name(side) for side in before.sides if side and side not in after.sides
        )
        return f"Match {self.numbers.get(match_id, '')} no longer has {' or '.join(names)}"

    def _label(self, match_id: str, match: MatchState) -> str:
        number = self.numbers.get(match_id)
        return f"Match {number} ({self._pairing(match)})" if number else self._pairing(match)

    def _pairing(self, match: MatchState) -> str:
        names = (
            "to be decided" if side is None else bidi_safe(self.snapshot.name(side))
            for side in match.sides
        )
        return " v ".join(name or "a bye" for name in names)

    def _json(self, stage: StageState, match: MatchState) -> dict[str, object]:
        return {
            "stage": stage.number,
            "round": match.fixture.round,
            "table": str(match.table) if match.table else None,
            "sides": [side or () for side in match.sides],
            "winner": match.outcome.winner if match.outcome else None,
        }

    def _add(self, kind: str, subject: str, summary: str, after: object = None) -> None:
        tournament = self.snapshot.tournament
        where = {"club_id": tournament.club_id, "parent": tournament.pk, "subject": subject}
        self.events.append(
            Event(kind=kind, summary=summary, actor=SYSTEM.name, after=after, **where)
        )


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
