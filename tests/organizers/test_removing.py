"""Removing or demoting an organizer ends what they were given, and disturbs nobody else."""

import pytest
from django.test import Client

from scorekeeper.models import ApiToken, Game, Membership, Role, Webhook
from tests.access.steps import (
    HAND,
    ask,
    card,
    confirm,
    handed,
    invitation,
    membership,
    offers,
    opens,
    remove,
    scanned,
    score,
    shared_key,
    token,
)
from tests.clients import Api, Event
from tests.pages import alerts, submit, text

# No worker runs here, so nothing is ever sent to it.
HOOK = {"url": "http://127.0.0.1:9/", "event_types": ["game.finished"]}


@pytest.fixture(autouse=True)
def _local_webhooks(settings):
    settings.WEBHOOKS_ALLOW_PRIVATE = True


@pytest.fixture
def owner(member):
    return member()


@pytest.fixture
def event(api):
    return Event(api, 4, private=True)


@pytest.fixture
def game(event):
    return next(match["game"] for match in event.matches("playing") if match["table"] == "1")


@pytest.mark.parametrize("signs_out", [False, True])
@pytest.mark.parametrize("way", ["card", "link"])
def test_a_key_that_their_phone_picked_up_ends(owner, member, event, game, way, signs_out):
    scorer, table = member(Role.SCORER), scanned(card(event))
    if way == "card":
        scorer.get(card(event))
    else:
        scorer.post(f"/g/{game}/take/", {"key": shared_key(table, game)})
    asked = ask(owner, scorer)
    if signs_out:
        scorer.post("/sign-out/")
    assert (score(scorer, game), "T1 v T4" in text(scorer.get("/"))) == (201, True)

    confirm(owner, asked)

    assert (score(scorer, game, 2), scorer.get(f"/g/{game}/").status_code) == (404, 404)
    assert "T1 v T4" not in text(scorer.get("/"))
    assert score(table, game, 2) == 201


def test_a_key_from_before_they_joined_ends_too(club, owner, event, game):
    phone = scanned(card(event))
    account = {"name": "Ann", "email": "ann@example.org", "password": "thirteen tricks"}
    phone.post(invitation(owner, club, Role.SCORER), account)

    remove(owner, phone)

    assert score(phone, game) == 404


def test_a_link_that_they_shared_ends_wherever_it_went(owner, member, game):
    scorer = member(Role.SCORER)
    key, owners = shared_key(scorer, game), handed(game, shared_key(owner, game))
    phone = handed(game, key)
    onward = handed(game, shared_key(phone, game))
    assert [score(phone, game), score(onward, game, 2)] == [201, 201]
    Api(key).ok("PUT", f"games/{game}/hands/3/", HAND)
    user = membership(scorer).user

    remove(owner, scorer)
    Membership.objects.create(club=membership(owner).club, user=user, role=Role.SCORER)

    assert [score(each, game, 4) for each in (phone, onward, owners)] == [404, 404, 201]
    assert Api(key).send("GET", f"games/{game}/").status_code == 401
    assert alerts(Client().post(f"/g/{game}/take/", {"key": key})) == [
        "That key does not open this game. Ask for the link again."
    ]


def test_an_organizers_key_opens_no_other_game_and_borrows_no_other_membership(
    owner, member, event, game
):
    scorer = member(Role.SCORER)
    key, other = shared_key(scorer, game), event.match("T2", "T3")["game"]
    borrowed = key.replace(membership(scorer).pk, membership(owner).pk)

    assert Api(key.replace(game, other)).send("GET", f"games/{other}/").status_code == 401
    assert Api(borrowed).send("GET", f"games/{game}/").status_code == 401
    assert score(handed(other, key), other) == 401


def test_history_names_only_members(owner, member, api, event, game):
    scorer = member(Role.SCORER)
    score(scorer, game)
    remove(owner, scorer)

    scorer.get(card(event))
    score(scorer, game, 2)

    hands = api.list(f"games/{game}/history/?type=hand.recorded")
    assert [each["actor"] for each in hands] == ["Scorer 1", "The table"]


def test_the_page_says_what_ends_and_saves_nothing_until_confirmed(club, owner, member):
    other = member()
    invitation(other, club, Role.SCORER)
    bot, ours = token(other, club), token(owner, club, "Ours")
    theirs, _ = bot.post("webhooks/", HOOK), ours.post("webhooks/", HOOK)

    asked = ask(owner, other)

    assert asked.context["preview"].effects == [
        "Owner 1 is removed from the club",
        "An unused invitation as scorer is withdrawn",
        "The API token “Bot” is revoked",
        f"Webhook {theirs['id'][:4].upper()} is switched off",
    ]
    assert [each["enabled"] for each in bot.list("webhooks/")] == [True, True]
    confirm(owner, asked)
    assert bot.send("GET", "club/").status_code == 401
    assert [each["disabled_because"] for each in ours.list("webhooks/")] == [
        "Owner 1 set it up, and is no longer a director.",
        None,
    ]


def test_a_page_that_no_longer_says_all_is_shown_again(club, owner, member):
    other = member()
    asked = ask(owner, other)
    token(other, club)

    again = confirm(owner, asked)

    assert "nothing was saved" in alerts(again)[0]
    assert "The API token “Bot” is revoked" in text(again)
    assert Membership.objects.count() == 2


