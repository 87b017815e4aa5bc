"""Every change to a club is in its history, which a read-only token may read."""

from django.test import Client

from scorekeeper.models import ApiToken, Role
from tests.access.steps import invitation, token
from tests.clients import Event
from tests.pages import text

ANN = {"name": "Ann", "email": "ann@example.org", "password": "thirteen tricks"}
BOT = "API token “Bot”"


def test_each_change_writes_one_event_with_no_secret_or_address(club, member, api, settings):
    settings.WEBHOOKS_ALLOW_PRIVATE = True
    owner, start = member(), api.list("events/")[-1]["id"]
    bot, link = token(owner, club), invitation(owner, club, Role.SCORER)
    Client().post(link, ANN)
    ann = f"members/{bot.list('members/')[-1]['id']}/"
    unused = bot.post("invitations/", {"role": "director"})
    rules = f"rule-sets/{bot.post('rule-sets/', {'name': 'Ours', 'rules': {}})['id']}/"
    hook = bot.post("webhooks/", {"url": "http://127.0.0.1:9/hush"})
    path, label = f"webhooks/{hook['id']}/", f"Webhook {hook['id'][:4].upper()}"
    for write in [
        ("PATCH", "club/", {"trick_word": "books"}),
        ("PUT", ann, {"role": "director"}),
        ("DELETE", ann),
        ("DELETE", f"invitations/{unused['id']}/"),
        ("PUT", rules, {"name": "Ours", "rules": {"target": 300}}),
        ("DELETE", rules),
        ("PATCH", path, {"url": "http://127.0.0.1:9/hush-hush"}),
        ("PATCH", path, {"event_types": ["game.finished"]}),
        ("PATCH", path, {"enabled": False}),
        ("PATCH", path, {"enabled": True}),
    ]:
        bot.ok(*write)
        # The second changes nothing, so it writes no event.
        bot.send(*write)
    renewed = bot.post(f"{path}secret/")
    bot.ok("DELETE", path)
    owner.post(f"/c/{club.pk}/tokens/", {"revoke": ApiToken.objects.get(name="Bot").pk})

    events = api.list(f"events/?after={start}")

    assert [(each["type"], each["summary"], each["actor"]) for each in events] == [
        ("token.created", "The read-write API token “Bot” is made", "Owner 0"),
        ("invitation.created", "An invitation as scorer is made", "Owner 0"),
        ("member.joined", "Ann joins as scorer", "Ann"),
        ("invitation.created", "An invitation as director is made", BOT),
        ("rule_set.created", "The house rules “Ours” are saved", BOT),
        ("webhook.created", f"{label} is added", BOT),
        ("club.changed", "The club’s settings are changed", BOT),
        ("member.changed", "Ann goes from scorer to director", BOT),
        ("member.removed", "Ann is removed from the club", BOT),
        ("invitation.withdrawn", "An unused invitation as director is withdrawn", BOT),
        ("rule_set.changed", "The house rules “Ours” are changed", BOT),
        ("rule_set.deleted", "The house rules “Ours” are deleted", BOT),
        ("webhook.changed", f"{label} has a new address", BOT),
        ("webhook.changed", f"{label} is sent other events", BOT),
        ("webhook.disabled", f"{label} is switched off", BOT),
        ("webhook.enabled", f"{label} is switched on", BOT),
        ("webhook.changed", f"{label} has a new secret", BOT),
        ("webhook.deleted", f"{label} is deleted", BOT),
        ("token.revoked", "The API token “Bot” is revoked", "Owner 0"),
    ]
    secrets = [link, unused["url"], hook["secret"], renewed["secret"], bot.headers["Authorization"]]
    hidden = ["@", "hush", *(secret[-30:-2] for secret in secrets)]
    assert [each for each in hidden if each in str(events)] == []
    page = text(owner.get(f"/c/{club.pk}/history/"))
    assert [each["summary"] for each in events if each["summary"] not in page] == []


def test_the_clubs_page_leaves_games_and_tournaments_to_their_own(club, member, api):
    Event(api, 2).play_out()
    api.post("games/", {})

    shown = member().get(f"/c/{club.pk}/history/").context["events"]

    assert [event.kind for event in shown] == ["token.created", "club.created"]
