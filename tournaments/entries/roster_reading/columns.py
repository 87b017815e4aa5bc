"""What each column of a roster holds, judged by its heading and its cells together."""

from collections.abc import Iterable, Sequence

from scorekeeper.files.table import Row
from scorekeeper.sheets.notation import shown
from tournaments.entries.roster_reading.contents import (
    NUMBER,
    TICK,
    Content,
    are_choices,
    are_full_names,
    are_pairs,
    come_in_twos,
    content_of,
    most,
    names_in,
    sample,
)
from tournaments.entries.roster_reading.headings import read_heading
from tournaments.entries.roster_reading.people import Person, find_people, repeats
from tournaments.entries.roster_reading.statuses import (
    is_status,
    is_status_heading,
    mentions_leaving,
)

# With the words to show in a preview.
ROLES = {
    "team": "Team name",
    "player": "One player",
    "surname": "A player’s last name",
    "players": "Both players",
    "entry": "Team, players or both",
    "contact": "Contact details",
    "status": "Whether they are coming",
    "ignore": "Leave out",
}
NAMING = ("team", "player", "surname", "players", "entry")
PARTNERS = 2
ARE_THEY_PLAYERS = "This column holds names. Are they players?"
CAPTAIN = {"captain", "leader", "lead"}
# Comparing every column of people with every other is slow, and no form has more.
MOST_COMPARED = 10