def test_a_webhook_ends_with_whoever_gave_its_address(club, owner, member, api):
    director, hook = member(Role.DIRECTOR), api.post("webhooks/", HOOK)["id"]
    director.post(f"/c/{club.pk}/webhooks/{hook}/", {**HOOK, "url": "http://127.0.0.1:9/mine"})

    asked = ask(owner, director, Role.SCORER)
    confirm(owner, asked)

    assert (offers(asked), Webhook.objects.get().enabled) == (["webhook_secrets"], False)


def test_a_webhook_outlives_its_token_but_not_the_tokens_maker(club, owner, member):
    other = member()
    token(other, club).post("webhooks/", HOOK)
    other.post(f"/c/{club.pk}/tokens/", {"revoke": ApiToken.objects.get().pk})
    assert Webhook.objects.get().enabled

    remove(owner, other)

    assert not Webhook.objects.get().enabled


def test_a_promotion_is_not_asked_about(owner, member):
    scorer = member(Role.SCORER)

    assert ask(owner, scorer, Role.DIRECTOR).status_code == 302
    assert membership(scorer).role == Role.DIRECTOR


def test_the_offer_is_of_what_their_role_could_see(owner, member, api, event):
    card(event)
    Event(api, 2, start=False, sign_up=True)
    api.post("webhooks/", HOOK)
    Webhook.objects.update(made_by="")
    of_a_scorer = ["table_cards", "scoring_keys", "sign_up_links"]
    of_a_director = [*of_a_scorer, "webhook_secrets", "unclaimed_webhooks"]

    assert offers(ask(owner, member(Role.SCORER))) == of_a_scorer
    assert offers(ask(owner, member(Role.DIRECTOR))) == of_a_director
    assert offers(ask(owner, member(), Role.DIRECTOR)) == ["unclaimed_tokens"]
    assert offers(ask(owner, owner)) == []

    remove(owner, member(), "unclaimed_webhooks", "unclaimed_tokens")
    assert (Webhook.objects.get().enabled, ApiToken.objects.count()) == (False, 0)


def test_new_table_cards_let_a_game_carry_on(owner, member, event, game):
    table = scanned(old := card(event))

    remove(owner, member(Role.SCORER), "table_cards")

    assert (opens(old), opens(card(event)), score(table, game)) == (False, True, 201)


def test_after_new_keys_a_table_scans_its_card_and_sends_its_hand(owner, member, event, game):
    table = scanned(path := card(event))

    remove(owner, member(Role.SCORER), "scoring_keys")

    assert score(table, game) == 404
    table.get(path)
    assert score(table, game) == 201


def test_new_webhook_secrets_are_shown(owner, member, api):
    old = api.post("webhooks/", HOOK)["secret"]

    page = remove(owner, member(Role.DIRECTOR), "webhook_secrets")

    assert (old in page.text, Webhook.objects.get().secret in page.text) == (False, True)


def test_the_api_makes_the_same_offer(member, api):
    path = f"members/{membership(member(Role.DIRECTOR)).pk}/"
    draft, hook = Event(api, 2, start=False, sign_up=True), api.post("webhooks/", HOOK)
    old = api.get(draft.path)["sign_up_url"]

    demotion = api.ok("PUT", f"{path}?dry_run=true", {"role": "scorer"})
    removal = api.ok("DELETE", f"{path}?dry_run=true")
    assert (demotion["role"], demotion["could_see"]) == ("scorer", ["webhook_secrets"])
    assert removal == {
        "effects": ["Director 0 is removed from the club"],
        "could_see": ["sign_up_links", "webhook_secrets"],
    }
    api.post("club/replace-codes/?dry_run=true", {"codes": removal["could_see"]})
    assert (opens(old), api.list("members/")[0]["role"]) == (True, "director")

    replaced = api.post("club/replace-codes/", {"codes": removal["could_see"]})

    assert (opens(old), opens(api.get(draft.path)["sign_up_url"])) == (False, True)
    assert replaced == {"webhook_secrets": {hook["id"]: Webhook.objects.get().secret}}
    assert Webhook.objects.get().secret != hook["secret"]
    tokens = {"codes": ["unclaimed_tokens"]}
    assert api.send("POST", "club/replace-codes/", tokens).status_code == 403


def test_codes_are_replaced_at_any_time_and_in_this_club_only(club, owner, event, stranger):
    old, elsewhere, page = card(event), stranger.post("games/", {}), f"/c/{club.pk}/codes/"

    assert alerts(submit(owner, page)) == ["Tick what you want to replace."]
    submit(owner, page, table_cards="on", scoring_keys="on")

    assert (opens(old), Game.objects.get(club=None).key) == (False, elsewhere["key"])


@pytest.mark.parametrize("results_by", ["confirmed", "tables"])
def test_a_tables_new_code_ends_keys_to_its_earlier_games(api, results_by):
    event = Event(api, 4, tables=1, results_by=results_by, private=True)
    table, game = scanned(card(event)), event.matches("playing")[0]["game"]
    table.put(f"/api/v1/games/{game}/result/", {"scores": [500, 300]}, "application/json")
    event.settle()
    assert table.get(f"/g/{game}/").status_code == 200

    event.do("tables/1/code/")

    assert table.get(f"/g/{game}/").status_code == 404


def test_a_new_password_signs_out_every_other_browser_with_its_keys(member, event, game):
    stolen = member(Role.SCORER)
    stolen.get(card(event))
    user = membership(stolen).user

    user.set_password("nine bags over")
    user.save()

    assert score(stolen, game) == 401
