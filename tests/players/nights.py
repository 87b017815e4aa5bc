"""Small events between named players, and the figures that the API then gives."""

from scorekeeper.models import Player
from tests.clients import Event
from tournaments.models import CountedGame, Ledger, StoredCareer
from tournaments.players.services.statistics import update_statistics


def night(api, *teams, stage="single_elimination", **settings):
    """Each team is "Ann & Bo". Games last two hands."""
    entries = [{"players": team.split(" & ")} for team in teams]
    return Event(api, entries, stage, **{"rules": {"max_hands": 2}, **settings})


def play(event, first, second, *hands):
    """Each hand is its bids and its tricks, with `first`'s before `second`'s."""
    match = event.match(first, second)
    step = 1 if event.sides(match)[0] == first else -1
    for number, (bids, tricks) in enumerate(hands, start=1):
        hand = {
            "bids": bids[::step],
            "tricks": tricks[::step],
            "override": "blind_nil" in str(bids),
        }
        event.api.ok("PUT", f"games/{match['game']}/hands/{number}/", hand)
    event.settle()
    return match["game"]


def decided(api, winner, loser, **settings):
    event = night(api, winner, loser, **settings)
    event.beat(winner, loser)
    return event


def id_of(name):
    return Player.objects.get(name=name).pk


def profile(api, name):
    """Once the job has run."""
    player = Player.objects.get(name=name)
    update_statistics(player.club_id)
    return api.get(f"players/{player.pk}/")


def record(api, name):
    found = profile(api, name)
    return found["wins"], found["losses"]


def assert_equals_a_fresh_replay(club):
    def stored():
        update_statistics(club.pk)
        columns = ("player", "public", "career", "rating", "games", "wins")
        careers = StoredCareer.objects.order_by("player", "public").values_list(*columns)
        return list(careers), list(CountedGame.objects.order_by("pk").values())

    kept = stored()
    CountedGame.objects.filter(club=club).delete()
    Ledger.objects.filter(pk=club.pk).update(read_to=0, replay_owed=True)
    StoredCareer.objects.all().delete()
    assert stored() == kept
