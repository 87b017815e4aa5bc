import csv
import io

import pytest
from openpyxl import load_workbook

from tests.clients import Event
from tests.players.nights import night, play


def export(api, event, name):
    response = api.send("GET", f"{event.path}export/{name}")
    assert response.status_code == 200
    return response


def lines(response):
    return response.content.decode("utf-8-sig").splitlines()


@pytest.fixture
def event(api):
    event = Event(api, [{"name": "Aces", "contact": "555-0199"}, {"name": "=1+1"}])
    event.beat("=1+1", "Aces", (512, -140))
    return event


def test_a_formula_stays_text_and_a_score_stays_a_number(api, event):
    assert lines(export(api, event, "standings.csv")) == [
        "rank,name,group,played,wins,losses,byes,points_for,points_against,point_difference,"
        "withdrawn,gone_home,missed,progress,why",
        "1,'=1+1,,1,1,0,0,512,-140,652,False,False,0,Won the final,"
        '"Above Aces on how far they got (won the final, against lost the final)."',
        "2,Aces,,1,0,1,0,-140,512,-652,False,False,0,Lost the final,",
    ]
    sheet = load_workbook(io.BytesIO(export(api, event, "standings.xlsx").content)).active
    cells = [(sheet[at].value, sheet[at].data_type) for at in ("B2", "I2")]
    assert cells == [("=1+1", "s"), (-140, "n")]
    (match,) = export(api, event, "matches.json").json()
    assert match == {
        "stage": 1,
        "round": "Final",
        "group": None,
        "match": 1,
        "table": 1,
        "status": "finished",
        "side_1": "Aces",
        "side_2": "=1+1",
        "score_1": -140,
        "score_2": 512,
        "winner": "=1+1",
        "forfeit": False,
    }


def test_hands_come_with_their_points_and_running_totals(api):
    event = night(api, "Ann & Bo", "Cy & Di")
    game = play(event, "Ann & Bo", "Cy & Di", ([["nil", 5], [4, 4]], [[0, 6], [4, 3]]))
    api.ok("PUT", f"games/{game}/hands/2/", {"bids": [6, 5]})
    assert lines(export(api, event, "hands.csv"))[1:] == [
        "1,Final,1,1,1,Ann & Bo,nil + 5,0 + 6,151,151,1,Cy & Di,4 + 4,4 + 3,-80,-80,0,,True",
        "1,Final,1,1,2,Ann & Bo,6,,,,,Cy & Di,5,,,,,,True",
    ]


def test_groups_are_in_the_order_of_the_screen(api, client):
    stages = {"format": "round_robin", "groups": 2}, {"format": "single_elimination", "take": 2}
    event = Event(api, 6, *stages)
    event.play_out()
    shown = client.get(f"/t/{event.id}/standings/?stage=1").context["page"]
    rows = list(csv.DictReader(lines(export(api, event, "standings.csv?stage=1"))))
    assert [row["name"] for row in rows] == [row.name for row in shown]
    assert [row["rank"] for row in rows] == list("123123")
    numbers = [row["match"] for row in export(api, event, "matches.json").json()]
    assert numbers == [match["number"] for match in event.matches()]
    assert [row["match"] for row in export(api, event, "matches.json?stage=2").json()] == [7]


def test_the_print_menu_links_every_export(api, client, event):
    menu = client.get(f"/t/{event.id}/print/").text
    for what in ("standings", "matches", "hands"):
        for kind in ("csv", "xlsx", "json"):
            path = f"/t/{event.id}/export/{what}.{kind}"
            assert path in menu
            disposition = client.get(path).headers["Content-Disposition"]
            assert disposition == f'attachment; filename="test-night-{what}.{kind}"'
    page = client.get(f"/t/{event.id}/export/matches.csv")
    assert page.content == export(api, event, "matches.csv").content


def test_what_is_private_unpublished_or_unknown_is_not_exported(api, stranger, client):
    hidden, reviewed = (
        Event(api, 2, private=True),
        Event(api, 4, {"format": "swiss", "review": True}),
    )
    assert stranger.send("GET", f"{hidden.path}export/hands.csv").status_code == 404
    assert client.get(f"/t/{hidden.id}/export/hands.csv").status_code == 404
    assert export(stranger, reviewed, "matches.json").json() == []
    for name in ("entries.csv", "hands.pdf", "hands.csv?stage=2"):
        assert api.send("GET", f"{hidden.path}export/{name}").status_code == 404


def test_a_season_exports_a_column_an_event(api, small_season):
    settings = {
        "name": "S",
        "points": [5, 2],
        "best": 2,
        "tournaments": [e.id for e in small_season],
    }
    season = api.post("seasons/", settings)["id"]
    written = lines(api.send("GET", f"seasons/{season}/export/standings.csv"))
    assert [",".join(line.split(",")[:7]) for line in written[:3]] == [
        "rank,name,points,events,1. Test night,2. Test night,3. Test night",
        "1,Ann,10,3,5,5,2",
        "1,Cy,10,3,2,5,5",
    ]
