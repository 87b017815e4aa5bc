"""The formats on offer, in the order in which set-up lists them."""

from tournaments.formats.base import Format
from tournaments.formats.double_elimination import DoubleElimination
from tournaments.formats.open_play import OpenPlay
from tournaments.formats.rotating import Rotating
from tournaments.formats.round_robin import RoundRobin
from tournaments.formats.single_elimination import SingleElimination
from tournaments.formats.swiss import Swiss

_FORMATS: list[type[Format]] = [
    SingleElimination,
    DoubleElimination,
    RoundRobin,
    Swiss,
    Rotating,
    OpenPlay,
]
FORMATS = {kind.name: kind for kind in _FORMATS}
