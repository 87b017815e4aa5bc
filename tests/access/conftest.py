import pytest
from django.test import Client

from scorekeeper.access import SYSTEM
from scorekeeper.models import Invitation, Membership, Role, Webhook
from scorekeeper.services import clubs, members, webhooks
from tests.clients import Event
from tournaments.models import Tournament


@pytest.fixture
def callers(club, member, ids):
    other = clubs.create_club(SYSTEM, "Other Club")
    table = Client()
    table.get(f"/table/{ids['code']}/")

    def token(of, can_write):
        secret = clubs.create_token(SYSTEM, of, "Token", can_write)
        return Client(headers={"Authorization": f"Bearer {secret}"})

    return {
        "stranger": Client(),
        "table": table,
        "other club's owner": member(Role.OWNER, of=other),
        **{role.name.lower(): member(role) for role in (Role.SCORER, Role.DIRECTOR, Role.OWNER)},
        "token-ro": token(club, False),
        "token-rw": token(club, True),
        "other club's token": token(other, True),
    }


@pytest.fixture
def ids(club, api, member, settings):
    settings.OPEN_SIGN_UP = True
    entries = [{"players": [f"Ann {seed}", f"Bo {seed}"]} for seed in range(4)]
    event, draft = Event(api, entries, "swiss"), Event(api, 4, start=False, sign_up=True)
    match, entry = event.matches()[0], api.list(f"{event.path}entries/")[0]
    # No worker runs here, so nothing is ever sent to it.
    webhook = Webhook.objects.create(club=club, url="http://127.0.0.1:9/", event_types=[])
    member(Role.SCORER)
    return {
        "club": club.pk,
        "event": event.id,
        "draft": draft.id,
        "sign_up": Tournament.objects.get(pk=draft.id).sign_up_key,
        "entry": entry["id"],
        "player": entry["player_ids"][0],
        "match": match["id"],
        "game": match["game"],
        "call": api.post(f"games/{match['game']}/calls/", {})["id"],
        "code": api.list(f"{event.path}tables/")[0]["url"].split("/")[-2],
        "season": api.post("seasons/", {"name": "Spring"})["id"],
        "rule_set": clubs.save_rule_set(SYSTEM, club, "Ours", {}).pk,
        "secret": members.invite(SYSTEM, club, Role.SCORER).split("/")[-2],
        "invitation": Invitation.objects.get().pk,
        "membership": Membership.objects.get().pk,
        "webhook": webhook.pk,
        "delivery": webhooks.send_test(SYSTEM, club, webhook.pk).pk,
        "uidb64": "abc",
        "token": "abc",
    }
