"""What to ask, and what to warn of, when entries share players or players share a name."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple
from zlib import crc32

from scorekeeper.models import Player
from scorekeeper.names import folded, told_apart
from scorekeeper.wording import bidi_safe
from tournaments.entries.queries.identifying import NEW, Team, identify, staying
from tournaments.entries.roster_reading.roster import Entry as RosterEntry
from tournaments.entries.roster_reading.roster import Roster
from tournaments.models import Entry, NamesakeChoice, Tournament
from tournaments.players.queries.directory import Directory, Label, last_seen
from tournaments.running.queries.rows import read_entries
from tournaments.running.queries.snapshot import takes_individuals

# More than anybody would answer, and few enough for one form. The rest are guessed.
MAX_QUESTIONS = 200
MAX_OPTIONS = 20


class Question(NamedTuple):
    """Which player a name means. `key` names its field in a form."""

    key: str
    name: str
    # The rest of what was typed, such as "Row 3, with Bo Diaz".
    where: str
    # By player id, and last `NEW`.
    options: dict[str, Label]
    answer: str = ""
    required: bool = False


def roster_answers(read: RosterEntry, answers: Mapping[str, object]) -> list[str]:
    """The answer to the question about each player of one row, or a blank."""
    keys = (_key(read.row, at, name) for at, name in enumerate(read.players or [read.name]))
    return [str(answers.get(key, "")) for key in keys]


def roster_questions(
    tournament: Tournament, roster: Roster, answers: Mapping[str, object]
) -> list[Question]:
    """One for each name that importing the roster would otherwise have to guess at."""
    directory, alone = Directory(tournament.club_id), takes_individuals(tournament)
    teams = [
        Team(read.name, read.players or ([read.name] if alone else []), (read.contact,))
        for read in roster.entries
    ]
    meant = identify(tournament, directory, teams).meant
    questions = []
    for at, position in sorted(spot for spot in meant if meant[spot].guessed)[:MAX_QUESTIONS]:
        row, mention = roster.entries[at].row, teams[at].mention(position)
        key = _key(row, position, mention.name)
        where = f"Row {row}" + (f", with {bidi_safe(mention.partner)}" if mention.partner else "")
        options = _options(directory.called(mention.name))
        questions.append(Question(key, mention.name, where, options, str(answers.get(key, ""))))
    return questions


def entry_questions(entry: Entry, team: Team) -> dict[int, Question]:
    """By position: for each namesake who stays in the entry, and each substitute in doubt."""
    directory = Directory(entry.tournament.club_id)
    meant = identify(entry.tournament, directory, [team], entry).meant
    guessed = set(entry.namesake_choices.filter(guessed=True).values_list("player", flat=True))
    questions = {}
    for position, stays in enumerate(staying(entry, team.players)):
        name = team.players[position]
        called, in_doubt = directory.called(name), meant[0, position].guessed
        if in_doubt or (stays and len(called) > 1):
            answer = stays.pk if stays and stays.pk not in guessed else ""
            key = _key(0, position, name)
            questions[position] = Question(key, name, "", _options(called), answer, in_doubt)
    return questions


def question_about(directory: Directory, name: str) -> Question:
    return Question(_key(0, 0, name), name, "", _options(directory.called(name)), required=True)


def entry_warnings(
    tournament: Tournament, guesses: bool = True, added: Sequence[Entry] = ()
) -> dict[str, list[str]]:
    """By entry id. They are for the club only, since they can speak of private events' players."""
    entries = [entry for entry in read_entries(tournament.pk, added) if not entry.withdrawn]
    warnings: dict[str, list[str]] = {}
    repeats = _repeats(sorted(entries, key=lambda entry: entry.created_at))
    for entry, warning in chain(repeats, _guesses(tournament) if guesses else ()):
        warnings.setdefault(entry.pk, []).append(warning)
    return warnings


def roster_warnings(
    tournament: Tournament, roster: Roster, added: Sequence[Entry], asked: bool = False
) -> list[str]:
    """Those of the entries just `added`. A page that has `asked` need not warn of its guesses."""
    warnings = entry_warnings(tournament, guesses=not asked, added=added)
    return [
        f"Row {read.row}: {warning}"
        for read, entry in zip(roster.entries, added, strict=False)
        for warning in warnings.get(entry.pk, ())
    ]


def _key(row: int, position: int, name: str) -> str:
    """It changes with the name, so that an answer about one name is never used for another."""
    return f"who-{row}-{position}-{crc32(folded(name).encode()):x}"


def _options(called: Sequence[Player]) -> dict[str, Label]:
    names = told_apart({player.pk: player.name for player in called[:MAX_OPTIONS]})
    notes = last_seen(names)
    options = {pk: Label(name, notes.get(pk, "in no event now")) for pk, name in names.items()}
    return options | {NEW: Label("Somebody new")}


def _repeats(entries: Sequence[Entry]) -> Iterator[tuple[Entry, str]]:
    by_player: dict[Player, Entry] = {}
    by_name: dict[str, Entry] = {}
    for entry in entries:
        shared = {
            p: first for p in entry.players if (first := by_player.setdefault(p, entry)) != entry
        }
        namesake = by_name.setdefault(folded(entry.name), entry)
        if same := next((e for e in shared.values() if {*e.players} == {*entry.players}), None):
            called = "" if same == namesake else f" as {_quoted(same)}"
            yield entry, f"{_quoted(entry)} is already entered{called}, so this is a second entry."
        elif shared:
            for player, first in shared.items():
                yield entry, f"{_quoted(player)} is also in {_quoted(first)}."
        elif namesake != entry:
            yield entry, f"Another entry is already called {_quoted(entry)}."


def _guesses(tournament: Tournament) -> Iterator[tuple[Entry, str]]:
    guesses = NamesakeChoice.objects.filter(
        entry__tournament=tournament, entry__withdrawn=False, guessed=True
    )
    if not guesses.exists():
        return
    directory = Directory(tournament.club_id)
    for guess in guesses.select_related("entry", "player").order_by("pk"):
        if (count := len(directory.called(guess.player.name))) > 1:
            doubt = f"{count} players are called {_quoted(guess.player)}"
            yield (
                guess.entry,
                f"{doubt}, and which is meant is a guess. Check it on the entry’s page.",
            )


def _quoted(named: Entry | Player) -> str:
    return f"“{bidi_safe(str(named))}”"
