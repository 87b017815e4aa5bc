import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.files.errors import FileError
from scorekeeper.files.table import write_table
from tests.rules.strategies import SEEDED
from tests.shared import CASES, outside_cases
from tournaments.entries.roster_reading.roster import ROLES, Column, Entry, read_roster

TEAMS = [("Aces", ("Ann Lee", "Bo")), ("Rock & Roll", ("Cy", "Di Fox Jr."))]
FORMS = {
    "columns": "Team,Player 1,Player 2\nAces,Ann Lee,Bo\nRock & Roll,Cy,Di Fox Jr.",
    "a title": "Teams\n\n#;NAME;Player A;Player B\n1;Aces;Ann Lee;Bo\n2;Rock & Roll;Cy;Di Fox Jr.",
    "one cell": 'Team,Members\nAces,"Ann Lee\nBo"\nRock & Roll,"Cy, Di Fox Jr."',
    "a row a player": "Name,Team\nAnn Lee,Aces\nCy,Rock & Roll\nBo,ACES\nDi Fox Jr.,Rock & Roll",
    "surnames": "Last name,First name,Team\nLee,Ann,Aces\n,Bo,Aces\n,Cy,Rock & Roll\n"
    "Fox Jr.,Di,Rock & Roll",
    "a form": "What is your name?,Who is your partner?,Team name (optional),Team colour\n"
    "Ann Lee,Bo,Aces,red\nCy,Di Fox Jr.,Rock & Roll,blue",
    "no headings": "1\tAces\tAnn Lee\tBo\tyes\n2\tRock & Roll\tCy\tDi Fox Jr.\tno",
    "no headings, one cell": "Aces,Ann Lee & Bo\nRock & Roll,Cy / Di Fox Jr.",
    "no headings, a row a player": "Ann Lee,Aces\nBo,Aces\nCy,Rock & Roll\nDi Fox Jr.,Rock & Roll",
    "colons": "Aces: Ann Lee, Bo\nRock & Roll: Cy and Di Fox Jr.",
    "numbered": "1. Aces - Ann Lee, Bo\n2) Rock & Roll (Cy + Di Fox Jr.)",
    "xlsx": write_table([["Team", "P1", "P2"], *([name, *two] for name, two in TEAMS)], "xlsx"),
}


def teams(roster):
    return [(entry.name, entry.players) for entry in roster.entries]


@pytest.mark.parametrize("form", FORMS)
def test_one_roster_however_it_is_written(form):
    roster = read_roster(FORMS[form])
    assert (teams(roster), roster.warnings) == (TEAMS, ())


def test_rosters_as_people_save_them():
    expected = json.loads(outside_cases("rosters/expected.json"))
    paths = [path for path in (CASES / "rosters").iterdir() if path.name != "expected.json"]
    assert paths
    for path in paths:
        roster = read_roster(path.read_bytes(), path.name)
        read = [{"name": name, "players": list(players)} for name, players in teams(roster)]
        assert (read, roster.warnings) == (expected, ()), path.name


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Aces\nTeam 2\nThe Players", [("Aces", ()), ("Team 2", ()), ("The Players", ())]),
        ("1\n2", [("1", ()), ("2", ())]),
        ("Ann & Bo\nCy, Di", [("Ann & Bo", ("Ann", "Bo")), ("Cy & Di", ("Cy", "Di"))]),
        ("Cut, Then Run:\nSalt & Pepper:", [("Cut, Then Run", ()), ("Salt & Pepper", ())]),
        ("Aces: Lee, Ann & Fox, Di", [("Aces", ("Lee, Ann", "Fox, Di"))]),
        ("Aces: Sam Ward, Jr., Bo", [("Aces", ("Sam Ward, Jr.", "Bo"))]),
        ("Team 1: Ann, Bo\nTeam: Cy, Di", [("Team 1", ("Ann", "Bo")), ("Team", ("Cy", "Di"))]),
        ("Player,Partner\nAnn,Bo", [("Ann & Bo", ("Ann", "Bo"))]),
    ],
)
def test_plain_lists(text, expected):
    roster = read_roster(text)
    assert (teams(roster), roster.warnings) == (expected, ())


@pytest.mark.parametrize(
    "text",
    ["Ann Lee\nBo", "- Ann Lee\n- Bo", "Name,Paid\nAnn Lee,y\nBo,n", "First,Last\nAnn,Lee\nBo"],
)
def test_individuals(text):
    roster = read_roster(text, individuals=True)
    assert (teams(roster), roster.warnings) == ([("Ann Lee", ("Ann Lee",)), ("Bo", ("Bo",))], ())


def test_two_people_may_share_a_name():
    roster = read_roster("José\nJOSE", individuals=True)
    assert [entry.name for entry in roster.entries] == ["José", "JOSE"]
    assert roster.warnings == ("Row 2: “JOSE” is also in row 1. Are they two people?",)


