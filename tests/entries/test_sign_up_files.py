"""Files from sign-up forms and ticket sellers. The files and their answers are model-labelled."""

import json
from pathlib import Path

import pytest

from tournaments.entries.roster_reading.roster import read_roster

FILES = Path(__file__).parent / "sign_ups"
EXPECTED = json.loads((FILES / "expected.json").read_text(encoding="utf-8"))
ALONE = ["Ann Lee", "Cy Young"]
PAIRS = ["Ann Lee & Bo Diaz", "Cy Young & Di Prince"]


def players(roster):
    return [" & ".join(entry.players) for entry in roster.entries]


def questions(roster):
    return {column.header: column.role for column in roster.columns if column.question}


def filled(headings, cells):
    """Two rows, in which A and B are the players' first names, and a and b their last."""
    rows = [
        {"A": "Ann", "a": "Lee", "B": "Bo", "b": "Diaz", "T": "Aces", "n": "1", "y": "Yes"},
        {"A": "Cy", "a": "Young", "B": "Di", "b": "Prince", "T": "Kings", "n": "0", "y": "No"},
    ]
    return "\n".join([headings, *(cells.translate(str.maketrans(row)) for row in rows)])


@pytest.mark.parametrize("name", EXPECTED)
def test_an_export_enters_the_right_people(name):
    case = EXPECTED[name]
    roster = read_roster((FILES / name).read_bytes(), individuals=case["format"] == "rotating")
    assert [list(entry.players) for entry in roster.entries] == case["players"]
    assert (list(roster.warnings), questions(roster)) == (case.get("warnings", []), {})


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("Last name,First name,Partner last name,Partner first name", "a,A,b,B"),
        ("First name 1,First name 2,Last name 2,Last name 1", "A,B,b,a"),
        ("First,First,Last,Last", "A,B,a,b"),
        ("Your name,Partner's first name,Partner's last name", "A a,B,b"),
        ("Player 1 (First),Player 1 (Last),Player 2 (First),Player 2 (Last)", "A,a,B,b"),
        ("firstName,lastName,partnerFirstName,partnerLastName", "A,a,B,b"),
        ("First player's name,Second player's name", "A a,B b"),
        ("Full legal name,Who is your doubles partner? Leave blank if none", "A a,B b"),
        ("Your name,Who will you be playing with?", "A a,B b"),
        ("Team,Captain,Player 1,Player 2", "T,B b,A a,B b"),
        ("Team,Your name,Team members", "T,A a,A a & B b"),
        ("Name,Your name,Partner", "A a,A a,B b"),
        ("Team #,Team name,Player 1,Player 1 skill level,Player 2", "n,T,A a,T,B b"),
        ("Player #,Player,Partner?,Partner,Member", "n,A a,y,B b,y"),
    ],
)
def test_both_partners_are_found_with_no_question(headings, cells):
    roster = read_roster(filled(headings, cells))
    assert (players(roster), roster.warnings, questions(roster)) == (PAIRS, (), {})


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("Name,Surname", "A,a"),
        ("FName,LName", "A,a"),
        ("Name (Prefix),Name (First),Name (Middle),Name (Last)", "Dr,A,B,a"),
        ("Name,Team or individual?", "A a,T"),
        ("Name,Last name", "A a,a"),
        ("Full name,First name", "A a,A"),
        ("Name,Nickname", "A a,T"),
        ("Buyer first name,Buyer last name,Attendee name", "B,b,A a"),
        ("Purchaser name,Tickets", "A a,n"),
        ("Ticket holder,Event name,Ticket name", "A a,T,T"),
        ("Player,Guests,Captain", "A a,n,y"),
        ("Name,Emergency contact first name,Emergency contact last name", "A a,B,b"),
        ("Guest name,Last updated", "A a,n"),
    ],
)
def test_one_person_a_row_is_found_with_no_question(headings, cells):
    roster = read_roster(filled(headings, cells), individuals=True)
    assert (players(roster), roster.warnings, questions(roster)) == (ALONE, (), {})


