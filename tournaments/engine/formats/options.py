"""How a format declares its settings. Their fields on the page and in the API follow from this."""

from dataclasses import field
from typing import Any, Literal, NamedTuple


class Between(NamedTuple):
    least: int
    most: int


class OneOf(NamedTuple):
    words: dict[str, str]


# A "local_time" is on the club's wall clock, and "dates" is a list of days.
Plain = Literal["tick", "time", "local_time", "dates"]


class Option(NamedTuple):
    """Its value is JSON: a time is ISO 8601 text, and a list or dict has one for each part."""

    default: Any
    label: str
    takes: "Plain | Between | OneOf | list[Option] | dict[str, Option]" = "tick"
    # It may change after the stage has begun.
    in_play: bool = False
    # What leaving it empty means.
    blank: str = "None"
    # Few events need it, so the page folds it away.
    rare: bool = False
    # A word that it takes in place of its parts, and that word's label.
    instead: tuple[str, str] | None = None
    # The page asks for it in one place, whichever format the league has.
    of_a_league: bool = False

    @property
    def parts(self) -> dict[Any, "Option"]:
        parts = dict(enumerate(self.takes)) if isinstance(self.takes, list) else self.takes
        return parts if isinstance(parts, dict) else {}

    def leaves(self, name: str, value: Any) -> dict[str, tuple["Option", Any]]:
        """Each of its parts with its share of `value`, by a name of its own. Or else itself."""
        parts, whole = self.parts.items(), None if isinstance(value, str) else value
        shares = {f"{name}_{key}": (part, whole and whole[key]) for key, part in parts}
        if self.instead:
            word, label = self.instead
            shares[f"{name}_{word}"] = Option(False, label), value == word
        return shares or {name: (self, value)}


def option(default: Any, *described: Any, **more: Any) -> Any:
    """A dataclass field that is an `Option`."""
    return field(default=default, metadata={"option": Option(default, *described, **more)})
