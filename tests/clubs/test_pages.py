import re

from scorekeeper.models import ApiToken, Game, Membership, Role, RuleSet
from tests.clients import Api
from tests.pages import alerts, fields, submit, text


def test_a_token_is_shown_once_stored_hashed_and_can_be_revoked(club, member):
    owner, page = member(), f"/c/{club.pk}/tokens/"
    secret = re.search(r"club_\w+", owner.post(page, {"name": "Site"}).content.decode())[0]
    token = ApiToken.objects.get()

    assert secret not in owner.get(page).content.decode()
    assert secret not in str(vars(token))
    assert Api(secret).send("GET", "tournaments/").status_code == 200
    assert Api(secret).send("POST", "games/", {}).status_code == 403

    owner.post(page, {"revoke": token.pk})
    assert Api(secret).send("GET", "tournaments/").status_code == 401


def test_a_removed_member_loses_access_at_once(club, member):
    owner, director = member(), member(Role.DIRECTOR)
    assert director.get(f"/c/{club.pk}/new/").status_code == 200

    removed = {"member": Membership.objects.get(role=Role.DIRECTOR).pk, "role": 3, "remove": ""}
    owner.post(f"/c/{club.pk}/members/", removed)

    assert director.get(f"/c/{club.pk}/new/").status_code == 403


def test_the_last_owner_cannot_step_down(club, member):
    owner = member()

    response = owner.post(
        f"/c/{club.pk}/members/", {"member": Membership.objects.get().pk, "role": 2}
    )

    assert "A club needs an owner." in text(response)
    assert Membership.objects.get().role == Role.OWNER


def test_a_saved_rule_set_heads_the_list_and_games_keep_their_copy(club, member):
    owner = member()
    submit(owner, f"/c/{club.pk}/rules/new/", name="Tuesdays", rules__target=250)
    saved = RuleSet.objects.get()
    assert re.findall(r"<option[^>]*>([^<]+)", owner.get("/new/").content.decode())[0] == "Tuesdays"

    submit(owner, "/new/", rules__base=saved.pk, rules__target=250)
    submit(owner, f"/c/{club.pk}/rules/{saved.pk}/", rules__target=400)

    assert (Game.objects.get().rules["target"], RuleSet.objects.get().rules["target"]) == (250, 400)
    assert "to 400" in text(owner.get(f"/c/{club.pk}/rules/{saved.pk}/sheet/"))


def test_two_rule_sets_cannot_share_a_name(club, member):
    owner = member()
    submit(owner, f"/c/{club.pk}/rules/new/", name="Tuesdays")

    response = submit(owner, f"/c/{club.pk}/rules/new/", name="Tuesdays", rules__nil=60)

    assert alerts(response) == ["The club already has rules called “Tuesdays”."]
    assert fields(response)["rules-nil"] == "60"


def test_the_clubs_word_for_tricks_reaches_its_games(club, member, api):
    submit(member(), f"/c/{club.pk}/settings/", trick_word="books")

    assert api.post("games/", {})["rules"]["trick_word"] == "books"


def test_a_token_is_dated_by_the_clubs_own_day(api, club, member):
    api.ok("PATCH", "club/", {"time_zone": "America/Chicago"})
    ApiToken.objects.update(created_at="2026-03-07T02:00:00Z")

    assert "made 6 Mar 2026" in text(member().get(f"/c/{club.pk}/tokens/"))