@pytest.mark.parametrize(
    ("headings", "cells", "individuals", "entered", "asked"),
    [
        ("Spieler,Punkte", "A a,n", True, ALONE, {"Spieler": "entry"}),
        ("Nom,Cognom,Punts", "A,a,n", True, ALONE, {"Nom": "player", "Cognom": "surname"}),
        ("Name,Your name,Partner", "T a,A a,B b", False, PAIRS, {"Name": "ignore"}),
        ("Completion time,Name,P1,P2", "n,T,A a,B b", False, PAIRS, {"Name": "ignore"}),
        ("Contact name,Second player", "B b,A a", False, ALONE, {"Contact name": "ignore"}),
        ("Name,Your name", "B b,A a", True, ALONE, {"Name": "ignore"}),
        ("Your name,Pet's name", "A a,T", True, ALONE, {"Pet's name": "ignore"}),
        ("Your name,Other half", "A a,B b", False, ALONE, {"Other half": "ignore"}),
        ("Player,Second card player", "A a,B b", False, PAIRS, {"Second card player": "player"}),
        ("Team,Name,Player 1,Player 2", "T,T T,A a,B b", False, PAIRS, {"Name": "ignore"}),
    ],
)
def test_a_doubtful_column_gets_a_question(headings, cells, individuals, entered, asked):
    roster = read_roster(filled(headings, cells), individuals=individuals)
    assert (players(roster), questions(roster)) == (entered, asked)


@pytest.mark.parametrize(
    ("heading", "coming", "gone", "marked"),
    [
        ("Status", "Confirmed", "CANCELED", "CANCELED"),
        ("Payment status", "Paid", "Declined", "Declined"),
        ("RSVP", "Yes", "No", "RSVP: No"),
        ("Status", "Yes", "No", "Status: No"),
        ("Dropped", "false", "true", "Dropped: true"),
        ("Are you coming?", "Yes!", "Can’t make it", "Can’t make it"),
        ("Refunded", "0.00", "10.00", "Refunded: 10.00"),
        ("Waitlist?", "", "x", "Waitlist?: x"),
        ("Ticket type", "General", "Wait-listed", "Wait-listed"),
        ("Notes", "", "withdrew (ill)", "withdrew (ill)"),
    ],
)
def test_whoever_is_not_coming_is_left_out_by_name(heading, coming, gone, marked):
    text = f"Name,{heading}\nAnn Lee,{coming}\nBo Diaz,{gone}\nCy Young,{coming}"
    roster = read_roster(text, individuals=True)
    assert players(roster) == ALONE
    assert roster.warnings == (f"Row 3: “Bo Diaz” is left out, being marked “{marked}”.",)
    assert len(read_roster(text, individuals=True, roles=["player", "ignore"]).entries) == 3


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nCy Young\nBo Diaz (cancelled)",
        "Ann Lee\nCy Young\nWaiting list:\nBo Diaz",
        "Ann Lee\tAttending\nCy Young\tAttending\nBo Diaz\tRefunded",
    ],
)
def test_a_list_with_no_headings_can_leave_somebody_out(text):
    roster = read_roster(text, individuals=True)
    assert players(roster) == ALONE
    assert ["“Bo Diaz” is left out" in warning for warning in roster.warnings] == [True]


@pytest.mark.parametrize(
    ("heading", "cell", "warned"),
    [
        ("Checked in", "No", False),
        ("Photo consent", "Declined", False),
        ("Add me to the waitlist if it is full", "Yes", False),
        ("Status", "Partially refunded", True),
        ("RSVP", "Maybe", True),
        ("Status", "Probably not", True),
        ("Status", "Not paid", False),
        ("Notes", "Cancelled my other plans", True),
    ],
)
def test_other_answers_leave_nobody_out(heading, cell, warned):
    roster = read_roster(f"Name,{heading}\nAnn Lee,{cell}\nCy Young,", individuals=True)
    assert (players(roster), bool(roster.warnings)) == (ALONE, warned)


