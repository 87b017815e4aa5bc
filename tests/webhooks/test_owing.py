import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from scorekeeper.access.actors import SYSTEM
from scorekeeper.clubs.services.clubs import create_club, create_token
from scorekeeper.models import Delivery
from tests.clients import Api, Event
from tests.games.tables import HAND, Table


def test_a_whole_tournament_arrives_signed_and_in_order(api, hook, receiver):
    event = Event(api, 2, {"format": "swiss", "rounds": 1})
    Table(api, event.matches()[0]["game"]).put(1)
    event.beat("T1", "T2")
    event.beat("T2", "T1", correcting=True)
    hook.deliver()
    assert receiver.types(hook.secret)[:8] == [
        "tournament.started",
        "round.published",
        "match.called",
        "hand.recorded",
        "game.finished",
        "match.finished",
        "tournament.finished",
        "game.corrected",
    ]
    wanted = api.get(hook.path)["event_types"]
    assert [each.verified(hook.secret) for each in receiver.received] == [
        {"type": each["type"], "timestamp": each["created_at"], "data": each}
        for each in api.list("events/")
        if each["type"] in wanted
    ]


def test_each_webhook_gets_what_it_asked_for(api, new_hook):
    hands, ends = (new_hook(event_types=[name]) for name in ("hand.recorded", "game.finished"))
    Table.started(api, target=50).put(1)
    assert [each["payload"]["type"] for each in hands.log()] == ["hand.recorded"]
    assert [each["payload"]["type"] for each in ends.log()] == ["game.finished"]


def test_other_clubs_and_kitchen_tables_owe_it_nothing(hook, stranger):
    rival = Api(create_token(SYSTEM, create_club(SYSTEM, "Rivals"), "Theirs", can_write=True))
    for table in (Table.started(rival), Table.started(stranger).phone):
        assert table.put(1).status_code == 201
    assert hook.log() == []


def test_a_rehearsal_owes_nothing_and_queues_nothing(api, hook, django_capture_on_commit_callbacks):
    table = Table.started(api)
    with django_capture_on_commit_callbacks() as queued:
        assert table.send("PUT", "hands/1/?dry_run=true", HAND).status_code == 201
    assert (hook.log(), queued) == ([], [])


def test_a_delivery_is_undone_with_its_event(api, hook):
    table = Table.started(api)
    with transaction.atomic():
        table.put(1)
        assert Delivery.objects.count() == 1
        transaction.set_rollback(True)
    assert hook.log() == []


@pytest.mark.parametrize(("caller", "reads"), [("api", 1), ("stranger", 0)])
def test_with_no_webhook_a_hand_costs_at_most_one_read(request, db, caller, reads):
    table = Table.started(request.getfixturevalue(caller)).phone
    with CaptureQueriesContext(connection) as queries:
        table.put(1)
    ours = [each["sql"] for each in queries if "webhook" in each["sql"]]
    assert [sql.split()[0] for sql in ours] == ["SELECT"] * reads
