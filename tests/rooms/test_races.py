"""Two events' jobs that plan at the same moment."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.clients import LiveApi
from tests.rooms.steps import Hall, teams
from tests.servers import Installation, eventually
from tournaments.running.services import advancing


def test_a_plan_is_dropped_if_another_events_job_stored_one_meanwhile(api, monkeypatch):
    hall = Hall(api, 2)
    main, side = hall.event("Main", 8), hall.event("Side", 8)
    main.beat("T1", "T8", settle=False)
    make_plan = advancing.make_plan

    def overtaken(snapshots):
        monkeypatch.undo()
        planned = make_plan(snapshots)
        side.do("tables/1/", {"closed": True}, "PUT")
        main.beat("T4", "T5")
        return planned

    monkeypatch.setattr(advancing, "make_plan", overtaken)
    main.settle()

    assert hall.seated() == {2: "Side: T1 v T8"}


@pytest.mark.slow
def test_two_workers_on_postgres_never_book_a_table_or_a_player_twice(postgres, redis, tmp_path):
    settings = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    installation = Installation(tmp_path, **settings)
    with installation.site() as site, installation.worker(), installation.worker():
        api = LiveApi(site.url, installation.create_club()[1])
        hall = Hall(api, 4)
        for name in "ABC":
            pairs = [f"{name} North {n} & {name if n else 'Shared'} South {n}" for n in range(5)]
            hall.event(name, teams(*pairs), "round_robin")

        def play(event):
            for match in event.matches("playing"):
                api.send("PUT", f"games/{match['game']}/result/", {"scores": [500, 300]})
            return event.status == "finished"

        with ThreadPoolExecutor(3) as desks:
            list(desks.map(lambda e: eventually(lambda: play(e)), hall.events.values()))
        matches = [(e, match) for e in hall.events.values() for match in e.matches()]
        feed = api.list("events/")

    uses = {m["id"]: {m["table"], *({"T1"} & {*e.sides(m)})} for e, m in matches}
    of_game, in_use = {m["game"]: m["id"] for _, m in matches}, set()
    for event in feed:
        if event["type"] == "match.called":
            assert in_use.isdisjoint(uses[event["subject"]]), event
            in_use |= uses[event["subject"]]
        elif event["type"] == "game.finished":
            in_use -= uses[of_game[event["subject"]]]
    assert sum(event["type"] == "match.called" for event in feed) == 30
