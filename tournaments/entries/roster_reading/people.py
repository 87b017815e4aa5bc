"""Which of a roster's columns name one person: in two halves, or twice over."""

from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.files.table import Row
from scorekeeper.files.text import words
from scorekeeper.names import folded
from tournaments.entries.roster_reading.contents import SAMPLED
from tournaments.entries.roster_reading.headings import Heading
from tournaments.entries.roster_reading.names import split_players


class Person(NamedTuple):
    """The column of a player's name, and that of the last name if it has its own."""

    column: int
    surname: int | None = None

    @property
    def columns(self) -> list[int]:
        return [self.column] if self.surname is None else [self.column, self.surname]

    def name(self, row: Row) -> str:
        first = row.cell(self.column)
        last = "" if self.surname is None else row.cell(self.surname)
        whole = last and folded(first).endswith(f" {folded(last)}")
        return first if whole else f"{first} {last}".strip()


def find_people(roles: Sequence[str], headings: Sequence[Heading]) -> list[Person]:
    """Each last name joins the first name under a like heading, or else the nearest name."""
    people = {at: Person(at) for at, role in enumerate(roles) if role == "player"}
    single = list(people)
    surnames = [at for at, role in enumerate(roles) if role == "surname"]

    def distance(column: int, surname: int) -> tuple[bool, bool, int]:
        heading = headings[column]
        steps = column if heading.first_name else abs(column - surname)
        return heading.owner != headings[surname].owner, not heading.first_name, steps

    for _, surname, column in sorted((distance(c, s), s, c) for c in single for s in surnames):
        if column in single and surname in surnames:
            people[column] = Person(column, surname)
            single.remove(column)
            surnames.remove(surname)
    return sorted([*people.values(), *map(Person, surnames)], key=lambda person: person.column)


def repeats(person: Person, others: Sequence[Person], rows: Sequence[Row]) -> list[bool]:
    """For each row that names both, whether one of `others` is this person again."""
    found = []
    for row in rows[:SAMPLED]:
        mine, theirs = _names(person, row), [n for other in others for n in _names(other, row)]
        if mine and theirs:
            found.append(all(any(name <= other for other in theirs) for name in mine))
    return found


def _names(person: Person, row: Row) -> list[set[str]]:
    """As sets of words, so that "Ann" and "Lee, Ann" are both found in "Ann Lee"."""
    names = split_players(person.name(row)[:SAMPLED], on_commas=False)
    return [said for name in names if (said := set(words(folded(name))))]
