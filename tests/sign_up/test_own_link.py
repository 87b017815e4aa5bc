"""Each entry's own link: what it shows, what it allows, and who can get it."""

import re
from urllib.parse import urlsplit

import pytest

from tests import pages
from tests.money.steps import pay
from tests.players.nights import id_of
from tests.running.steps import every_row
from tests.sign_up.steps import SignUps
from tournaments.models import Entry

FEE = {"amount": 2500, "per": "player", "how_to_pay": "Cash, or https://pay.example.org/spades"}


@pytest.fixture
def event(api):
    made = SignUps(api, sign_up_cap=2, waitlist=True, fee=FEE)
    made.sign_up("Ann & Bo", "Cy", "Di", "Ed & Flo", contact="555-0100")
    return made


def test_the_page_that_takes_a_sign_up_gives_its_link(api, client):
    page = pages.submit(client, SignUps(api, private=True).form, player="Ann", partner="Bo")

    (link,) = set(re.findall(r"/e/\w+/", page.text))

    assert "You are in Ann & Bo" in pages.text(client.get(link))
    for answer in (page, client.get(link)):
        assert "no-store" in answer["Cache-Control"]
        assert answer["Referrer-Policy"] == "strict-origin"


def test_it_shows_what_the_entry_owes_and_nothing_of_others(event, client):
    event.do("entries/{Ann & Bo}/payments/", {"amount": 2000, "method": "cash"})

    team, single, waiting = (client.get(event.links[n]) for n in ("Ann & Bo", "Cy", "Ed & Flo"))

    assert "You owe $30 You have paid $20. Cash, or https://pay" in pages.text(team)
    assert "You owe $25 Cash" in pages.text(single)
    assert "Number 1 on the waitlist" in pages.text(waiting)
    assert "You owe nothing." in pages.text(waiting)
    assert [word for word in ("Ann", "$20", "555-0100") if word in single.text] == []


def test_a_team_changes_a_partner(event, client, api):
    pages.submit(client, event.links["Ann & Bo"], partner="Gus")

    entry = Entry.objects.get(pk=event.ids["Ann & Bo"])
    assert (entry.name, entry.player_names, entry.contact) == (
        "Ann & Gus",
        ["Ann", "Gus"],
        "555-0100",
    )
    assert api.list("events/")[-1]["actor"] == "The players"


def test_a_single_names_a_partner_only_where_there_is_room(event, client):
    refused = pages.submit(client, event.links["Cy"], partner="Gus")
    client.post(event.links["Di"], {"pull_out": ""})
    pages.submit(client, event.links["Cy"], partner="Gus")

    assert pages.alerts(refused)[0].startswith("Every place is taken")
    assert event.listed(waiting=False) == ["Ann & Bo", "Cy & Gus"]


def test_a_team_cannot_rub_out_both_its_players(event, client):
    refused = pages.submit(client, event.links["Ann & Bo"], player="", partner="")

    assert pages.alerts(refused) == ["Name at least one player."]


def test_pulling_out_twice_frees_one_place_and_leaves_a_refund_due(event, client):
    event.do("entries/{Ann & Bo}/payments/", {"amount": 5000, "method": "cash"})
    link = event.links["Ann & Bo"]

    answers = [client.post(link, {"pull_out": ""}).status_code for _ in "12"]

    assert (answers, event.listed(waiting=False)) == ([302, 302], ["Cy", "Di", "Ed & Flo"])
    assert "You have paid $50, so ask the organizer about a refund." in pages.text(client.get(link))
    assert "You are in" in pages.text(client.get(event.links["Ed & Flo"]))
    assert client.post(link, {"player": "Gus"}).status_code == 400


def test_after_the_start_it_only_shows(event, client):
    event.do("entries/pair/", {"entries": [event.ids["Cy"], event.ids["Di"]]})
    event.do("start/")
    link, before = event.links["Ann & Bo"], every_row()

    assert client.post(link, {"pull_out": ""}).status_code == 409
    assert pages.alerts(client.post(link, {"player": "Gus"})) == [
        "The tournament has started, so ask at the desk."
    ]
    assert every_row() == before
    assert "You owe $50" in pages.text(client.get(link))


def test_it_says_why_an_entry_was_left_out_and_when_the_event_is_over(api, client):
    event = SignUps(api, sign_up_cap=3, waitlist=True, fee=FEE, paid_only=True)
    event.sign_up("Ann & Bo", "Cy & Di", "Ed & Flo", "Gus & Hal")
    pay(event, "Ann & Bo", "Cy & Di")
    event.do("start/")

    drawn, _, unpaid, waiting = (pages.text(client.get(link)) for link in event.links.values())
    (final,) = event.matches("playing")
    api.ok("PUT", f"games/{final['game']}/result/", {"scores": [500, 300]})
    event.settle()

    assert "Only those who have paid in full are drawn. You would need to pay $50" in unpaid
    assert "need to pay" not in drawn
    assert "You are not in the draw" in waiting
    over = pages.text(client.get(event.links["Ed & Flo"]))
    assert "You owe nothing. The tournament is over. See the results" in over


def test_singles_who_are_paired_both_keep_their_links(event, client):
    event.do("entries/pair/", {"entries": [event.ids["Cy"], event.ids["Di"]]})

    assert all("Cy & Di" in pages.text(client.get(event.links[name])) for name in ("Cy", "Di"))


def test_the_desk_gives_another_link_and_can_stop_the_earlier_ones(event, client, member):
    def opens(*links):
        return [client.get(link).status_code == 200 for link in links]

    first, path = event.links["Cy"], f"/t/{event.id}/entries/{event.ids['Cy']}/link/"
    second = urlsplit(event.do("entries/{Cy}/link/", {})["url"]).path
    assert opens(first, second) == [True, True]

    (third,) = re.findall(r"/e/\w+/", member().post(path, {"replace": "on"}).text)

    assert opens(first, second, third, event.links["Di"]) == [False, False, True, True]


def test_a_copy_of_the_database_holds_no_link(api):
    event, once = SignUps(api), {"Idempotency-Key": "once"}
    request = "POST", f"{event.path}sign-up/", {"name": "Aces"}, once

    first, again = (event.players.send(*request).json()["url"] for _ in "12")

    assert first == again
    assert first.split("/")[-2] not in str(every_row())


def test_no_public_page_or_feed_holds_a_link_or_a_contact(event, client, reader):
    event.change(starts_at="2030-07-02T19:00:00Z", public_sign_up=True)
    secrets = ["555-0100", *(link.split("/")[-2] for link in event.links.values())]
    paths = ["", "live/flyer/", "print/flyer/", "calendar.ics", "sign-up/", "me/", "tv/"]

    shown = [client.get(f"/t/{event.id}/{path}") for path in paths]
    shown += [reader.send("GET", p) for p in ("events/", event.path, f"{event.path}entries/")]

    assert {each.status_code for each in shown} == {200}
    assert [secret for each in shown for secret in secrets if secret in each.text] == []


def test_anonymising_ends_the_link_and_takes_the_name_off_the_flyer(api, client):
    event = SignUps(api)
    event.sign_up("Zoe Quill & Bo", contact="zoe@example.org")
    event.sign_up("Cy & Di")
    event.change(description="Ask Zoe Quill, at zoe@example.org")

    api.post(f"players/{id_of('Zoe Quill')}/anonymise/")

    assert [client.get(link).status_code for link in event.links.values()] == [404, 200]
    assert "zoe" not in str(every_row()).lower()
