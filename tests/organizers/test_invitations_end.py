"""An invitation lasts no longer than its maker's right to make it."""

import pytest
from django.test import Client

from scorekeeper.access.actors import SYSTEM, Actor
from scorekeeper.clubs.services import clubs
from scorekeeper.errors import ForbiddenError, NotSignedInError
from scorekeeper.models import ApiToken, Invitation, Membership, Role, User
from scorekeeper.organizers.services import members
from tests.access.steps import ask, confirm, invitation, membership, opens, token

ANN = {"name": "Ann", "email": "ann@example.org", "password": "thirteen tricks"}


def unrecorded(owner, club, role):
    """As the first release stored them."""
    link = invitation(owner, club, role)
    Invitation.objects.filter(pk=Invitation.objects.latest("created_at").pk).update(made_by="")
    return link


@pytest.mark.parametrize("role", [None, Role.DIRECTOR])
def test_an_owner_who_is_removed_or_demoted_cannot_come_back(club, member, role):
    owner, other = member(), member()
    theirs, ours = invitation(other, club, Role.OWNER), invitation(owner, club, Role.OWNER)
    unknown = unrecorded(other, club, Role.OWNER)
    by_their_token = token(other, club).post("invitations/", {"role": "director"})["url"]

    confirm(owner, ask(owner, other, role))

    assert list(map(opens, (theirs, unknown, by_their_token, ours))) == [False, False, False, True]
    assert other.post(theirs).status_code == 404
    assert Membership.objects.filter(role=Role.OWNER).count() == 1


def test_removing_somebody_who_cannot_invite_ends_no_invitation(club, member):
    owner = member()
    link = unrecorded(owner, club, Role.SCORER)

    confirm(owner, ask(owner, member(Role.DIRECTOR)))

    assert opens(link)


def test_a_revoked_token_takes_the_invitations_that_it_could_have_made(club, member):
    owner = member()
    links = [
        token(owner, club).post("invitations/", {"role": "scorer"})["url"],
        unrecorded(owner, club, Role.DIRECTOR),
        unrecorded(owner, club, Role.OWNER),
        invitation(owner, club, Role.SCORER),
    ]

    owner.post(f"/c/{club.pk}/tokens/", {"revoke": ApiToken.objects.get().pk})

    assert list(map(opens, links)) == [False, False, True, True]


def test_a_request_that_waited_behind_its_senders_removal_makes_nothing(club, member):
    owner, other = member(), member()
    token(other, club)
    person, bot = Actor(user=membership(other).user), Actor(token=ApiToken.objects.get())
    assert [each.has(Role.DIRECTOR, club.pk) for each in (person, bot)] == [True, True]

    confirm(owner, ask(owner, other))

    with pytest.raises(ForbiddenError):
        members.invite(person, club, Role.OWNER)
    with pytest.raises(ForbiddenError):
        clubs.create_token(person, club, "Way back", can_write=True)
    with pytest.raises(NotSignedInError):
        members.invite(bot, club, Role.SCORER)


@pytest.mark.parametrize("for_a_club", [False, True])
def test_only_the_latest_link_for_a_first_owner_works(club, for_a_club):
    old, new = (members.invite(SYSTEM, club if for_a_club else None, Role.OWNER) for _ in range(2))

    assert (opens(old), opens(new)) == (False, True)
    assert Client().post(new, ANN).status_code == 302
    assert User.objects.get().name == "Ann"


@pytest.mark.parametrize("for_a_club", [False, True])
def test_a_link_for_a_first_owner_ends_once_there_is_one(club, member, api, for_a_club):
    link = members.invite(SYSTEM, club if for_a_club else None, Role.OWNER)

    member()

    assert (opens(link), api.list("invitations/")) == (False, [])
