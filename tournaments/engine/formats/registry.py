"""The formats on offer, in the order in which set-up lists them."""

from functools import cache

from tournaments.engine.fixtures import Section
from tournaments.engine.formats.base import Format
from tournaments.engine.formats.double_elimination import DoubleElimination
from tournaments.engine.formats.open_play import OpenPlay
from tournaments.engine.formats.progressive import Progressive
from tournaments.engine.formats.rotating import Rotating
from tournaments.engine.formats.round_robin import RoundRobin
from tournaments.engine.formats.single_elimination import SingleElimination
from tournaments.engine.formats.swiss import Swiss

_FORMATS: list[type[Format]] = [
    SingleElimination,
    DoubleElimination,
    RoundRobin,
    Swiss,
    Rotating,
    Progressive,
    OpenPlay,
]
FORMATS = {kind.name: kind for kind in _FORMATS}
# What follows a first stage, unless the organizer chooses otherwise.
PLAY_OFF = SingleElimination()


@cache
def section_named(name: str) -> Section:
    return next(each for kind in FORMATS.values() for each in kind.sections if each.name == name)
