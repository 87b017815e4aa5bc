"""A roster's rows as entries, with a warning for all that the organizer should look at."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from scorekeeper.names import MAX_NAME
from scorekeeper.transfer.errors import FileError
from scorekeeper.transfer.notation import shown
from scorekeeper.transfer.table import Row
from tournaments.transfer.names import (
    NOBODY,
    read_line,
    same,
    split_players,
    take_contacts,
    without_bullet,
)

PARTNERS = 2
LONGEST_CELL = 300
LEFTOVERS = re.compile(r"</?\w+>|&\w+;|\*\*|^#[A-Z/0]+[!?]$|\ufffd|Ã[\x80-\xbf]|â€")

# A row's number, and what is odd about it.
Doubt = tuple[int, str]


@dataclass(frozen=True)
class Entry:
    name: str
    players: tuple[str, ...]
    contact: str
    row: int


def read_entries(
    rows: Sequence[Row], roles: Sequence[str], *, individuals: bool
) -> tuple[list[Entry], list[Doubt]]:
    doubts: list[Doubt] = []
    read = [_read_row(row, roles, individuals, doubts) for row in rows]
    entries = [entry for entry, _ in read if entry.name or entry.players]
    doubts += [(e.row, "It has no name, so it is left out.") for e, _ in read if _is_nameless(e)]
    if individuals:
        entries = [one for entry in entries for one in _each_player(entry, doubts)]
    else:
        if any(not entry.players for entry in entries):
            doubts += _two_players_or_a_name([entry for entry, unsure in read if unsure])
        if "team" in roles and roles.count("player") == 1 and "players" not in roles:
            entries = _gather_teams(entries, doubts)
        entries = [replace(e, name=e.name or " & ".join(e.players)) for e in entries]
        entries = _without_repeats(entries, doubts)
        doubts += _team_sizes(entries, roles)
    doubts += _shared_names(entries, individuals)
    doubts += [
        (entry.row, f"{shown(name)} is too long to save: a name has at most {MAX_NAME} characters.")
        for entry in entries
        for name in dict.fromkeys((entry.name, *entry.players))
        if len(name) > MAX_NAME
    ]
    return entries, doubts


def _read_row(
    row: Row, roles: Sequence[str], individuals: bool, doubts: list[Doubt]
) -> tuple[Entry, bool]:
    """The name is empty where the row gives none. Also says if the players may be a name."""
    cells, contacts = _cells_by_role(row, roles, doubts)
    name, unsure = next(filter(None, cells["team"]), ""), False
    name = "" if NOBODY.fullmatch(name) else " ".join(name.split())
    players = []
    for first, last in zip_longest(cells["player"], cells["surname"], fillvalue=""):
        players += split_players(f"{without_bullet(first)} {last}".strip(), on_commas=False)
    for cell in cells["players"]:
        players += split_players(cell)
    for cell in filter(None, cells["entry"]):
        line = read_line(cell)
        if individuals and (not line.players or line.unsure):
            players += split_players(without_bullet(cell), on_commas=False)
        else:
            name, players, unsure = name or line.name, players + line.players, line.unsure
    return Entry(name, tuple(players), _joined(contacts), row.number), unsure


def _cells_by_role(
    row: Row, roles: Sequence[str], doubts: list[Doubt]
) -> tuple[dict[str, list[str]], list[str]]:
    cells: dict[str, list[str]] = {r: [] for r in ("team", "player", "surname", "players", "entry")}
    contacts = []
    for column, role in enumerate(roles):
        cell = row.cell(column)
        if role != "ignore" and len(cell) > LONGEST_CELL:
            raise FileError(f"{shown(cell)} is longer than {LONGEST_CELL} characters.", row.number)
        if role == "contact":
            contacts.append(" ".join(cell.split()))
        elif role != "ignore":
            cell, found = take_contacts(cell)
            contacts += found
            cells[role].append(cell)
            if LEFTOVERS.search(cell) or ("\n" in cell and role != "players"):
                doubts.append((row.number, f"Check {shown(cell)}: it does not look like one name."))
    return cells, contacts


def _is_nameless(entry: Entry) -> bool:
    return not (entry.name or entry.players)


def _joined(contacts: Sequence[str]) -> str:
    return ", ".join(dict.fromkeys(filter(None, contacts)))


def _each_player(entry: Entry, doubts: list[Doubt]) -> Iterator[Entry]:
    if len(entry.players) > 1:
        doubts.append((entry.row, f"It names {len(entry.players)} people, who each enter alone."))
    for index, player in enumerate(entry.players or [entry.name]):
        yield Entry(player, (player,), "" if index else entry.contact, entry.row)


def _two_players_or_a_name(entries: list[Entry]) -> list[Doubt]:
    """Said once, so that it does not bury the other warnings."""
    if not entries:
        return []
    players = " and ".join(map(shown, entries[0].players))
    others = f" So are {len(entries) - 1} more rows like it." if entries[2:] else ""
    others = f" So is row {entries[1].row}." if len(entries) == 2 else others
    advice = "If it is a team’s name, end it with a colon."
    return [(entries[0].row, f"Read as the players {players}.{others} {advice}")]


def _gather_teams(entries: list[Entry], doubts: list[Doubt]) -> list[Entry]:
    """Join the rows of a roster that has one for each player."""
    named = [same(entry.name) for entry in entries if entry.name]
    # A merged cell, or a name written once for two rows, leaves the second row's empty.
    written_once = len(set(named)) == len(named)
    teams: dict[object, Entry] = {}
    above = None
    for entry in entries:
        team: object = same(entry.name) or entry.row
        if not entry.name and written_once and above and len(above.players + entry.players) == 2:
            team = same(above.name)
            doubts.append((entry.row, f"It has no team, so it joins {shown(above.name)} above."))
        first = teams.get(team)
        if first and len(first.players) == len(entry.players) == PARTNERS:
            team, first = entry.row, None
        teams[team] = entry
        if first:
            contact = _joined([first.contact, entry.contact])
            teams[team] = replace(first, players=first.players + entry.players, contact=contact)
            if len(teams[team].players) > 4 * PARTNERS:
                cause = f"{shown(first.name)} has too many rows to be a team. Check the columns."
                raise FileError(cause, entry.row)
        above = entry if entry.name else None
    return list(teams.values())


def _without_repeats(entries: list[Entry], doubts: list[Doubt]) -> list[Entry]:
    """Partners often both fill in the form."""
    kept: dict[object, Entry] = {}
    for entry in entries:
        players = tuple(sorted(map(same, entry.players)))
        identity = players if len(players) > 1 else (same(entry.name), players)
        if first := kept.get(identity):
            cause = f"{shown(entry.name)} repeats row {first.row}, so it is left out."
            doubts.append((entry.row, cause))
        else:
            kept[identity] = entry
    return list(kept.values())


def _team_sizes(entries: list[Entry], roles: Sequence[str]) -> Iterator[Doubt]:
    players_expected = "player" in roles or "players" in roles or any(e.players for e in entries)
    for entry in entries:
        if len(entry.players) > PARTNERS:
            yield entry.row, f"{shown(entry.name)} has {len(entry.players)} players, not two."
        elif len(entry.players) == 1:
            yield entry.row, f"{shown(entry.players[0])} has no partner."
        elif not entry.players and players_expected:
            yield entry.row, f"{shown(entry.name)} has no players named."


def _shared_names(entries: list[Entry], individuals: bool) -> Iterator[Doubt]:
    """Two people may share a name, so both stay."""
    teams: dict[str, int] = {}
    people: dict[str, int] = {}
    for entry in entries:
        if not individuals and (row := teams.setdefault(same(entry.name), entry.row)) != entry.row:
            yield entry.row, f"The team in row {row} is also called {shown(entry.name)}."
        for player in entry.players:
            if earlier := people.get(same(player)):
                yield entry.row, f"{shown(player)} is also in row {earlier}. Are they two people?"
            people.setdefault(same(player), entry.row)
