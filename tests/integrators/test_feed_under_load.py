from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.clients import Event, LiveApi
from tests.games.tables import Table
from tests.servers import Installation

pytestmark = pytest.mark.slow

WRITERS, HANDS = 6, 10
# Holds some transactions open after they have taken an id, which is when a cursor could skip.
DAWDLE = """
    CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS
    $$ BEGIN IF NEW.id % 4 = 0 THEN PERFORM pg_sleep(0.06); END IF; RETURN NEW; END $$;
    CREATE TRIGGER dawdle AFTER INSERT ON scorekeeper_event FOR EACH ROW EXECUTE FUNCTION dawdle();
"""


def score_a_game(api):
    table = Table.started(api, target=100_000)
    for number in range(1, HANDS + 1):
        assert table.put(number, key=f"{table.id} {number}").status_code == 201


def test_a_follower_sees_every_event_once_while_two_servers_write(postgres, tmp_path):
    database = postgres.new_database()
    installation = Installation(tmp_path, DATABASE_URL=database)
    _, token = installation.create_club()
    with (
        psycopg.connect(database, autocommit=True) as direct,
        installation.site() as one,
        installation.site() as other,
        ThreadPoolExecutor(WRITERS + 1) as threads,
    ):
        direct.execute(DAWDLE)
        apis = [LiveApi(site.url, token) for site in (one, other)]
        writers = [threads.submit(score_a_game, apis[each % 2]) for each in range(WRITERS)]
        writers.append(threads.submit(lambda: Event(apis[0], 8, tables=2).play_out()))
        seen, done = [], False
        while not done:
            done = all(writer.done() for writer in writers)
            seen += apis[1].list(f"events/?after={seen[-1]['id'] if seen else 0}")
        for writer in writers:
            writer.result()
        stored = direct.execute("SELECT id::text FROM scorekeeper_event e ORDER BY e.id").fetchall()
    assert [event["id"] for event in seen] == [id for (id,) in stored]
    assert sum(event["type"] == "hand.recorded" for event in seen) == WRITERS * HANDS
