"""The formats on offer, in the order in which set-up lists them."""

from tournaments.formats.base import Format
from tournaments.formats.single_elimination import SingleElimination

_FORMATS: list[type[Format]] = [
    SingleElimination,
]
FORMATS = {kind.name: kind for kind in _FORMATS}
