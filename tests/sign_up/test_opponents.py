"""A team scores from its own link, and only the other side or the desk confirms."""

import re
from urllib.parse import urlsplit

import pytest
from django.test import Client

from scorekeeper.models import Game
from tests import pages
from tests.clients import Api, Event
from tests.running.steps import HAND, history, refusal, reopen
from tests.sign_up.teams import Team, send

NOT_YOURS = (403, "Your side has had its say. The other side, or the desk, confirms.")
NO_SIDE = (403, "A team confirms this result from its own link, or the desk does.")
LEAGUE = {"format": "round_robin", "schedule": {"first": "2098-03-06T19:00"}}


class Match:
    """T1 against T2, each with its link open."""

    def __init__(self, api, stage="round_robin", **settings):
        self.api, self.event = api, Event(api, 2, stage, **{"results_by": "opponents", **settings})
        self.home, self.away = Team(self.event, "T1"), Team(self.event, "T2")
        self.game = self.event.matches()[0]["game"]

    @property
    def waits_for(self):
        game = self.api.get(f"games/{self.game}/")
        return game["to_confirm"] if game["awaits_confirmation"] else game["status"]

    def scan_the_card(self, phone):
        phone.get(urlsplit(self.api.list(f"{self.event.path}tables/")[0]["url"]).path)
        return phone


@pytest.fixture
def match(api):
    return Match(api)


def test_only_the_other_side_confirms(match):
    game, key = match.game, Api(Game.objects.get().key)
    assert "Your match is on" in match.home.look()
    match.scan_the_card(match.home.phone)
    match.home.enter(game, [500, 300])

    assert refusal(match.home.confirm(game)) == NOT_YOURS
    assert refusal(Team(match.event, "T1").confirm(game)) == NOT_YOURS
    assert refusal(key.send("POST", f"games/{game}/confirm/")) == NO_SIDE
    assert refusal(send(match.scan_the_card(Client()), "POST", f"games/{game}/confirm/")) == NO_SIDE
    assert "Waiting for your opponents to confirm" in match.home.look()
    assert "Is this result right?" in match.away.look()
    assert match.waits_for == [1]

    assert [match.away.confirm(game).status_code for _ in "12"] == [200, 200]
    match.event.settle()
    assert match.event.status == "finished"
    assert [each["summary"] for each in history(match.event, "result.agreed")] == [
        "That result is from T1",
        "T2 agrees to the result",
    ]
    assert match.home.enter(game, [500, 0], match.api.etag(game)).status_code == 409


def test_an_organizer_who_plays_by_their_link_is_a_side_until_they_use_the_desk(match, member):
    game, desk = match.game, f"/t/{match.event.id}/desk/"
    match.home.phone = phone = member()
    match.home.look()
    assert not phone.get(f"/g/{game}/").context["is_table"]

    phone.get(f"{match.home.link}games/{game}/")
    match.scan_the_card(phone)
    match.home.enter(game, [500, 300])
    assert (match.waits_for, refusal(match.home.confirm(game))) == ([1], NOT_YOURS)

    phone.post(re.search(r'formaction="([^"]*/confirm/[^"]*)"', phone.get(desk).text)[1], {})
    assert match.waits_for == "finished"
    assert match.home.enter(game, [500, 380], match.api.etag(game)).json()["scores"] == [500, 380]
    assert match.waits_for == "finished"


def test_a_result_from_the_tables_card_waits_for_both_sides(match):
    send(match.scan_the_card(Client()), "PUT", f"games/{match.game}/result/", {"scores": [500, 9]})

    match.away.confirm(match.game)
    assert match.waits_for == [0]
    match.home.confirm(match.game)
    assert match.waits_for == "finished"


def test_on_one_sheet_whoever_last_changes_the_result_cannot_confirm_it(api):
    match = Match(api, rules={"max_hands": 2})
    game, hands = match.game, f"games/{match.game}/hands"
    match.home.send("PUT", f"{hands}/1/", HAND)
    match.away.send("PUT", f"{hands}/2/", HAND)
    # The other phone had the same hand waiting.
    match.home.send("PUT", f"{hands}/2/", HAND)
    assert match.waits_for == [0]
    shown = api.etag(game)

    match.away.send("PUT", f"{hands}/2/", {"bids": [8, 4], "tricks": [10, 3]}, shown)
    assert match.home.confirm(game, shown).status_code == 412

    match.home.enter(game, [500, 300], api.etag(game))
    assert (match.waits_for, refusal(match.home.confirm(game))) == ([1], NOT_YOURS)


