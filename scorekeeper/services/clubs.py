"""Clubs, and what they keep: tokens and rule sets."""

from zoneinfo import available_timezones

from django.db import transaction

from rules.errors import inside
from rules.options import parse_rules
from scorekeeper.access import Actor, require_role
from scorekeeper.errors import ForbiddenError, InvalidError, NotSignedInError
from scorekeeper.ids import digest, new_secret
from scorekeeper.models import ApiToken, Club, Membership, Role, RuleSet
from scorekeeper.names import tidy_name
from scorekeeper.services.writing import club_lock

TOKEN_PREFIX = "club_"


@transaction.atomic
def create_club(
    actor: Actor, name: str, time_zone: str = "UTC", trick_word: str = "tricks"
) -> Club:
    if not (actor.user or actor.trusted):
        raise NotSignedInError("Sign in to make a club.")
    club = _described(Club(), name, time_zone, trick_word)
    if actor.user:
        Membership.objects.create(club=club, user=actor.user, role=Role.OWNER)
    return club


def change_club(actor: Actor, club: Club, name: str, time_zone: str, trick_word: str) -> Club:
    require_manager(actor, club.pk)
    return _described(club, name, time_zone, trick_word)


def create_token(actor: Actor, club: Club, name: str, can_write: bool) -> str:
    """The token itself is returned this once. Only its digest is kept."""
    require_role(actor, Role.OWNER, club.pk)
    secret = new_secret(TOKEN_PREFIX)
    name = required_name(name, "The token")
    ApiToken.objects.create(club=club, name=name, digest=digest(secret), can_write=can_write)
    return secret


def revoke_token(actor: Actor, club: Club, token_id: str) -> None:
    require_role(actor, Role.OWNER, club.pk)
    club.tokens.filter(pk=token_id).delete()


def save_rule_set(
    actor: Actor, club: Club, name: str, rules: object, rule_set: RuleSet | None = None
) -> RuleSet:
    require_role(actor, Role.DIRECTOR, club.pk)
    rule_set = rule_set or RuleSet(club=club)
    rule_set.name = required_name(name, "The rule set")
    with inside("rules"):
        rule_set.rules = parse_rules(club.house_words, rules).as_json()
    with club_lock(club.pk):
        if club.rule_sets.filter(name=rule_set.name).exclude(pk=rule_set.pk).exists():
            raise InvalidError(f"The club already has rules called “{rule_set.name}”.", "name")
        rule_set.save()
    return rule_set


def delete_rule_set(actor: Actor, rule_set: RuleSet) -> None:
    require_role(actor, Role.DIRECTOR, rule_set.club_id)
    rule_set.delete()


def require_manager(actor: Actor, club_id: str | None, *roles: int) -> None:
    """An owner, or a read-write token where none of `roles` is the owner's.

    So whatever a leaked token has done, an owner is still there to undo it.
    """
    require_role(actor, Role.DIRECTOR if actor.token else Role.OWNER, club_id)
    if actor.token and Role.OWNER in roles:
        raise ForbiddenError("A token can neither make an owner nor change one.")


def required_name(name: str, what: str) -> str:
    if not (name := tidy_name(name, "name")):
        raise InvalidError(f"{what} needs a name.", "name")
    return name


def _described(club: Club, name: str, time_zone: str, trick_word: str) -> Club:
    if time_zone != "UTC" and time_zone not in available_timezones():
        raise InvalidError(f"There is no time zone called “{time_zone[:64]}”.", "time_zone")
    club.name = required_name(name, "The club")
    club.time_zone, club.trick_word = time_zone, trick_word
    club.save()
    return club
