"""A pasted or uploaded list of entries, read against the tournament that it is for."""

from collections.abc import Sequence

from scorekeeper.errors import InvalidError
from scorekeeper.files.errors import FileError
from tournaments.entries.roster_reading.roster import Roster, read_roster
from tournaments.models import Tournament
from tournaments.running.queries.snapshot import takes_individuals


def roster_for(
    tournament: Tournament,
    data: bytes | str,
    filename: str = "",
    roles: Sequence[str] | None = None,
    encoding: str = "",
) -> Roster:
    individuals = takes_individuals(tournament)
    try:
        return read_roster(data, filename, individuals=individuals, roles=roles, encoding=encoding)
    except FileError as error:
        raise InvalidError(error.message, "file" if isinstance(data, bytes) else "names") from error