class Guess:
    """The likeliest role of each column, with a question for each one that is doubtful."""

    def __init__(self, header: Row, rows: Sequence[Row], width: int, individuals: bool) -> None:
        self.header, self.rows, self.individuals = header, rows, individuals
        self.headings = [read_heading(header.cell(column)) for column in range(width)]
        self.cells = [sample(rows, column) for column in range(width)]
        self.contents = list(map(content_of, self.cells))
        self.questions: dict[int, str] = {}
        # By a player's column: others that name the same person, for rows where it is empty.
        self.stand_ins: dict[int, list[Person]] = {}
        self.roles = [self._by_heading(column) for column in range(width)]

        self._choose_team()
        self._drop_last_resorts()
        self._drop_repeated_people()
        self._settle_bare_names()
        self._drop_extra_people()
        if not any(role in NAMING for role in self.roles):
            self._name_by_cells()
        self._ask_about_unread()
        self.roles = [role or self._unread(column) for column, role in enumerate(self.roles)]

    def _by_heading(self, column: int) -> str:
        """The heading's role if the cells bear it out. Empty leaves the column undecided."""
        heading, cells = self.headings[column], self.cells[column]
        if heading.role in ("", "ignore"):
            return ""
        if heading.role == "contact":
            return "contact"
        if not cells:
            unsaid = heading.loose or heading.last_resort or heading.role == "name"
            return "" if unsaid else heading.role
        if heading.role == "team":
            numbered = most(bool(NUMBER.fullmatch(cell)) for cell in cells)
            return "team" if numbered or self.contents[column] is Content.TEXT else ""
        if not names_in(cells) or (heading.loose and are_choices(names_in(cells))):
            return ""
        if self.contents[column] is not Content.TEXT and not most(map(_is_words, cells)):
            self.questions[column] = "Few of its cells are names. Does it name players?"
        elif heading.loose and not (heading.owner & {"partner", "with"} and are_full_names(cells)):
            self.questions[column] = "Does this column name players?"
        return heading.role

    def _choose_team(self) -> None:
        """A name is better than a number, and a plain heading than a loose one."""
        teams = self._columns("team")
        teams.sort(key=lambda at: (self.contents[at] is not Content.TEXT, self.headings[at].loose))
        for column in teams[1:]:
            if self.headings[column].loose or self.contents[column] is not Content.TEXT:
                self.roles[column] = "ignore"
        for column in self._columns("team"):
            heading = self.header.cell(column).casefold()
            if self.headings[column].loose and "name" not in heading and "call" not in heading:
                self.questions[column] = "Does this column name the teams?"

    def _drop_last_resorts(self) -> None:
        """Whoever paid, or is the contact, may yet be the partner that a team lacks."""
        players = [each for each in self._people() if not self.headings[each.column].last_resort]
        for person in set(self._people()).difference(players) if players else ():
            self._drop(person)
            lacking = not self.individuals and self._places(players) < PARTNERS
            if lacking and not all(repeats(person, players, self.rows)):
                self.questions[person.column] = ARE_THEY_PLAYERS

    def _drop_repeated_people(self) -> None:
        """Forms add the account's name to the one typed, and a captain is one of the players."""
        for person in sorted(self._people(), key=self._importance)[:MOST_COMPARED]:
            others = [other for other in self._people() if other != person][:MOST_COMPARED]
            twins = [other for other in others if self._headed_alike(person, other)]
            twins = [other for other in twins if self.roles[other.column] != "name"]
            found = repeats(person, others, self.rows)
            personal = are_full_names(self.cells[person.column])
            if most(found) or (twins and not found):
                same = [other for other in others if most(repeats(person, [other], self.rows))]
                self._drop(person, stands_in_for=next(iter(same or twins), None))
            elif twins and (personal or any(found) or not self._may_be_team(person.column)):
                self._drop(person, stands_in_for=twins[0])
                differ = f"Its names differ from {shown(self.header.cell(twins[0].column))}."
                self.questions[person.column] = f"{differ} Are they other players?"

    def _settle_bare_names(self) -> None:
        """A column headed only "Name" is the team if others name both players."""
        bare = self._columns("name")
        alone = len(bare) == 1 and not any(role in NAMING for role in self.roles)
        meaning = "team" if any(map(self._may_be_team, bare)) else "player"
        for column in bare:
            self.roles[column] = "entry" if alone else meaning

    def _drop_extra_people(self) -> None:
        """Columns headed "Player 1" to "Player 3" all stay, and their rows get a warning."""
        for person in sorted(self._people(), key=self._importance):
            heading, others = self.headings[person.column], set(self._people()) - {person}
            enough = self._places(others) >= (1 if self.individuals else PARTNERS)
            unsure = heading.loose or heading.role == "name" or heading.owner & CAPTAIN
            choices = person.surname is None and not heading.first_name
            choices = choices and are_choices(names_in(self.cells[person.column]))
            if (unsure and enough) or (choices and others):
                self._drop(person)
                if self.cells[person.column]:
                    self.questions[person.column] = "Other columns name players. Does this one?"
        for person in self._people():
            owners = {self.headings[column].owner for column in person.columns}
            if person.surname is not None and len(owners) > 1:
                joined = shown(self.header.cell(person.column))
                self.questions[person.surname] = f"Is it the last name that goes with {joined}?"
            elif self.headings[person.column].last_resort and len(self._people()) > 1:
                self.questions[person.column] = "Does it name another player?"

    def _name_by_cells(self) -> None:
        """With no heading to go by, the team comes first and then its players."""
        # A list of one column is the entries, even where they go by numbers.
        texts = [at for at, content in enumerate(self.contents) if content is Content.TEXT]
        texts = [at for at in texts if not self.headings[at].role] or [
            at for at, heading in enumerate(self.headings) if heading.role in (*NAMING, "name")
        ]
        name = _one_person if self.individuals and self.header.cells else _name_columns
        roles = name([self.cells[at] for at in texts]) if len(texts) > 1 else ["entry"]
        for column, role in zip(texts or [0] * (len(self.roles) == 1), roles, strict=False):
            self.roles[column] = role
            if self.header.cells:
                self.questions[column] = "This is a guess from its cells. What does it hold?"

    def _ask_about_unread(self) -> None:
        """Under an unknown heading there may be a missing partner or team."""
        if self.individuals or self._places(self._people()) >= PARTNERS:
            return
        for column, cells in enumerate(self.cells):
            if self.roles[column] or not self.header.cell(column):
                continue
            about_team = "team" in self.header.cell(column).casefold()
            unknown = not self.headings[column].role
            paired = come_in_twos(cells) and 2 * len(set(cells)) >= len(cells)
            paired = paired and not any(TICK.fullmatch(cell) or is_status(cell) for cell in cells)
            if paired and "team" not in self.roles and (unknown or about_team):
                self.questions[column] = "Its cells come in twos. Does it name the teams?"
            elif unknown and are_full_names(cells):
                self.questions[column] = ARE_THEY_PLAYERS

    def _unread(self, column: int) -> str:
        if self.contents[column] is Content.CONTACTS:
            return "contact"
        cells = [row.cell(column) for row in self.rows]
        says_who_comes = is_status_heading(self.header.cell(column)) or mentions_leaving(cells)
        return "status" if says_who_comes else "ignore"

    def _columns(self, role: str) -> list[int]:
        return [column for column, each in enumerate(self.roles) if each == role]

    def _people(self) -> list[Person]:
        """A column of both players counts as one, and a bare "Name" as a player."""
        roles = ["player" if role == "name" else role for role in self.roles]
        return [*find_people(roles, self.headings), *map(Person, self._columns("players"))]

    def _places(self, people: Iterable[Person]) -> int:
        return sum(PARTNERS if self.roles[each.column] == "players" else 1 for each in people)

    def _importance(self, person: Person) -> tuple[int, ...]:
        """Of two columns for one person, the less important is dropped."""
        heading, role = self.headings[person.column], self.roles[person.column]
        filled = bool(self.cells[person.column])
        whole = person.surname is not None or not heading.first_name
        # A form asks who you are before anything else, but after what it fills in by itself.
        place = -person.column if heading.loose else person.column
        return filled, not heading.loose, whole, role != "name", not heading.owner & CAPTAIN, place

    def _headed_alike(self, one: Person, other: Person) -> bool:
        """One person is under "Name" and "Your name", but two are under "Name" and "Name"."""
        if "players" in (self.roles[one.column], self.roles[other.column]):
            return False
        texts = {self.header.cell(person.column).casefold() for person in (one, other)}
        unowned = not (self.headings[one.column].owner or self.headings[other.column].owner)
        return unowned and len(texts) > 1

    def _may_be_team(self, column: int) -> bool:
        # Microsoft Forms has a "Name" of its own, for whoever was signed in.
        if "completion time" in map(str.casefold, self.header.cells[:column]):
            return False
        two_players = self.roles.count("player") > 1 or "players" in self.roles
        return self.roles[column] == "name" and two_players and "team" not in self.roles

    def _drop(self, person: Person, stands_in_for: Person | None = None) -> None:
        for column in person.columns:
            self.roles[column] = "ignore"
            self.questions.pop(column, None)
        if stands_in_for:
            self.stand_ins.setdefault(stands_in_for.column, []).append(person)


def _is_words(cell: str) -> bool:
    return not NUMBER.fullmatch(cell)


def _one_person(columns: list[list[str]]) -> list[str]:
    halves = all(most(cell.istitle() and " " not in cell for cell in c) for c in columns[:2])
    return ["player", "surname" if halves and not are_choices(columns[1]) else "ignore"]


def _name_columns(columns: list[list[str]]) -> list[str]:
    first, second, *others = columns
    if are_pairs(second):
        return ["team", "players"]
    if others:
        return ["team", "player", "player"]
    if are_pairs(first):
        return ["players", "team"]
    if come_in_twos(first) != come_in_twos(second):
        return ["team", "player"] if come_in_twos(first) else ["player", "team"]
    return ["player", "player"]
