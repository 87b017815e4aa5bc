"""The quotas on a club's tournaments. `scorekeeper.quotas` says whom they are for."""

from math import ceil

from django.db.models import Count, Max, Sum
from django.db.models.functions import Length

from scorekeeper.access.rate_limits import Limit
from scorekeeper.models import Club
from scorekeeper.quotas import Quota, stated
from tournaments.engine.estimates.length import MOST_PLAYABLE_MATCHES
from tournaments.models import Entry, Match, Picture, Tournament

MEGABYTE = 2**20
DELETE_OLD = "Delete old tournaments"
# By the account that made the club, or deleting it and making another would start the day afresh.
EMAILS_A_DAY = Limit("emails from this club today", 2000, 24 * 3600)


def _in_play(club: Club) -> int:
    return club.tournaments.filter(status=Tournament.Status.RUNNING).count()


def _entries(club: Club) -> int:
    return Entry.objects.filter(tournament__club=club).count()


def _matches(club: Club) -> int:
    return Match.objects.filter(tournament__club=club).count()


def _largest_draw(club: Club) -> int:
    draws = Match.objects.filter(tournament__club=club).values("tournament")
    return draws.annotate(size=Count("pk")).aggregate(most=Max("size"))["most"] or 0


def _megabytes(club: Club) -> int:
    pictures = Picture.objects.filter(tournament__club=club)
    size: int = pictures.aggregate(size=Sum(Length("content")))["size"] or 0
    return ceil(size / MEGABYTE)


def _emails(club: Club) -> int:
    return EMAILS_A_DAY.spent(club.made_by)


TOURNAMENTS = stated(
    Quota("tournaments", 2000, "tournaments", lambda club: club.tournaments.count(), DELETE_OLD)
)
IN_PLAY = stated(Quota("in_play", 30, "tournaments in play at once", _in_play, "End one"))
ENTRIES = stated(Quota("entries", 50_000, "entries in all", _entries, DELETE_OLD))
MATCHES = stated(Quota("matches", 200_000, "matches in all", _matches, DELETE_OLD))
DRAW = stated(
    Quota(
        "draw",
        MOST_PLAYABLE_MATCHES,
        "matches in one tournament",
        _largest_draw,
        "Choose fewer rounds or smaller groups",
    )
)
PICTURES = stated(Quota("pictures", 250, "MB of pictures", _megabytes, "Remove old pictures"))
SEASONS = stated(Quota("seasons", 200, "seasons", lambda c: c.seasons.count(), "Delete one"))
ROOMS = stated(Quota("rooms", 50, "rooms", lambda club: club.rooms.count(), "Delete one"))
RECIPES = stated(Quota("recipes", 100, "recipes", lambda c: c.recipes.count(), "Delete one"))
stated(Quota("emails", EMAILS_A_DAY.most, "emails a day", _emails))