def test_a_dispute_reaches_the_desk_which_then_decides(match, member):
    match.home.enter(match.game, [500, 300])
    dispute = {"kind": "dispute", "note": "We had 380"}
    match.away.send("POST", f"games/{match.game}/calls/", dispute)

    assert "We had 380" in pages.text(member().get(f"/t/{match.event.id}/desk/"))
    assert "Disputed, so the organizer decides" in match.home.look()
    assert match.away.confirm(match.game).status_code == 409
    match.event.beat("T1", "T2", (500, 380), correcting=True)
    assert match.waits_for == "finished"

    reopen(match.event, match.game)
    match.away.enter(match.game, [500, 380])
    assert match.waits_for == [0]
    match.api.post(f"games/{match.game}/confirm/")
    assert match.waits_for == "finished"


def test_a_disputed_result_is_one_notice_from_which_the_desk_confirms(match, member):
    desk, path = member(), f"/t/{match.event.id}/desk/"
    match.home.enter(match.game, [500, 300])
    assert "Not confirmed: table 1" in pages.text(desk.get(path))
    match.away.send("POST", f"games/{match.game}/calls/", {"kind": "dispute"})

    shown = desk.get(path).content.decode()

    assert re.findall("<h2>(.+): table 1", shown) == ["Disputed result"]
    (confirm,) = re.findall(r'formaction="([^"]+)">Confirm it', shown)
    desk.post(confirm)
    assert match.waits_for == "finished"


def test_each_game_of_a_long_match_is_confirmed_and_leads_to_the_next(api):
    match = Match(api, {"format": "round_robin", "best_of": 3}, private=True)
    match.home.enter(match.game, [500, 300])
    match.away.confirm(match.game)
    match.event.settle()
    second = match.event.matches()[0]["game"]

    live = Client().get(f"{match.away.link}live/")
    assert "Keep the score of game 2" in pages.text(live)
    pad = match.away.phone.get(re.search(r'href="(/e/\w+/games/\w+/)"', live.text)[1], follow=True)
    assert pad.redirect_chain == [(f"/g/{second}/", 302)]
    assert f'href="{match.away.link}"' in pad.text
    assert match.away.enter(second, [300, 500]).json()["to_confirm"] == [0]


def test_a_phone_that_is_handed_the_pad_scores_until_the_link_is_replaced(match):
    share = match.away.phone.get(f"/g/{match.game}/share/")
    key = re.search(r"#(game_\w+)", share.text)[1]
    match.home.enter(match.game, [500, 300])
    confirm, call = f"games/{match.game}/confirm/", f"games/{match.game}/calls/"

    assert refusal(Api(key).send("POST", confirm)) == NO_SIDE
    assert Api(key.replace("_lent_", "_side_")).send("POST", confirm).status_code == 401

    new = Team(match.event, "T2", replace=True)
    assert Api(key).send("POST", call, {}).status_code == 401
    assert refusal(match.away.confirm(match.game)) == (
        403,
        "You may watch this game, but not score it.",
    )
    assert "This link opens no entry" in pages.text(Client().get(f"{match.away.link}live/"))
    assert new.confirm(match.game).json()["awaits_confirmation"] is False


@pytest.mark.parametrize(
    ("path", "body", "method"),
    [("entries/{T1}/withdraw/", {}, "POST"), ("", {"results_by": "desk"}, "PATCH")],
)
def test_a_link_stops_scoring_on_withdrawal_or_when_the_desk_takes_over(match, path, body, method):
    match.event.do(path, body, method)

    assert "/games/" not in match.home.phone.get(match.home.link).text
    assert match.home.send("PUT", f"games/{match.game}/hands/1/", HAND).status_code == 403


def test_partners_in_rotating_play_are_one_side_and_other_tables_are_shut(api):
    event = Event(api, 8, {"format": "rotating", "rounds": 1}, results_by="opponents", private=True)
    ours, other = event.matches()
    (first, partner), (opponent, _) = ([event.names[e] for e in side] for side in ours["sides"])
    game, team = ours["game"], Team(event, first)
    team.enter(game, [500, 300])

    assert team.phone.get(f"{team.link}games/{other['game']}/", follow=True).status_code == 404
    assert team.enter(other["game"], [500, 300]).status_code == 404
    assert refusal(Team(event, partner).confirm(game)) == NOT_YOURS
    assert Team(event, opponent).confirm(game).json()["awaits_confirmation"] is False


