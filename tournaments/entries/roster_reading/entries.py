"""A roster's rows as entries, with a warning for all that the organizer should look at."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from scorekeeper.files.errors import FileError
from scorekeeper.files.table import Row
from scorekeeper.names import MAX_NAME, folded, is_visible, joined
from scorekeeper.sheets.notation import shown
from tournaments.entries.roster_reading.answers import is_no_team, may_be_answer
from tournaments.entries.roster_reading.columns import PARTNERS
from tournaments.entries.roster_reading.contents import most
from tournaments.entries.roster_reading.doubts import Doubt, quoted
from tournaments.entries.roster_reading.layout import Cells, Layout
from tournaments.entries.roster_reading.names import read_line, split_players, without_bullet


@dataclass(frozen=True)
class Entry:
    name: str
    players: tuple[str, ...]
    contact: str
    row: int


def read_entries(
    rows: Sequence[Row], layout: Layout, *, individuals: bool
) -> tuple[list[Entry], list[Doubt]]:
    doubts: list[Doubt] = []
    roles, read = layout.roles, []
    for cells in layout.read(rows):
        entry, unsure = _as_entry(cells, individuals)
        if cells.left_out:
            doubts.append(_left_out(entry, cells.left_out))
        elif entry.name or entry.players:
            read.append((entry, unsure))
            doubts += [*cells.doubts, *_unsure_of(entry, cells.unsure)]
        else:
            doubts.append(Doubt(entry.row, "It has no name, so it is left out.", "nameless"))
    entries = [entry for entry, _ in read]
    if individuals:
        entries = [one for entry in entries for one in _each_player(entry, doubts)]
    else:
        if any(not entry.players for entry in entries):
            doubts += _two_players_or_a_name([entry for entry, unsure in read if unsure])
        if "team" in roles and roles.count("player") == 1 and "players" not in roles:
            entries = _gather_teams(entries, doubts)
        entries = [replace(e, name=e.name or joined(e.players)) for e in entries]
        entries = _without_repeats(entries, doubts)
        doubts += _team_sizes(entries, roles)
    doubts += _unlikely_names(entries)
    doubts += _shared_names(entries, individuals)
    too_long = f"is too long to save: a name has at most {MAX_NAME} characters."
    doubts += [
        Doubt(entry.row, f"{shown(name)} {too_long}")
        for entry in entries
        for name in dict.fromkeys((entry.name, *entry.players))
        if len(name) > MAX_NAME
    ]
    return entries, doubts


def _as_entry(cells: Cells, individuals: bool) -> tuple[Entry, bool]:
    """The name is empty where the row gives none. Also says if the players may be a name."""
    name, unsure = "" if is_no_team(cells.team) else " ".join(cells.team.split()), False
    players = []
    for cell in cells.people:
        players += split_players(without_bullet(cell), on_commas=False)
    for cell in cells.pairs:
        players += split_players(cell)
    for cell in cells.lines:
        line = read_line(cell)
        if individuals and (not line.players or line.unsure):
            players += split_players(without_bullet(cell), on_commas=False)
        else:
            name, players, unsure = name or line.name, players + line.players, line.unsure
    named = tuple(filter(is_visible, players))
    return Entry(name, named, _contact(cells.contacts), cells.row), unsure


def _called(entry: Entry) -> str:
    return joined(entry.players) or entry.name


def _left_out(entry: Entry, status: str) -> Doubt:
    name = _called(entry)
    cause = f"{quoted(name) if name else 'It'} is left out, being marked {shown(status)}."
    return Doubt(entry.row, cause, f"out: {folded(status)}", name, always_listed=True)


def _unsure_of(entry: Entry, status: str) -> Iterator[Doubt]:
    if status:
        name = _called(entry)
        cause = f"{quoted(name)} is entered, but is marked {shown(status)}."
        yield Doubt(entry.row, cause, f"unsure: {folded(status)}", name, always_listed=True)


def _unlikely_names(entries: list[Entry]) -> Iterator[Doubt]:
    """Among names with capitals, words without any may be an answer that we do not know."""
    capitals = not most(player.islower() for entry in entries for player in entry.players)
    for entry in entries:
        for name in entry.players:
            if may_be_answer(name) or (capitals and name.islower()):
                cause = f"Check {quoted(name)}: it may not be a name."
                yield Doubt(entry.row, cause, "answer", name)


def _contact(contacts: Sequence[str]) -> str:
    return ", ".join(dict.fromkeys(filter(None, contacts)))


def _each_player(entry: Entry, doubts: list[Doubt]) -> Iterator[Entry]:
    if len(entry.players) > 1:
        cause = f"It names {len(entry.players)} people, who each enter alone."
        doubts.append(Doubt(entry.row, cause, cause))
    for index, player in enumerate(entry.players or [entry.name]):
        yield Entry(player, (player,), "" if index else entry.contact, entry.row)


def _two_players_or_a_name(entries: list[Entry]) -> Iterator[Doubt]:
    advice = "If it is a team’s name, end it with a colon."
    for entry in entries:
        players = " and ".join(map(quoted, entry.players))
        yield Doubt(entry.row, f"Read as the players {players}. {advice}", advice)


def _gather_teams(entries: list[Entry], doubts: list[Doubt]) -> list[Entry]:
    """Join the rows of a roster that has one for each player."""
    named = [folded(entry.name) for entry in entries if entry.name]
    # A merged cell, or a name written once for two rows, leaves the second row's empty.
    written_once = len(set(named)) == len(named)
    teams: dict[object, Entry] = {}
    above = None
    for entry in entries:
        team: object = folded(entry.name) or entry.row
        if not entry.name and written_once and above and len(above.players + entry.players) == 2:
            team = folded(above.name)
            cause = f"It has no team, so it joins {quoted(above.name)} above."
            doubts.append(Doubt(entry.row, cause, "joins the team above"))
        first = teams.get(team)
        if first and len(first.players) == len(entry.players) == PARTNERS:
            team, first = entry.row, None
        teams[team] = entry
        if first:
            contact = _contact([first.contact, entry.contact])
            teams[team] = replace(first, players=first.players + entry.players, contact=contact)
            if len(teams[team].players) > 4 * PARTNERS:
                cause = f"{quoted(first.name)} has too many rows to be a team. Check the columns."
                raise FileError(cause, entry.row)
        above = entry if entry.name else None
    return list(teams.values())


def _without_repeats(entries: list[Entry], doubts: list[Doubt]) -> list[Entry]:
    """Partners often both fill in the form."""
    kept: dict[object, Entry] = {}
    for entry in entries:
        players = tuple(sorted(map(folded, entry.players)))
        identity = players if len(players) > 1 else (folded(entry.name), players)
        if first := kept.get(identity):
            cause = f"{quoted(entry.name)} repeats row {first.row}, so it is left out."
            doubts.append(Doubt(entry.row, cause, "repeat", entry.name, always_listed=True))
        else:
            kept[identity] = entry
    return list(kept.values())


def _team_sizes(entries: list[Entry], roles: Sequence[str]) -> Iterator[Doubt]:
    players_expected = "player" in roles or "players" in roles or any(e.players for e in entries)
    for entry in entries:
        if len(entry.players) > PARTNERS:
            cause = f"{quoted(entry.name)} has {len(entry.players)} players, not two."
            yield Doubt(entry.row, cause, f"{len(entry.players)} players", entry.name)
        elif len(entry.players) == 1:
            [player] = entry.players
            yield Doubt(entry.row, f"{quoted(player)} has no partner.", "single", player)
        elif not entry.players and players_expected:
            cause = f"{quoted(entry.name)} has no players named."
            yield Doubt(entry.row, cause, "no players", entry.name)


def _shared_names(entries: list[Entry], individuals: bool) -> Iterator[Doubt]:
    """Two people may share a name, so both stay."""
    teams: dict[str, int] = {}
    people: dict[str, int] = {}
    for entry in entries:
        row = teams.setdefault(folded(entry.name), entry.row)
        if row != entry.row and not individuals:
            yield Doubt(entry.row, f"The team in row {row} is also called {quoted(entry.name)}.")
        for player in entry.players:
            if earlier := people.get(folded(player)):
                cause = f"{quoted(player)} is also in row {earlier}. Are they two people?"
                yield Doubt(entry.row, cause)
            people.setdefault(folded(player), entry.row)
