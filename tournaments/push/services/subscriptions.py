"""Switching a phone's notifications on and off. Neither is part of the event's history."""

from scorekeeper.access.actors import SYSTEM, Actor
from scorekeeper.access.rate_limits import Limit
from scorekeeper.errors import ConflictError, InvalidError, or_not_found
from scorekeeper.ids import digest
from scorekeeper.webhooks import outbound
from scorekeeper.writing import club_lock
from tournaments.models import Entry, EntryLink, PushSubscription, Tournament
from tournaments.push import vapid
from tournaments.running.queries.snapshot import find_entry, find_tournament

# By the public page and by the entry's links, each: so strangers cannot crowd a team out.
PHONES_AN_ENTRY = 8
# A whole hall shares one address.
NEW_FROM_A_NETWORK = Limit("new subscriptions from this network", 600, 600)


def subscribe(
    actor: Actor,
    tournament_id: str,
    entry_id: str,
    caller: str,
    endpoint: str,
    keys: dict[str, str],
    link: str = "",
) -> PushSubscription:
    """Have a phone follow an entry, in place of any that it followed. A repeat changes nothing."""
    viewer = SYSTEM if _find_link(entry_id, link) else actor
    club_id = find_tournament(viewer, tournament_id).club_id
    _check_endpoint(endpoint)
    _check_key(keys["p256dh"])
    with club_lock(club_id):
        entry = find_entry(find_tournament(viewer, tournament_id), entry_id)
        grant = _find_link(entry_id, link)
        _check_open(entry, grant)
        same_phone = PushSubscription.objects.filter(endpoint=endpoint)
        if already := same_phone.filter(entry=entry, link=grant, **keys).first():
            return already
        same_phone.delete()
        if entry.push_subscriptions.filter(link__isnull=not grant).count() >= PHONES_AN_ENTRY:
            raise ConflictError(
                f"{PHONES_AN_ENTRY} phones already follow this entry. Switch one off first."
            )
        NEW_FROM_A_NETWORK.spend(caller)
        # Another club's lock is not held, and its request may have taken the endpoint meanwhile.
        fields = {"entry": entry, "link": grant, **keys}
        return PushSubscription.objects.update_or_create(fields, endpoint=endpoint)[0]


def unsubscribe(subscription_id: str) -> None:
    """Anything that it was owed goes with it."""
    subscription = PushSubscription.objects.filter(pk=subscription_id)
    for club_id in subscription.values_list("entry__tournament__club", flat=True):
        # Or a plan could be owing it a push at this moment.
        with club_lock(club_id, even_away=True):
            subscription.delete()


def _find_link(entry_id: str, secret: str) -> EntryLink | None:
    if not secret:
        return None
    found = EntryLink.objects.filter(entry=entry_id, digest=digest(secret)).first()
    return or_not_found(found, "That link does not open this entry.")


def _check_open(entry: Entry, link: EntryLink | None) -> None:
    if not vapid.site_can_push():
        raise ConflictError("This site sends no notifications, because it does not use HTTPS.")
    if entry.tournament.status == Tournament.Status.FINISHED:
        raise ConflictError("The event is over.")
    if entry.tournament.private and not link:
        raise ConflictError("In a private event, notifications need the entry’s own link.")


def _check_endpoint(endpoint: str) -> None:
    # Even where private addresses are allowed, since anybody may subscribe.
    if not endpoint.startswith("https://") or endpoint.startswith("https://["):
        raise InvalidError("Give the push service’s https:// address, by its name.", "endpoint")
    outbound.checked(endpoint, "endpoint", outbound.PUSHES)


def _check_key(p256dh: str) -> None:
    try:
        vapid.read_public_key(p256dh)
    except ValueError as error:
        raise InvalidError("That is not a P-256 public key.", "keys", "p256dh") from error
