"""Which of a score sheet's columns belong to which side."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from rules.options import LAYOUTS
from scorekeeper.files.errors import FileError
from scorekeeper.sheets.grid import Column, Grid, unmerged
from scorekeeper.sheets.headings import OF_A_SIDE, Field, key
from scorekeeper.sheets.notation import shown
from scorekeeper.sheets.scored import Side

COMPASS = {"north": "ns", "south": "ns", "east": "ew", "west": "ew"}
COMPASS |= {point[0]: pair for point, pair in COMPASS.items()}


@dataclass(frozen=True)
class Seat:
    """A side or a player, with the columns that are theirs."""

    name: str
    columns: tuple[Column, ...]
    players: tuple[str, ...] = ()

    def count(self, field: Field) -> int:
        return sum(column.field == field for column in self.columns)


def find_sides(
    grid: Grid, declared: Sequence[Side], layout: str | None
) -> tuple[str, list[Seat], list[str]]:
    """The layout, each side's columns, and notes of whatever had to be assumed."""
    columns = [column for column in grid.columns if column.field in OF_A_SIDE]
    seats = _seats(columns, layout)
    bidders = [seat for seat in seats if seat.count("bid")]
    others = [seat for seat in seats if not seat.count("bid")]
    notes = []
    if layout is None:
        layout = _likely_layout(bidders)
        if layout != "partners":
            notes.append(f"Scored as {len(bidders)} players with no partners.")
    if layout == "partners" and len(bidders) == 4:
        pairs = _partners(bidders, others, declared)
        if pairs is None:
            pairs = [bidders[0::2], bidders[1::2]]
            notes.append(
                f"Taken as seated round the table, so {bidders[0].name} partners "
                f"{bidders[2].name}. If not, add a row for each side: Side, its name, its players."
            )
        bidders, others = _join(pairs, others)
    if len(bidders) != LAYOUTS[layout].sides:
        raise FileError(
            f"These rules have {LAYOUTS[layout].sides} sides, but there are bids for "
            f"{len(bidders)}: {', '.join(shown(seat.name) for seat in bidders[:5])}.",
            grid.heading_row,
        )
    for seat in bidders:
        if not seat.count("tricks"):
            raise FileError(f"{shown(seat.name)} has no column of tricks.", grid.heading_row)
    notes += [f"Column {shown(c.heading)} is not read." for seat in others for c in seat.columns]
    return layout, _as_declared(bidders, declared), notes


def _seats(columns: list[Column], layout: str | None) -> list[Seat]:
    owners = {(key(c.owner), c.group if c.owner else "") for c in columns if c.field == "bid"}
    bare = not any(owner for owner, _ in owners)
    if bare or (len(owners) == 4 and layout in (None, "partners")):
        groups = _by_group(columns)
        whole = all(seat.name and seat.count("bid") and seat.count("tricks") for seat in groups)
        if whole and (len(groups) == 2 or (bare and len(groups) > 2)):
            return [replace(seat, players=_bidders_in(seat)) for seat in groups]
    return _in_blocks(columns) if bare else _by_name(columns, lambda column: column.owner)


def _by_group(columns: list[Column]) -> list[Seat]:
    names = unmerged([column.group for column in columns])
    return _by_name(columns, dict(zip(columns, names, strict=True)).__getitem__)


def _by_name(columns: list[Column], name_of: Callable[[Column], str]) -> list[Seat]:
    seats: dict[str, list[Column]] = {}
    for column in columns:
        seats.setdefault(key(name_of(column)), []).append(column)
    return [Seat(name_of(own[0]), tuple(own)) for own in seats.values()]


def _bidders_in(seat: Seat) -> tuple[str, ...]:
    return tuple(column.owner for column in seat.columns if column.field == "bid" and column.owner)


def _in_blocks(columns: list[Column]) -> list[Seat]:
    """Bid, Tricks, Bid, Tricks: each side has the next column of every kind."""
    blocks: dict[int, list[Column]] = {}
    seen: Counter[Field] = Counter()
    for column in columns:
        seen[column.field] += 1
        blocks.setdefault(seen[column.field], []).append(column)
    names = [next((c.group for c in block if c.group), "") for block in blocks.values()]
    return [
        Seat(name if all(names) else f"Side {number}", tuple(block))
        for name, (number, block) in zip(names, blocks.items(), strict=True)
    ]


def _likely_layout(bidders: list[Seat]) -> str:
    if len(bidders) == 4 and all(seat.count("total") or seat.count("points") for seat in bidders):
        return "solo"
    return "three_player" if len(bidders) == 3 else "partners"


def _partners(
    players: list[Seat], teams: list[Seat], declared: Sequence[Side]
) -> list[list[Seat]] | None:
    """Pair four players by the first clue that makes two pairs of them."""
    listed = {key(player): n for n, side in enumerate(declared) for player in side.players}
    clues: list[Callable[[Seat], object]] = [
        lambda seat: listed.get(key(seat.name)),
        lambda seat: COMPASS.get(key(seat.name)),
        # "Ann & Bo total"
        lambda seat: next((team for team in teams if _mentions(team, seat)), None),
        # "Us 1" and "Us 2"
        lambda seat: key(seat.name)[:-1] if key(seat.name).endswith((" 1", " 2")) else None,
        # Ann, Bo, their total; then Cy, Di, theirs.
        lambda seat: next((t for t in teams if t.columns[0].index > seat.columns[0].index), None),
    ]
    for clue in clues:
        pairs: dict[object, list[Seat]] = {}
        for seat in players:
            pairs.setdefault(clue(seat), []).append(seat)
        if None not in pairs and [len(pair) for pair in pairs.values()] == [2, 2]:
            return list(pairs.values())
    return None


def _mentions(team: Seat, player: Seat) -> bool:
    name, team_name = key(player.name), key(team.name)
    return f" {name} " in f" {team_name} " or COMPASS.get(name) == team_name.replace(" ", "")


def _join(pairs: list[list[Seat]], teams: list[Seat]) -> tuple[list[Seat], list[Seat]]:
    """Give each pair its team's columns. Also returns the columns that neither takes."""
    if len(teams) == 2 and _mentions(teams[1], pairs[0][0]):
        teams = teams[::-1]
    sides = []
    for index, (first, second) in enumerate(pairs):
        team = teams[index] if len(teams) == 2 else Seat(f"{first.name} & {second.name}", ())
        columns = first.columns + second.columns + team.columns
        sides.append(Seat(team.name, columns, (first.name, second.name)))
    return sides, [] if len(teams) == 2 else teams


def _as_declared(seats: list[Seat], declared: Sequence[Side]) -> list[Seat]:
    """Side rows give the sides their order, which rulings refer to, and their full names."""
    if not declared:
        return [replace(s, name=f"Side {s.name}") if s.name in tuple("1234") else s for s in seats]
    if len(declared) != len(seats):
        raise FileError(f"There are {len(declared)} Side rows, but bids for {len(seats)} sides.")
    by_name = {key(name): seat for seat in seats for name in (*seat.players, seat.name)}
    found = [
        next((by_name[key(n)] for n in (side.name, *side.players) if key(n) in by_name), None)
        for side in declared
    ]
    ordered = [seat for seat in found if seat]
    if len(set(ordered)) < len(seats):
        ordered = seats
    return [
        Seat(side.name, seat.columns, seat.players or side.players)
        for side, seat in zip(declared, ordered, strict=True)
    ]
