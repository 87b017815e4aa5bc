"""Events hold facts. `conftest.py` also words every event that any test writes."""

import ast
import json
from importlib import import_module
from pathlib import Path

from django.db import connection
from django.test.utils import CaptureQueriesContext

from scorekeeper import models
from scorekeeper.models import Role
from scorekeeper.models.webhooks import EVENT_TYPES
from scorekeeper.sentences import all_sentences, sentence
from tests.access.steps import invitation
from tests.clients import Event
from tests.players.nights import decided, id_of, night

ROOT = Path(__file__).parents[2]
# The functions that take a kind, and as which argument.
KIND_AT = {"record": 2, "log_change": 2, "self.record": 0, "announce": 0}


def sources(pattern):
    return [path for app in ("scorekeeper", "tournaments") for path in (ROOT / app).glob(pattern)]


def kinds_in(path):
    for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(call, ast.Call) and (at := KIND_AT.get(ast.unparse(call.func))) is not None:
            yield from (kind.value for kind in call.args[at : at + 1] if type(kind) is ast.Constant)


def told(api, *kinds):
    return [each["summary"] for each in api.list("events/") if each["type"].startswith(kinds)]


def test_every_kind_that_is_written_has_a_sentence():
    written = {kind for path in sources("**/services*/*.py") for kind in kinds_in(path)}
    written |= {kind for path in sources("*/services.py") for kind in kinds_in(path)}

    assert {"club.created", "hand.undone", "match.held", "season.deleted"} < written
    assert (written | EVENT_TYPES.keys()) - all_sentences().keys() == set()


def test_no_two_features_word_the_same_kind():
    modules = [".".join(path.parts[-3:]).removesuffix(".py") for path in sources("*/sentences.py")]
    kinds = [kind for module in modules for kind in import_module(module).SENTENCES]

    assert sorted(kinds) == sorted(all_sentences())


def test_a_row_holds_names_by_themselves_and_no_prose(api):
    decided(api, "Zoe & Bo", "Cy & Di")
    api.ok("PATCH", f"players/{id_of('Zoe')}/", {"name": "Zoe Quill"})

    rows = list(models.Event.objects.values_list("summary", "facts", "names"))
    assert {summary for summary, _, _ in rows} == {""}
    assert "Zoe" not in json.dumps([facts for _, facts, _ in rows])
    mentions = {name for _, _, names in rows for name in names if "Zoe" in name}
    assert mentions == {"Zoe", "Zoe & Bo", "Zoe Quill"}


def test_events_keep_the_names_of_the_time_and_are_worded_without_a_query(api):
    event = decided(api, "Ann & Bo", "Cy & Di")
    night(api, "Ed & Flo", start=False).do("entries/{Ed & Flo}/", method="DELETE")
    event.do("entries/{Ann & Bo}/", {"players": ["Ann", "Gus"]}, "PATCH")
    api.ok("PATCH", f"players/{id_of('Cy')}/", {"name": "Cyd"})

    events = list(models.Event.objects.order_by("pk"))
    with CaptureQueriesContext(connection) as queries:
        sentences = list(map(sentence, events))
    assert len(queries) == 0
    assert {
        "Match 1 (Ann & Bo v Cy & Di) goes to Ann & Bo",
        "Ed & Flo is entered",
        "Ed & Flo is removed",
        "Ann & Bo is now called Ann & Gus, and is now played by Ann and Gus",
        "Cy is now called Cyd",
    } < set(sentences)


def test_anonymising_changes_a_name_and_not_the_same_word_beside_it(api):
    decided(api, "Match & Bo", "Cy & Di")

    api.post(f"players/{id_of('Match')}/anonymise/")

    assert told(api, "match.finished") == [
        "Match 1 (Former player 1 & Bo v Cy & Di) goes to Former player 1 & Bo"
    ]


def test_a_stored_sentence_is_shown_as_it_is_and_still_anonymised(api, club):
    event = decided(api, "Zoe Quill & Bo", "Cy & Di")
    old = {"kind": "entry.left", "subject": event.id, "parent": event.id}
    club.events.create(summary="Zoe Quill & Bo went {home}", **old)
    assert told(api, "entry.left") == ["Zoe Quill & Bo went {home}"]

    api.post(f"players/{id_of('Zoe Quill')}/anonymise/")

    assert told(api, "entry.left") == ["Former player 1 & Bo went {home}"]


def test_seldom_seen_changes_are_told(api, club, member, table):
    start = api.list("events/")[-1]["id"]
    event = Event(api, 4, "swiss", start=False)
    event.do("seeds/", {"by": "draw"})
    event.do("start/")
    event.do("entries/{T1}/rest/", {"rest": False})
    for bids in ([4, 5], [4, 6]):
        api.ok("PUT", f"games/{table.id}/hands/1/", {"bids": bids}, {"If-Match": "*"})
    link = invitation(member(), club, Role.DIRECTOR)
    member(Role.SCORER).post(link)

    assert {
        "Seeded by a random draw",
        "T1 plays in round 2",
        "Bids for hand 1 corrected",
        "Scorer 1 goes from scorer to director, by an invitation",
    } - {each["summary"] for each in api.list(f"events/?after={start}")} == set()


def test_braces_in_a_name_are_only_text(api):
    Event(api, [{"name": "{after} {0}"}], start=False)

    assert told(api, "entry.added") == ["{after} {0} is entered"]
