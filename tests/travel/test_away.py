"""The side that is left behind."""

import re
from datetime import timedelta

from django.core import mail
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from scorekeeper.access.actors import SYSTEM
from scorekeeper.models import Role
from scorekeeper.server.jobs import owed_work
from scorekeeper.travel.services.leaving import take_away, take_back
from tests.access.routes import ROUTES, filled
from tests.clients import Event
from tests.travel.steps import contents
from tournaments.models import Entry, Letter, Tournament
from tournaments.running.tasks import advance_what_is_owed
from tournaments.sign_up.services.sending import send_letters

NOTICE = "This club is away on another computer"
HAND = {"bids": [4, 6], "tricks": [4, 9]}
# Organizers, tokens and webhooks stay on this server, and so do their lines in the history.
OF_THIS_SERVER = ("members", "invitations", "webhooks", "/travel/")


def test_no_route_changes_it_and_it_can_still_be_read(club, ids, callers):
    take_away(SYSTEM, club)
    before, wrong, refused = contents(club), [], 0
    for method, _, route, body in ROUTES:
        if any(word in route for word in OF_THIS_SERVER) or route.startswith("sign-out"):
            continue
        for_api = route.startswith("api/")
        kind = "application/json" if for_api else "application/x-www-form-urlencoded"
        with transaction.atomic():
            status = (
                callers["token-rw" if for_api else "owner"]
                .generic(method, f"/{filled(route, ids)}", filled(body, ids), kind)
                .status_code
            )
            refused += status == 423
            if status == 423 if method == "GET" else status < 400 and contents(club) != before:
                wrong.append(f"{method} {route}: {status}")
            transaction.set_rollback(True)

    # That page rehearses a change.
    assert wrong == ["GET t/<draft>/qualifiers/enter/: 423"]
    assert refused > 30


def test_a_hand_that_was_refused_is_taken_with_the_same_key_once_it_is_back(club, api):
    game = Event(api, 2).matches()[0]["game"]
    request = "PUT", f"games/{game}/hands/1/", HAND, {"Idempotency-Key": "queued"}
    take_away(SYSTEM, club)

    refusal = api.send(*request)
    assert (refusal.status_code, refusal.json()["code"]) == (423, "away")
    assert refusal.json()["detail"].startswith(NOTICE)
    assert api.get("club/")["away_since"] is not None

    take_back(SYSTEM, club)
    assert api.send(*request).status_code == 201


def test_a_save_asks_whether_its_club_is_away_in_the_query_that_reads_its_game(api):
    game = Event(api, 2).matches()[0]["game"]
    with CaptureQueriesContext(connection) as queries:
        api.ok("PUT", f"games/{game}/hands/1/", HAND)

    [asking] = [each["sql"] for each in queries if "away_since IS" in each["sql"]]
    assert re.match(r'SELECT "id", .* FROM "scorekeeper_game" WHERE ', asking)


def test_a_player_who_signs_up_is_told_why_not(club, api, client):
    event = Event(api, 2, start=False, sign_up=True)
    path = Tournament.objects.get().sign_up_path
    assert NOTICE not in client.get(path).text
    take_away(SYSTEM, club)

    assert NOTICE in client.get(path).text
    assert NOTICE in client.get(f"/t/{event.id}/").text
    refusal = client.post(path, {"player": "Ann", "partner": "Bo"})
    assert (refusal.status_code, NOTICE in refusal.text, Entry.objects.count()) == (423, True, 2)


def test_an_organizer_can_still_be_removed(club, api, member):
    member(), member(Role.SCORER)
    take_away(SYSTEM, club)

    api.ok("DELETE", f"members/{club.memberships.get(role=Role.SCORER).pk}/")
    assert club.memberships.count() == 1


def test_its_jobs_wait_and_hold_up_no_other_club(club, api, rival, settings, caplog):
    settings.SENDS_EMAIL = True
    ours, theirs = Event(api, 2), Event(rival, 2)
    for event in (ours, theirs):
        event.beat("T1", "T2", settle=False)
    Entry.objects.update(contact="ann@example.org")
    Letter.objects.create(entry_id=ours.ids["T1"], kind="link")
    Tournament.objects.update(wake_at=timezone.now() - timedelta(minutes=1))
    take_away(SYSTEM, club)

    ours.settle(), advance_what_is_owed(), send_letters()
    assert (ours.status, theirs.status, mail.outbox) == ("running", "finished", [])
    assert (owed_work()["brackets"], owed_work()["emails"], caplog.text) == (0, 0, "")

    take_back(SYSTEM, club)
    advance_what_is_owed(), send_letters()
    assert (ours.status, len(mail.outbox)) == ("finished", 1)


def test_one_tournament_that_cannot_be_read_holds_up_no_other(api, rival, caplog):
    broken, sound = Event(api, 2), Event(rival, 2)
    sound.beat("T1", "T2", settle=False)
    Tournament.objects.filter(pk=broken.id).update(breaks=[{}], wake_at=timezone.now())

    advance_what_is_owed()
    assert (sound.status, broken.id in caplog.text) == ("finished", True)
