"""A job's queries pause for a save, unless the save may be waiting for the job."""

from concurrent.futures import Future

import pytest
from django.db import transaction

from scorekeeper.models import Club
from scorekeeper.server import right_of_way


@pytest.mark.django_db(transaction=True)
def test_a_query_waits_only_for_a_recent_save_and_never_in_a_transaction(monkeypatch):
    save, stuck, waited_for = Future(), Future(), []
    monkeypatch.setattr(right_of_way, "_latest", None)
    monkeypatch.setattr(right_of_way, "wait", lambda saves, _: waited_for.extend(saves))
    monkeypatch.setattr(right_of_way, "SECONDS", 3600)

    with right_of_way.giving_way(), transaction.atomic():
        right_of_way.give_way_to(save)
        Club.objects.count()
    assert waited_for == []

    with right_of_way.giving_way():
        Club.objects.count()
        monkeypatch.setattr(right_of_way, "SECONDS", 0)
        right_of_way.give_way_to(stuck)
        Club.objects.count()
    assert waited_for == [save]