@pytest.mark.parametrize(
    "text",
    [
        "Team,Player 1,Player 1 email,Player 2,Tel\nAces,Ann,ann@example.com,Bo,(555) 010-0100",
        "\nAces\tAnn\tann@example.com\tBo\t(555) 010-0100",
        "\nAces: Ann <ann@example.com>, Bo (555) 010-0100",
    ],
)
def test_contact_details_stay_out_of_names(text):
    entry = Entry("Aces", ("Ann", "Bo"), "ann@example.com, (555) 010-0100", row=2)
    assert read_roster(text).entries == (entry,)


def test_the_organizer_can_change_how_columns_are_read():
    text = "Name,Crew\nAnn,Aces\nBo,Aces"
    assert read_roster(text).columns == (
        Column("Name", "entry", ("Ann", "Bo")),
        Column(
            "Crew", "ignore", ("Aces", "Aces"), "Its cells come in twos. Does it name the teams?"
        ),
    )
    assert teams(read_roster(text, roles=["player", "team"])) == [("Aces", ("Ann", "Bo"))]

    nothing = read_roster(text, roles=["ignore", "ignore"])
    assert (nothing.entries, len(nothing.columns)) == ((), 2)
    assert nothing.warnings == ("No column holds names. Say which columns are teams and players.",)


HEADED = "Team,Player 1,Player 2\nAces,Ann,Bo\n"


@pytest.mark.parametrize(
    ("text", "count", "warning"),
    [
        (HEADED + "Kings,Cy,TBD", 2, "Row 3: “Cy” has no partner."),
        (HEADED + "Kings", 2, "Row 3: “Kings” has no players named."),
        (HEADED + "Kings,Cy & Ed,Di", 2, "Row 3: “Kings” has 3 players, not two."),
        (HEADED + "aces,Cy,Di", 2, "Row 3: The team in row 2 is also called “aces”."),
        (HEADED + ",Bo,ann", 1, "Row 3: “Bo & ann” repeats row 2, so it is left out."),
        (HEADED + "Kings,Cy,Bo", 2, "Row 3: “Bo” is also in row 2."),
        (HEADED + "Cut, Run,Cy,Di", 2, "Row 3: “Di” is in a column with no heading"),
        (HEADED + "K" * 81 + ",Cy,Di", 2, f"Row 3: “{'K' * 40}…” is too long to save"),
        (HEADED + "#REF!,Cy,Di", 2, "Row 3: Check “#REF!”"),
        (HEADED + "Kings,Cy,<b>Di</b>&nbsp;", 2, "Row 3: Check “<b>Di</b>&nbsp;”"),
        (HEADED + 'Kings,Cy,"Di\nFox"', 2, "Row 3: Check “Di Fox”"),
        ("Kings,Cy,Di\n" + HEADED, 1, "Row 1: It is above the headings in row 2"),
        ("Team,Email\nAces\n,bo@example.com", 1, "Row 3: It has no name, so it is left out."),
        ("Team,Player\nAces,Ann\n,Bo", 1, "Row 3: It has no team, so it joins “Aces” above."),
        ("Team,Player\nAces,Ann\nAces,Bo\n,Cy", 2, "Row 4: “Cy” has no partner."),
        ("Ann,Bo\nCy,Di", 2, "Row 1: There are no headings, so the two names"),
        ("Ann Lee,Bo Diaz,Aces\nCy Fox,Di Roy,Kings", 2, "Row 1: The first column is read as"),
        ("Equipo,Jugador 1,Jugador 2\nAces,Ann,Bo", 2, "Row 1: It is read as an entry."),
        ("Salt & Pepper\nAces", 2, "Row 1: Read as the players “Salt” and “Pepper”."),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_a_warning_names_its_row_and_cause(text, count, warning):
    roster = read_roster(text)
    assert len(roster.entries) == count
    assert roster.warnings[0].startswith(warning)


@pytest.mark.parametrize(
    ("text", "roles", "cause"),
    [
        (" \n", None, "nothing to read"),
        ("Team,Players", None, "Row 1: There are headings, but no names"),
        ("Aces\n" + "x" * 301, None, "Row 2: .* is longer than 300 characters"),
        ("Team,Name\n" + "Aces,Ann\n" * 9, None, "Row 10: “Aces” has too many rows"),
        (HEADED, ["team"], "one role for each of the 3 columns"),
        (HEADED, ["team", "player", "coach"], "not “coach”"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_refusals(text, roles, cause):
    with pytest.raises(FileError, match=cause):
        read_roster(text, roles=roles)


CELL = st.sampled_from(["", "Team", "Name", "Ann", "A & B", "A: B", ":", "-", "a@b.c", "7", '"'])


@SEEDED
@given(st.lists(st.lists(CELL | st.text(max_size=4), max_size=4), max_size=5), st.data())
def test_any_text_is_read_or_refused(rows, data):
    text, individuals = "\n".join(map(",".join, rows)), data.draw(st.booleans())
    try:
        first = read_roster(text, individuals=individuals)
    except FileError:
        return
    roles = [data.draw(st.sampled_from(list(ROLES))) for _ in first.columns]
    for entry in first.entries + read_roster(text, individuals=individuals, roles=roles).entries:
        assert all([entry.name, *entry.players])
