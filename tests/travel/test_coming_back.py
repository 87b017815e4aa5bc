"""What a club's file does to the things that stayed behind."""

import json
from datetime import timedelta

import pytest
from django.test import Client

from scorekeeper.models import Club, Delivery, Game, Role, StoredAnswer
from scorekeeper.travel.club_file import Limits
from scorekeeper.travel.services import uploads
from tests.clients import Event
from tests.flyer.steps import encoded, upload
from tests.pages import text
from tests.players.nights import id_of, night, play
from tests.travel.steps import bring, confirm, elsewhere, file_of, send
from tournaments.models import PushSubscription, Tournament
from tournaments.players import tasks
from tournaments.players.services.renaming import begin_renaming

BROUGHT_IN = "The club is brought in, and is open here."
HANDS = ([4, 6], [4, 9]), ([4, 6], [4, 9])


@pytest.fixture
def owner(member):
    return member()


@pytest.fixture
def webhook(club):
    """No worker runs in a test, so nothing is sent to it."""
    types = ["hand.recorded", "match.called", "game.finished", "tournament.finished"]
    return club.webhooks.create(url="http://127.0.0.1/", event_types=types)


@pytest.fixture
def sweep_renamings(monkeypatch):
    monkeypatch.setattr(tasks, "RENAMING_OVERDUE", timedelta())
    return tasks.finish_renamings_that_are_owed


def test_a_tables_own_rematch_does_not_keep_the_club_from_coming_back(club, api, owner):
    game = api.post("games/", {"rules": {"max_hands": 1}})
    api.ok("PUT", f"games/{game['id']}/hands/1/", {"bids": [4, 6], "tricks": [4, 9]})
    table = Client(headers={"Authorization": f"Bearer {game['key']}"})
    table.post(f"/api/v1/games/{game['id']}/rematch/", {}, "application/json")
    rematch, file = Game.objects.get(club=None), file_of(club)

    assert bring(owner, file) == BROUGHT_IN
    assert club.games.get().rematch == rematch
    Club.objects.all().delete()
    assert bring(owner, file) == BROUGHT_IN
    assert (club.games.get().rematch, Game.objects.get(club=None)) == (None, rematch)


def test_changes_that_the_other_computer_dropped_are_named_here_too(club, api, owner):
    trial = file_of(club)
    api.post("seasons/", {"name": "Spring"})
    cursor = api.list("events/")[-1]["id"]
    owner.post(f"/c/{club.pk}/travel/away/")
    with elsewhere():
        bring(owner, trial)
        results = file_of(club)

    preview = send(owner, results)
    assert [row.heading for row in preview.context["lost"]] == ["The season Spring is set up"]
    confirm(owner, preview)

    news = [each["type"] for each in api.list(f"events/?after={cursor}")]
    assert news == ["travel.left", "club.restored", "travel.arrived", "travel.arrived"]


def test_webhooks_are_owed_the_results_that_come_back(club, api, owner, webhook):
    event = night(api, "Ann & Bo", "Cy & Di", start=False)
    with elsewhere():
        event.do("start/")
        play(event, "Ann & Bo", "Cy & Di", *HANDS)
        results = file_of(club)

    bring(owner, results), bring(owner, results)

    owed = webhook.deliveries.order_by("due_at", "event_number")
    assert [json.loads(each.body)["data"] for each in owed] == [
        *api.list("events/?type=game.finished"),
        *api.list("events/?type=tournament.finished"),
    ]
    assert len(owed) == 2


def test_a_name_that_was_anonymised_there_goes_from_what_stayed_here(
    club, api, owner, webhook, sweep_renamings
):
    event = night(api, "Ann Moss & Bo", "Cy & Di")
    play(event, "Ann Moss & Bo", "Cy & Di", *HANDS)
    ann = id_of("Ann Moss")
    api.send("PATCH", f"players/{ann}/", {"name": "Ann Lee"}, {"Idempotency-Key": "rename"})
    PushSubscription.objects.create(entry_id=event.ids["Ann Moss & Bo"], endpoint="hers")
    PushSubscription.objects.create(entry_id=event.ids["Cy & Di"], endpoint="theirs")
    with elsewhere():
        api.post(f"players/{ann}/anonymise/")
        results = file_of(club)

    def stayed():
        rows = *Delivery.objects.all(), *StoredAnswer.objects.all()
        return {name for name in ("Ann Moss", "Ann Lee", "Cy") for row in rows if name in row.body}

    assert stayed() == {"Ann Moss", "Ann Lee", "Cy"}
    bring(owner, results), sweep_renamings()

    assert (stayed(), PushSubscription.objects.get().endpoint) == ({"Cy"}, "theirs")
    assert "Nothing newer here is lost." in send(owner, results).text


def test_one_club_whose_renaming_fails_holds_up_no_other(api, rival, sweep_renamings, caplog):
    events = night(api, "Ann & Bo", "Cy & Di"), night(rival, "Ed & Flo", "Gus & Hal")
    Tournament.objects.update(champions=[[]])
    clubs = [Tournament.objects.get(pk=event.id).club for event in events]
    for club in clubs:
        begin_renaming(club.players.first(), "Jo")

    sweep_renamings()
    assert all(club.pk in caplog.text for club in clubs)


def test_table_cards_that_will_stop_working_are_named(club, api, owner):
    kept, printed_late = Event(api, 2), Event(api, 2, name="Spring Open")
    api.list(f"{kept.path}tables/")
    file = file_of(club)
    assert "Print the table cards again" not in send(owner, file).text
    api.list(f"{printed_late.path}tables/")

    preview = send(owner, file)
    assert preview.context["reprint"] == ["Spring Open"]
    assert "Print the table cards again" in preview.text


def test_a_club_too_large_to_come_back_by_a_page_is_warned_first(club, api, member, monkeypatch):
    owner = member(Role.OWNER)
    for _ in range(3):
        upload(Event(api, 2, start=False), encoded())
    picture = len(Tournament.objects.first().picture.content)

    def warned(rows=10_000, unpacked=2**30, packed=2**30):
        monkeypatch.setattr(uploads, "FOR_A_PAGE", Limits(rows, unpacked))
        monkeypatch.setattr(uploads, "MAX_BYTES", packed)
        pages = (text(owner.get(f"/c/{club.pk}/{page}/")) for page in ("travel", "delete"))
        return ["may be too large" in page for page in pages]

    assert warned() == [False, False]
    assert warned(rows=20) == warned(unpacked=3 * picture) == warned(packed=picture) == [True, True]