@pytest.mark.parametrize(
    "answer",
    [
        *("Need one", "No", "none yet", "I don't have a partner", "TBD - will let you know", "???"),
        *("Solo", "FREE AGENT", "Not sure", "Assign me one and thanks", "my wife", "Anyone!"),
        "Will find one at the event",
    ],
)
def test_an_answer_is_not_a_partner(answer):
    roster = read_roster(f"Player,Partner\nAnn Lee,Bo Diaz\nEd Moss,{answer}")
    assert players(roster) == [PAIRS[0], "Ed Moss"]
    assert roster.warnings == ("Row 3: “Ed Moss” has no partner.",)


@pytest.mark.parametrize("name", ["Han Solo", "My Linh", "No Min-ho", "Will", "An", "Don", "李娜"])
def test_a_name_made_of_everyday_words_is_a_partner(name):
    roster = read_roster(f"Player,Partner\nEd Moss,{name}")
    assert (players(roster), roster.warnings) == ([f"Ed Moss & {name}"], ())


@pytest.mark.parametrize(
    "line", ["Ed Moss (needs a partner)", "Ed Moss - looking for partner", "Ed Moss & no partner"]
)
def test_a_list_can_say_that_a_partner_is_wanted(line):
    assert players(read_roster(f"Ann Lee & Bo Diaz\n{line}")) == [PAIRS[0], "Ed Moss"]


def test_an_unknown_answer_among_names_is_pointed_out():
    roster = read_roster("Player,Partner\nAnn Lee,Bo Diaz\nCy Young,dunno lol")
    assert roster.warnings == ("Row 3: Check “dunno lol”: it may not be a name.",)
    assert read_roster("Player,Partner\nann,bo").warnings == ()


def test_a_name_inside_an_answer_is_kept():
    roster = read_roster('Player,Partner\nAnn Lee,"Yes, Bo Diaz"\nCy Young,my wife Di')
    assert players(roster) == [PAIRS[0], "Cy Young & my wife Di"]
    assert roster.warnings == ("Row 3: Check “my wife Di”: it may not be a name.",)


@pytest.mark.parametrize("total", ["Total,,,40", "TOTAL: 2 teams", ",,Grand total,$40", "Totals,2"])
def test_a_total_is_no_team(total):
    roster = read_roster(f"Team,P1,P2,Paid\nTotal,Ann,Bo,20\nTotal Recall,Cy,Di,20\n{total}")
    assert [entry.name for entry in roster.entries] == ["Total", "Total Recall"]
    assert roster.warnings == ("Row 4: It is a total, so it is left out.",)


def test_a_first_row_of_names_is_not_lost_as_headings():
    roster = read_roster("Ann Lee\tcash\nCy Young\t10\nEd Moss\t10", individuals=True)
    assert players(roster) == [*ALONE, "Ed Moss"]
    assert roster.warnings[0].startswith("Row 1: It is read as an entry.")


def test_a_numbered_list_may_have_a_title_and_places_left():
    assert read_roster("Friday sign-ups\n1. Ann\n2.\n3.", individuals=True).warnings == (
        "Row 1: “Friday sign-ups” is entered. If it is a title, remove it.",
        "Row 3: It has no name, so it is left out. The same goes for row 4.",
    )


def test_plain_team_names_share_one_warning():
    roster = read_roster("\n".join([*(f"Team {n}" for n in range(1, 13)), "Aces: Ann"]))
    assert len(roster.warnings) == 2
    assert roster.warnings[0].startswith("Row 1: “Team 1” has no players named. The same goes for")
    assert roster.warnings[0].endswith("“Team 9” (row 9) and 3 more.")
    assert roster.warnings[1] == "Row 13: “Ann” has no partner."


@pytest.mark.parametrize(
    "data", ["Тузы".encode("cp1251"), "RenŽe", "Tom OÕNeil", "RenÃ©e", "Zo\u2018 Hart"]
)
def test_letters_from_the_wrong_code_page_are_owned_up_to(data):
    assert "“CSV UTF-8”" in read_roster(data).warnings[0]
