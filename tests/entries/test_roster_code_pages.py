"""A file in a code page is never misread in silence."""

from base64 import b64encode

import pytest

from tests.clients import Event
from tests.entries.test_roster_import import upload
from tournaments.entries.roster_reading.roster import read_roster

ROSTER = "Team,Player 1,Partner’s name\nAces,Renée Dubois,François Peña\n"
PLAYERS = ["Renée Dubois", "François Peña"]
GUESSES = [
    "The file does not say its encoding, so cp1252 is a guess. "
    "If “Renée” should be “RenÈe”, send encoding as mac-roman.",
    "The file does not say its encoding, so mac-roman is a guess. "
    "If “RenÈe” should be “Renée”, send encoding as cp1252.",
]


@pytest.fixture
def event(api):
    return Event(api, 0, start=False)


def test_the_api_warns_of_a_guess_with_a_name_and_the_remedy(event):
    assert upload(event, ROSTER.encode("cp1252")).json()["warnings"][0] in GUESSES


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
def test_the_api_reads_the_code_page_that_it_is_told(event, encoding):
    read = upload(event, ROSTER.encode(encoding), encoding=encoding).json()
    assert (read["entries"][0]["players"], read["warnings"]) == (PLAYERS, [])


def test_choosing_a_spelling_reads_the_headings_again(event, member):
    saved = "Player 1’s name,Player 2’s name,Team’s name\nRenée,Bo,Aces".encode("cp1252")
    misread = {"role-1": "player", "role-2": "player", "role-3": "ignore"}
    form = {"carried": b64encode(saved).decode(), "encoding": "cp1252", "respell": "", **misread}
    [entry] = member().post(f"/t/{event.id}/entries/add/", form).context["roster"].entries
    assert (entry.name, entry.players) == ("Aces", ("Renée", "Bo"))


def test_an_unknown_encoding_is_refused_with_the_choices(event):
    refused = upload(event, ROSTER.encode("cp1252"), encoding="latin")
    assert refused.status_code == 400
    assert "Must be one of cp1252, mac-roman" in refused.text


@pytest.mark.parametrize("saved_as", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_leaves_no_doubt_whatever_encoding_is_sent(saved_as):
    roster = read_roster(ROSTER.encode(saved_as), encoding="mac-roman")
    assert (list(roster.entries[0].players), roster.spellings) == (PLAYERS, {})


def test_a_letter_that_only_the_mac_has_can_still_be_chosen():
    roster = read_roster("Aces: François, Bo".encode("mac-roman"), encoding="cp1252")
    assert roster.spellings == {"cp1252": "Fran\ufffdois", "mac-roman": "François"}
