"""E-mail to entries, against a real mail server that is sometimes down."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from tests import pages
from tests.clients import Event, LiveApi
from tests.players.nights import id_of
from tests.servers import Installation, eventually
from tests.sign_up.mail_server import MailServer
from tests.sign_up.steps import SignUps
from tournaments.models import Letter
from tournaments.sign_up.tasks import send_letters

ANN, CY = "ann@example.org", "cy@example.org"
ENTERED = "Your entry: Test night"


@pytest.fixture
def event(api, smtp):
    """Its two entries have had their links."""
    made = SignUps(api, sign_up_cap=1, waitlist=True, venue="The Legion")
    made.sign_up("Ann & Bo", contact=f"555-0100, <{ANN.upper()}>")
    made.sign_up("Cy & Di", contact=CY)
    send_letters()
    assert smtp.subjects == [(ANN, ENTERED), (CY, ENTERED)]
    assert "Cy & Di is on the waitlist for Test night." in smtp.last_text()
    smtp.received.clear()
    return made


def link_in(text):
    return re.search(r"/e/\w+/", text)[0]


def test_the_desk_emails_new_links_and_an_entry_with_no_address_keeps_its_own(
    api, smtp, member, client
):
    entries = [{"name": "Aces", "contact": ANN}, {"name": "Kings"}]
    league = Event(api, entries, "round_robin", results_by="opponents")
    old = [link_in(league.do(f"entries/{pk}/link/", {})["url"]) for pk in league.ids.values()]

    member().post(f"/t/{league.id}/links/", {"email": "", "replace": "on"})
    send_letters()

    assert smtp.subjects == [(ANN, ENTERED)]
    assert "you need it to score your matches" in smtp.last_text()
    links = [*old, link_in(smtp.last_text())]
    assert [client.get(link).status_code for link in links] == [404, 200, 200]


def test_a_move_up_is_sent_once_with_a_link_that_works(event, smtp, client):
    client.post(event.links["Ann & Bo"], {"pull_out": ""})

    send_letters()
    send_letters()

    assert smtp.subjects == [(CY, "You have a place: Test night")]
    assert "You are in Cy & Di" in pages.text(client.get(link_in(smtp.last_text())))
    assert event.history()[-1] == "Cy & Di is e-mailed that it has a place"


def test_a_date_changed_twice_is_sent_once_in_the_clubs_time(event, smtp, club):
    club.time_zone = "America/Chicago"
    club.save()
    event.do("entries/{Cy & Di}/withdraw/")
    for day in (2, 9):
        event.change(starts_at=f"2030-07-0{day}T19:00:00Z")

    send_letters()

    assert smtp.subjects == [(ANN, "New date or time: Test night")]
    assert "When: Tuesday 9 July 2030, 2:00 p.m.\r\nWhere: The Legion" in smtp.last_text()


def test_nothing_is_owed_for_a_preview_another_setting_or_a_plain_night(event, api):
    later = {"starts_at": "2030-07-02T19:00:00Z"}

    event.do("?dry_run=true", later, "PATCH")
    event.change(tables=4)
    Event(api, [{"name": "Regulars", "contact": ANN}], start=False).do("", later, "PATCH")

    assert Letter.objects.count() == 0


def test_what_is_owed_while_the_server_is_down_goes_once_it_is_back(event, smtp, wait):
    smtp.stop()
    event.change(starts_at="2030-07-02T19:00:00Z")
    for minutes in (1, 1, 60):
        wait(minutes)
        send_letters()
    smtp.start()

    send_letters()
    assert smtp.subjects == []
    for _ in range(2):
        wait(20)
        send_letters()

    assert (sorted(to for to, _ in smtp.subjects), Letter.objects.count()) == ([ANN, CY], 0)


@pytest.mark.parametrize(("refusal", "arrives"), [("451 Later", True), ("550 No such user", False)])
def test_a_refused_address_holds_up_no_other(event, smtp, wait, caplog, refusal, arrives):
    smtp.refusals[ANN] = refusal
    event.change(starts_at="2030-07-02T19:00:00Z")
    wait(1)
    send_letters()
    send_letters()
    assert [to for to, _ in smtp.subjects] == [CY]

    smtp.refusals.clear()
    wait(1)
    send_letters()

    assert [to for to, _ in smtp.subjects] == [CY, *[ANN] * arrives]
    assert ("An e-mail to Ann & Bo could not be sent" in event.history()) != arrives
    assert ANN not in caplog.text


def test_an_address_that_cannot_be_encoded_is_given_up_at_once(api, smtp):
    event = SignUps(api)
    event.sign_up("Ann", contact=f"ann@{'é' * 63}.org")

    send_letters()

    assert (event.history()[-1], smtp.received) == ("An e-mail to Ann could not be sent", [])


def test_after_three_days_the_history_says_that_it_could_not_be_sent(event, smtp, wait):
    smtp.stop()
    event.change(sign_up_cap=2)
    wait(3 * 24 * 60 + 1)

    send_letters()

    assert event.history()[-1] == "An e-mail to Cy & Di could not be sent"
    assert Letter.objects.count() == 0


@pytest.mark.django_db(transaction=True)
def test_four_workers_at_once_send_each_letter_once(api, smtp):
    event, gate = SignUps(api), threading.Barrier(4)
    addresses = [f"player{number}@example.org" for number in range(6)]
    for number, address in enumerate(addresses):
        event.sign_up(f"Player {number}", contact=address)

    def work(_):
        gate.wait()
        send_letters.run()
        connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))

    assert sorted(to for to, _ in smtp.subjects) == addresses


def test_a_lost_link_goes_only_to_the_stored_address_and_not_without_end(event, smtp, client):
    path = f"/t/{event.id}/sign-up/lost/"

    answers = [client.post(path, {"email": a}, follow=True) for a in ("Ann@example.org", "x@y.org")]
    send_letters()

    assert pages.text(answers[0]) == pages.text(answers[1])
    assert smtp.subjects == [(ANN, ENTERED)]
    for link in (link_in(smtp.last_text()), event.links["Ann & Bo"]):
        assert "You are in Ann & Bo" in pages.text(client.get(link))
    assert [client.post(path, {"email": ANN}).status_code for _ in "123"] == [302, 302, 400]


def test_paired_singles_are_not_shown_each_others_address(api, smtp):
    event = SignUps(api)
    event.sign_up("Ann", contact=ANN)
    event.sign_up("Cy", contact=CY)
    event.do("entries/pair/", {"entries": list(event.ids.values())})

    send_letters()

    ((to, message),) = smtp.received
    assert (to, "@example.org" in message.as_string()) == ([ANN, CY], False)


def test_nothing_goes_to_somebody_who_was_anonymised_meanwhile(event, smtp, api):
    event.change(sign_up_cap=2)
    api.post(f"players/{id_of('Cy')}/anonymise/")

    send_letters()

    assert (smtp.received, Letter.objects.count()) == ([], 0)


def test_with_no_mail_server_nothing_is_owed_or_offered(api, client):
    event = SignUps(api)

    done = pages.submit(client, event.form, player="Ann", contact=ANN)
    lost = client.get(f"{event.form}lost/")

    assert "Only the organizer can give it out again." in pages.text(done)
    assert (Letter.objects.count(), "form" in pages.tags(lost)) == (0, False)


@pytest.mark.slow
def test_the_real_server_sends_what_it_owed_before_it_was_killed(tmp_path):
    smtp = MailServer()
    installation = Installation(tmp_path, SCOREKEEPER_SMTP_URL=f"smtp://127.0.0.1:{smtp.port}")
    _, token = installation.create_club()
    with installation.site() as site:
        event = Event(LiveApi(site.url, token), 0, start=False, sign_up=True)
        key = event.api.get(event.path)["sign_up_key"]
        LiveApi(site.url, key).post(f"{event.path}sign-up/", {"name": "Aces", "contact": ANN})
        eventually(lambda: "Could not reach the mail server" in site.output)
    smtp.start()
    try:
        with installation.site() as site:
            event.api = LiveApi(site.url, token)
            eventually(lambda: event.api.list("events/")[-1]["type"] == "entry.mailed")
    finally:
        smtp.stop()

    assert smtp.subjects == [(ANN, ENTERED)]
