from django.test import Client

from scorekeeper.access.actors import SYSTEM
from scorekeeper.models import Membership, Role
from scorekeeper.organizers.services.members import invite
from tests.clients import Event
from tests.games.tables import faults, refusal


def test_a_club_is_changed_by_its_token_and_read_by_anyone(club, api, reader, stranger):
    changed = api.ok("PATCH", "club/", {"trick_word": "books"})
    assert (changed["name"], changed["trick_word"]) == ("Test Club", "books")
    assert reader.get("club/") == stranger.get(f"clubs/{club.pk}/") == changed
    assert api.post("games/", {})["rules"]["trick_word"] == "books"
    assert refusal(reader.send("PATCH", "club/", {"name": "Mine"})) == (403, "forbidden")
    assert list(faults(api.send("PATCH", "club/", {"time_zone": "Mars"}))) == ["#/time_zone"]


def test_a_clubs_public_list_leaves_out_what_is_private(club, api, stranger):
    shown = Event(api, 2, start=False, sign_up=True)
    hidden = Event(api, 2, start=False, private=True)
    path = f"clubs/{club.pk}/tournaments/"
    assert [each["id"] for each in api.list(path)] == [shown.id, hidden.id]
    (listed,) = stranger.list(path)
    assert (listed["id"], {"sign_up_key", "sign_up_url"} & set(listed)) == (shown.id, set())


def test_a_token_manages_members_below_an_owner(api, member):
    member(Role.OWNER)
    member(Role.SCORER)
    owner, scorer = (f"members/{each['id']}/" for each in api.list("members/"))
    assert api.ok("PUT", scorer, {"role": "director"})["role"] == "director"
    for write in (("PUT", scorer, {"role": "owner"}), ("PUT", owner, {"role": "scorer"})):
        assert refusal(api.send(*write)) == (403, "forbidden")
    assert refusal(api.send("DELETE", owner)) == (403, "forbidden")
    assert [api.send("DELETE", scorer).status_code for _ in range(2)] == [204, 404]
    assert [(each["email"], each["role"]) for each in api.list("members/")] == [
        ("user0@example.org", "owner")
    ]


def test_members_are_kept_from_other_tokens(reader, rival, member):
    member(Role.SCORER)
    assert refusal(reader.send("GET", "members/")) == (403, "forbidden")
    assert rival.list("members/") == []
    assert rival.send("DELETE", f"members/{Membership.objects.get().pk}/").status_code == 404


def test_an_invitation_works_until_it_is_withdrawn(api, rival):
    made = api.post("invitations/", {"role": "scorer"})
    link, path = made.pop("url"), f"invitations/{made['id']}/"
    link = link[link.index("/join/") :]
    assert (api.list("invitations/"), Client().get(link).status_code) == ([made], 200)
    assert [each.send("DELETE", path).status_code for each in (rival, api)] == [404, 204]
    assert Client().get(link).status_code == 404


def test_a_token_neither_makes_nor_withdraws_an_owners_invitation(club, api):
    assert refusal(api.send("POST", "invitations/", {"role": "owner"})) == (403, "forbidden")
    invite(SYSTEM, club, Role.OWNER)
    (made,) = api.list("invitations/")
    assert refusal(api.send("DELETE", f"invitations/{made['id']}/")) == (403, "forbidden")


def test_rule_sets(api, reader, rival):
    friday = {"name": "Friday", "rules": {"target": 300}}
    saved = api.post("rule-sets/", friday)
    path = f"rule-sets/{saved['id']}/"
    assert reader.list("rule-sets/") == [reader.get(path)] == [saved]
    assert reader.get(f"{path}rule-sheet/")["summary"] == saved["summary"]
    assert api.post("games/", {"rules": saved["rules"]})["rules"] == saved["rules"]
    assert list(faults(api.send("POST", "rule-sets/", friday))) == ["#/name"]
    assert api.ok("PUT", path, {**friday, "rules": {"target": 250}})["rules"]["target"] == 250
    statuses = [each.send("DELETE", path).status_code for each in (reader, rival, api, api)]
    assert statuses == [403, 404, 204, 404]


def test_presets_are_public(stranger):
    targets = {each["id"]: each["rules"]["target"] for each in stranger.list("presets/")}
    assert (targets["standard"], targets["short"], targets["tournament"]) == (500, 200, 350)