def test_a_program_plays_by_the_links_secret(match):
    def own_game(team):
        (found,) = Api(team.link.split("/")[2]).list("own-entry/games/")
        return found

    home, away = own_game(match.home), own_game(match.away)
    assert [(each["game"], each["side"]) for each in (home, away)] == [
        (match.game, 0),
        (match.game, 1),
    ]
    Api(home["key"]).ok("PUT", f"games/{match.game}/result/", {"scores": [500, 300]})
    assert refusal(Api(home["key"]).send("POST", f"games/{match.game}/confirm/")) == NOT_YOURS
    Api(away["key"]).post(f"games/{match.game}/confirm/")
    assert match.waits_for == "finished"


def test_confirmed_stays_on_trust_until_the_setting_changes(api):
    match = Match(api, {"format": "round_robin", "best_of": 3}, results_by="confirmed")
    match.home.enter(match.game, [500, 300])
    assert match.home.confirm(match.game).json()["awaits_confirmation"] is False
    match.event.settle()
    second = match.event.matches()[0]["game"]
    match.home.look()
    assert match.home.enter(second, [500, 300]).json()["to_confirm"] is None

    match.event.do("", {"results_by": "opponents"}, "PATCH")

    assert api.get(f"games/{second}/")["to_confirm"] == [0, 1]


def test_a_match_opens_on_its_date_or_when_the_desk_calls_it_early(api):
    event = Event(api, 4, LEAGUE, private=True)
    team = Team(event, "T1")
    assert "You can keep its score here once its time comes." in team.look()
    assert Client().get(f"{team.link}calendar.ics").text.count("BEGIN:VEVENT") == 3

    api.post(f"matches/{event.match('T1', 'T2')['id']}/call/")

    assert "Your match is on" in team.look()
    game = event.match("T1", "T2")["game"]
    assert team.enter(game, [500, 300]).json()["awaits_confirmation"] is True


def test_a_link_gives_the_events_own_date_only_until_the_start(api):
    event = Event(api, 4, LEAGUE, start=False, starts_at="2020-01-02T19:00:00Z")
    team = Team(event, "T1")
    assert "Thursday 2 January 2020" in team.look()
    event.do("start/")
    assert "Thursday 2 January 2020" not in team.look()


def test_it_is_the_default_of_a_league_until_the_organizer_chooses(api, member):
    def results_by(event):
        return api.get(event.path)["results_by"]

    chosen = Event(api, 0, LEAGUE, start=False, results_by="tables")
    assert results_by(chosen) == "tables"
    assert api.post(f"{chosen.path}copy/")["results_by"] == "tables"

    event, desk = Event(api, 0, "round_robin", start=False), member()
    pages.submit(desk, f"/t/{event.id}/settings/", name="Thursdays")
    assert results_by(event) == "tables"
    event.do("stages/1/", {"schedule": LEAGUE["schedule"]}, "PATCH")
    assert results_by(event) == "opponents"
    event.do("", {"stages": [{"format": "swiss"}]}, "PATCH")
    assert results_by(event) == "tables"

    pages.submit(desk, f"/t/{event.id}/settings/", results_by="confirmed")
    event.do("", {"stages": [LEAGUE]}, "PATCH")
    assert results_by(event) == "confirmed"


def test_the_desk_prints_every_teams_link_and_can_stop_them_all(api, member):
    event, desk = Event(api, 3, LEAGUE), member()
    event.do("entries/{T3}/withdraw/", {})
    page = f"/t/{event.id}/links/"
    assert "2 of 2 have no link yet." in pages.text(desk.get(page))

    printed = desk.post(page)
    links = list(dict.fromkeys(re.findall(r"/e/\w+/", printed.text)))
    assert "no-store" in printed["Cache-Control"]
    assert [re.search(r"You are in (T\d)", pages.text(Client().get(e)))[1] for e in links] == [
        "T1",
        "T2",
    ]

    newer = re.search(r"/e/\w+/", desk.post(page, {"replace": "on"}).text)[0]
    assert [Client().get(link).status_code for link in (*links, newer)] == [404, 404, 200]
    api.post("club/replace-codes/", {"codes": ["entry_links"]})
    assert Client().get(newer).status_code == 404
