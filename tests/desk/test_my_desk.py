"""Where `/desk/` takes an organizer."""

from scorekeeper.access.actors import SYSTEM
from scorekeeper.clubs.services.clubs import create_club
from scorekeeper.models import Membership, Role
from tests.clients import Event


def test_to_the_only_desk_in_play_and_otherwise_to_where_there_is_a_choice(
    client, club, api, rival, member
):
    scorer = member(Role.SCORER)
    Event(api, 2, start=False)
    Event(rival, 2)
    assert client.get("/desk/").url == "/sign-in/?next=/desk/"
    assert scorer.get("/desk/").url == f"/c/{club.pk}/"

    tonight = Event(api, 2)
    assert scorer.get("/desk/").url == f"/t/{tonight.id}/desk/"

    Event(api, 2)
    assert scorer.get("/desk/").url == f"/c/{club.pk}/"

    user = club.memberships.get().user
    Membership.objects.create(club=create_club(SYSTEM, "Second"), user=user, role=Role.OWNER)
    assert scorer.get("/desk/").url == "/"
