from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from scorekeeper.models import Event, Game
from tests.clients import LiveApi
from tests.players.nights import assert_equals_a_fresh_replay, decided, id_of, night, play, record
from tests.servers import Installation, eventually
from tournaments.models import Ledger, StoredCareer
from tournaments.players import tasks
from tournaments.players.queries import careers
from tournaments.players.queries.counted_games import clubs_owed_statistics
from tournaments.players.services import statistics


def test_saving_hands_does_nothing_for_statistics(api, club):
    event = night(api, "Ann & Bo", "Cy & Di")
    statistics.update_statistics(club.pk)
    assert list(clubs_owed_statistics()) == []
    with CaptureQueriesContext(connection) as queries:
        play(event, "Ann & Bo", "Cy & Di", ([6, 6], [7, 6]), ([6, 6], [7, 6]))
    tables = ("ledger", "countedgame", "storedcareer")
    assert [query for query in queries if any(name in query["sql"] for name in tables)] == []
    assert list(clubs_owed_statistics()) == [club]


def test_a_hand_that_ends_no_game_owes_no_job(api, club):
    game = api.post("games/", {})["id"]
    statistics.update_statistics(club.pk)

    api.ok("PUT", f"games/{game}/hands/1/", {"bids": [7, 4], "tricks": [9, 4]})

    assert list(clubs_owed_statistics()) == []


def test_tricks_added_to_a_game_that_ended_by_totals_are_counted(api, club):
    event = night(api, "Ann & Bo", "Cy & Di")
    game = event.match("Ann & Bo", "Cy & Di")["game"]
    api.ok("PUT", f"games/{game}/hands/1/", {"bids": [7, 4]})
    event.beat("Ann & Bo", "Cy & Di")
    statistics.update_statistics(club.pk)

    api.ok("PUT", f"games/{game}/hands/1/", {"tricks": [9, 4]}, {"If-Match": api.etag(game)})

    assert list(clubs_owed_statistics()) == [club]
    statistics.update_statistics(club.pk)
    assert {each.career["counts"].get("hands") for each in StoredCareer.objects.all()} == {1}


def test_running_it_again_changes_nothing(api, club, small_season):
    statistics.update_statistics(club.pk)
    before = list(Ledger.objects.values()), list(StoredCareer.objects.values())
    statistics.update_statistics(club.pk)
    assert (list(Ledger.objects.values()), list(StoredCareer.objects.values())) == before


def test_the_sweep_does_the_work_itself_when_no_job_comes(api, club):
    decided(api, "Ann & Bo", "Cy & Di")
    tasks.update_statistics_that_are_owed()
    assert StoredCareer.objects.count() == 0
    Event.objects.update(created_at=F("created_at") - timedelta(minutes=2))
    tasks.update_statistics_that_are_owed()
    assert StoredCareer.objects.count() == 8


def test_a_job_that_is_overtaken_stores_nothing_stale(api, club, monkeypatch):
    event, count_games = decided(api, "Ann & Bo", "Cy & Di"), statistics.count_games

    def overtaken(game_ids):
        counted = count_games(game_ids)
        monkeypatch.undo()
        event.beat("Cy & Di", "Ann & Bo", correcting=True)
        statistics.update_statistics(club.pk)
        return counted

    monkeypatch.setattr(statistics, "count_games", overtaken)
    statistics.update_statistics(club.pk)
    assert record(api, "Ann") == (0, 1)
    assert_equals_a_fresh_replay(club)


def weeks_ago(api, club, weeks, winner="Ann & Bo", loser="Cy & Di"):
    event = decided(api, winner, loser)
    ended = F("finished_at") - timedelta(weeks=weeks)
    Game.objects.filter(parent=event.id).update(finished_at=ended)
    statistics.update_statistics(club.pk)
    return event


def nights_replayed(club, monkeypatch):
    """The tournaments whose games the next job takes in."""
    nights, take_in = set(), careers.take_in

    def noting(so_far, played):
        nights.add(played.tournament)
        take_in(so_far, played)

    with monkeypatch.context() as patch:
        patch.setattr(careers, "take_in", noting)
        statistics.update_statistics(club.pk)
    assert_equals_a_fresh_replay(club)
    return nights


def test_a_correction_replays_only_the_last_week_unless_it_is_older(api, club, monkeypatch):
    old, older_still = weeks_ago(api, club, 3), weeks_ago(api, club, 4, "Ann & Ed")
    last_week, last_night = weeks_ago(api, club, 1), weeks_ago(api, club, 0, loser="Flo & Di")

    last_night.beat("Flo & Di", "Ann & Bo", correcting=True)
    assert nights_replayed(club, monkeypatch) == {last_week.id, last_night.id}
    assert (record(api, "Ann"), record(api, "Flo")) == ((3, 1), (1, 0))

    path = f"games/{last_night.matches()[0]['game']}/result/"
    api.ok("DELETE", path, None, {"If-Match": "*"})
    assert nights_replayed(club, monkeypatch) == {last_week.id}
    assert (record(api, "Ann"), record(api, "Flo")) == ((3, 0), (0, 0))

    old.beat("Cy & Di", "Ann & Bo", correcting=True)
    assert nights_replayed(club, monkeypatch) == {older_still.id, old.id, last_week.id}


def test_a_new_name_replays_nothing(api, club, monkeypatch):
    weeks_ago(api, club, 0)
    api.ok("PATCH", f"players/{id_of('Ann')}/", {"name": "Anna"})
    assert nights_replayed(club, monkeypatch) == set()


def test_a_job_that_dies_between_steps_counts_no_game_twice(api, club, monkeypatch):
    weeks_ago(api, club, 0)
    decided(api, "Ann & Bo", "Cy & Di")

    def one_step(items, size=None):
        yield items[:size]
        if size:
            raise SystemExit

    monkeypatch.setattr(statistics, "CAREERS_A_STEP", 3)
    monkeypatch.setattr(statistics.bulk, "in_steps", one_step)
    with pytest.raises(SystemExit):
        statistics.update_statistics(club.pk)
    monkeypatch.undo()
    assert [record(api, name) for name in ("Ann", "Di")] == [(2, 0), (0, 2)]
    assert_equals_a_fresh_replay(club)


@pytest.mark.slow
def test_a_running_server_keeps_figures_current_by_itself(tmp_path):
    installation = Installation(tmp_path)
    token = installation.create_club()[1]
    with installation.site() as site:
        api = LiveApi(site.url, token)
        decided(api, "Ann & Bo", "Cy & Di")
        eventually(lambda: api.list("players/")[0]["games"])
        found = [(row["name"], row["wins"], row["losses"]) for row in api.list("players/")]
    assert found == [("Ann", 1, 0), ("Bo", 1, 0), ("Cy", 0, 1), ("Di", 0, 1)]
