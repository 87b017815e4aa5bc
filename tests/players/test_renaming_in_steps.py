"""A new name reaches a long past a few tournaments at a time, and survives a crash between."""

import gzip
from datetime import timedelta

import pytest
from django.db.models import F

from scorekeeper.access.actors import SYSTEM
from scorekeeper.travel.services.leaving import club_as_file, take_away
from tests.clients import Event
from tests.players.nights import assert_equals_a_fresh_replay, decided, id_of, record
from tests.players.test_players import tables_holding
from tournaments.models import Renaming, Tournament
from tournaments.players import tasks
from tournaments.players.services import players, renaming
from tournaments.players.services.statistics import update_statistics


@pytest.fixture
def cut_short(monkeypatch):
    """Runs a service whose process dies after its first step, of one tournament."""

    def one_step(items, size):
        yield items[:size]
        raise SystemExit

    def run(service, *arguments):
        with monkeypatch.context() as patch:
            patch.setattr(renaming.bulk, "in_steps", one_step)
            with pytest.raises(SystemExit):
                service(SYSTEM, *arguments)

    monkeypatch.setattr(renaming, "TOURNAMENTS_A_STEP", 1)
    return run


def champions():
    return [each.champions[0] for each in Tournament.objects.order_by("created_at")]


def sweep_later():
    Renaming.objects.update(created_at=F("created_at") - timedelta(minutes=1))
    tasks.finish_renamings_that_are_owed()


def test_the_sweep_finishes_an_anonymising(api, cut_short):
    for _ in range(3):
        decided(api, "Zoe Quill & Bo", "Cy & Di")
    cut_short(players.anonymise_player, id_of("Zoe Quill"))
    assert champions() == ["Zoe Quill & Bo", "Zoe Quill & Bo", "Former player 1 & Bo"]
    sweep_later()
    assert champions() == ["Former player 1 & Bo"] * 3
    assert tables_holding("quill") == set()


def test_a_copy_or_a_qualified_entry_made_between_the_steps_loses_the_name(api, cut_short):
    first, _ = (decided(api, "Zoe Quill & Bo", "Cy & Di") for _ in range(2))
    final = Event(api, [], start=False)
    cut_short(players.anonymise_player, id_of("Zoe Quill"))
    copy = api.post(f"{first.path}copy/")["id"]
    final.do("entries/qualify/", {"from": [{"tournament": first.id, "top": 1}]})

    sweep_later()

    for each in (copy, final.id):
        assert api.list(f"tournaments/{each}/entries/")[0]["name"] == "Former player 1 & Bo"
    assert tables_holding("quill") == set()


@pytest.mark.parametrize("leaving", [True, False])
def test_an_anonymising_is_finished_before_the_clubs_file_is_made(api, club, cut_short, leaving):
    for _ in range(2):
        decided(api, "Zoe Quill & Bo", "Cy & Di")
    cut_short(players.anonymise_player, id_of("Zoe Quill"))
    if leaving:
        take_away(SYSTEM, club)
    file = gzip.decompress(club_as_file(SYSTEM, club.pk)).lower()
    assert (b"former player 1 & bo" in file, b"quill" in file) == (True, False)
    assert champions() == ["Former player 1 & Bo"] * 2


def test_later_renamings_finish_an_earlier_one(api, cut_short):
    for _ in range(3):
        decided(api, "Ann & Bo", "Cy & Di")
    cut_short(players.rename_player, id_of("Ann"), "Anna")
    cut_short(players.rename_player, id_of("Bo"), "Bob")
    players.rename_player(SYSTEM, id_of("Anna"), "Annie")
    assert champions() == ["Annie & Bob"] * 3
    assert not Renaming.objects.exists()


def test_statistics_wait_for_a_merge_to_be_finished(api, club, cut_short):
    for team in ("Ann & Bo", "Anne & Bo", "Anne & Bo"):
        decided(api, team, "Cy & Di")
    update_statistics(club.pk)
    cut_short(players.merge_players, id_of("Ann"), id_of("Anne"))
    assert record(api, "Ann") == (1, 0)
    sweep_later()
    assert (record(api, "Ann"), champions()) == ((3, 0), ["Ann & Bo"] * 3)
    assert_equals_a_fresh_replay(club)
