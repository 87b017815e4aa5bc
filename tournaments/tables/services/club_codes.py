"""A club's table cards, sign-up links and entries' links, for when all its codes are replaced."""

from collections.abc import Collection

from django.db.models import QuerySet
from django.dispatch import receiver

from scorekeeper.access.actors import Actor
from scorekeeper.ids import new_id
from scorekeeper.models import Club
from scorekeeper.signals import listing_codes, replacing_codes
from scorekeeper.writing import record
from tournaments.models import EntryLink, RoomCode, TableCode, Tournament
from tournaments.tables.services.tables import replace_table_cards


@receiver(listing_codes)
def list_codes(club: Club, **_: object) -> list[str]:
    own = TableCode.objects.filter(tournament__club=club).values("code")
    rows = {
        "table_cards": own.union(RoomCode.objects.filter(room__club=club).values("code")),
        "sign_up_links": _taking_sign_ups(club),
        "entry_links": _entry_links(club),
    }
    return [kind for kind, found in rows.items() if found.exists()]


@receiver(replacing_codes)
def replace_codes(actor: Actor, club: Club, kinds: Collection[str], **_: object) -> None:
    if "table_cards" in kinds:
        replace_table_cards(actor, club)
        record(actor, club, "club.recoded:table_cards")
    if "sign_up_links" in kinds:
        for tournament in _taking_sign_ups(club):
            Tournament.objects.filter(pk=tournament.pk).update(sign_up_key=new_id())
            record(actor, tournament, "tournament.recoded", tournament.name)
        record(actor, club, "club.recoded:sign_up_links")
    if "entry_links" in kinds:
        _entry_links(club).delete()
        record(actor, club, "club.recoded:entry_links")


def _entry_links(club: Club) -> QuerySet[EntryLink]:
    return EntryLink.objects.filter(entry__tournament__club=club)


def _taking_sign_ups(club: Club) -> QuerySet[Tournament]:
    return club.tournaments.filter(status=Tournament.Status.DRAFT).exclude(sign_up_key="")
