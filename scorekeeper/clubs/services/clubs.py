"""Clubs, and what they keep: tokens and rule sets."""

from zoneinfo import available_timezones

from django.db import transaction

from rules.errors import inside
from rules.options import parse_rules
from scorekeeper import quotas
from scorekeeper.access.actors import Actor, require_role
from scorekeeper.errors import ForbiddenError, InvalidError, NotSignedInError
from scorekeeper.ids import digest, new_secret
from scorekeeper.models import Club, Membership, Role, RuleSet, User
from scorekeeper.names import required_name
from scorekeeper.wording import bidi_safe
from scorekeeper.writing import changing, differences, record

TOKEN_PREFIX = "club_"
SETTINGS = ("name", "time_zone", "trick_word")


@transaction.atomic
def create_club(
    actor: Actor, name: str, time_zone: str = "UTC", trick_word: str = "tricks"
) -> Club:
    club = add_club(actor, Club(), name, time_zone, trick_word)
    record(actor, club, "club.created", club.name)
    return club


def add_club(actor: Actor, club: Club, name: str, time_zone: str, trick_word: str) -> Club:
    """Store a club that is new here, whether made or brought in. Call it in a transaction."""
    if not (actor.user or actor.trusted):
        raise NotSignedInError("Sign in to make a club.")
    if actor.user:
        _count_against(actor.user, club)
    _with_settings(club, name, time_zone, trick_word).save(force_insert=True)
    if actor.user:
        Membership.objects.create(club=club, user=actor.user, role=Role.OWNER)
    return club


def change_club(actor: Actor, club: Club, name: str, time_zone: str, trick_word: str) -> Club:
    with changing(actor, club.pk) as actor:
        require_manager(actor, club.pk)
        stored: dict[str, object] = dict(Club.objects.values(*SETTINGS).get(pk=club.pk))
        save_settings(club, name, time_zone, trick_word)
        before, after = differences(stored, {each: getattr(club, each) for each in SETTINGS})
        if after:
            record(actor, club, "club.changed", before=before, after=after)
        return club


def set_quotas(actor: Actor, club: Club, has_quotas: bool) -> None:
    """For whoever runs the server. What the club already holds stays, even if it is too much."""
    if not actor.trusted:
        raise ForbiddenError("Only whoever runs the server can do that.")
    with changing(actor, club.pk, even_away=True):
        # One that no account made counts against itself.
        club.has_quotas, club.made_by = has_quotas, club.made_by or club.pk
        if Club.objects.filter(pk=club.pk).exclude(has_quotas=has_quotas).exists():
            club.save(update_fields=["has_quotas", "made_by"])
            record(actor, club, "quotas.imposed" if has_quotas else "quotas.lifted")


def create_token(actor: Actor, club: Club, name: str, can_write: bool) -> str:
    """Make a token and return it, this once. Only its digest is kept."""
    secret = new_secret(TOKEN_PREFIX)
    with changing(actor, club.pk, Role.OWNER, even_away=True) as actor:
        quotas.TOKENS.check(club)
        token = club.tokens.create(
            name=required_name(name, "The token"),
            digest=digest(secret),
            can_write=can_write,
            made_by=actor.maker_id,
        )
        access = "read-write" if can_write else "read-only"
        record(actor, token, "token.created", token.name, access=access)
    return secret


def save_rule_set(
    actor: Actor, club: Club, name: str, rules: object, rule_set: RuleSet | None = None
) -> RuleSet:
    with changing(actor, club.pk, Role.DIRECTOR) as actor:
        if rule_set is None:
            quotas.RULE_SETS.check(club)
        rule_set = rule_set or RuleSet(club=club)
        rule_set.name = required_name(name, "The rule set")
        with inside("rules"):
            rule_set.rules = parse_rules(club.house_words, rules).as_json()
        if club.rule_sets.filter(name=rule_set.name).exclude(pk=rule_set.pk).exists():
            raise InvalidError(
                f"The club already has rules called “{bidi_safe(rule_set.name)}”.", "name"
            )
        before = club.rule_sets.filter(pk=rule_set.pk).values("name", "rules").first()
        if before:
            # Rules stored by an earlier release lack the newer options, which is no change.
            before["rules"] = parse_rules(before["rules"]).as_json()
        rule_set.save()
        if (after := {"name": rule_set.name, "rules": rule_set.rules}) != before:
            kind = "rule_set.changed" if before else "rule_set.created"
            record(actor, rule_set, kind, rule_set.name, before=before, after=after)
    return rule_set


def delete_rule_set(actor: Actor, rule_set: RuleSet) -> None:
    with changing(actor, rule_set.club_id, Role.DIRECTOR) as actor:
        if RuleSet.objects.filter(pk=rule_set.pk).delete()[0]:
            before = {"name": rule_set.name, "rules": rule_set.rules}
            record(actor, rule_set, "rule_set.deleted", rule_set.name, before=before)


def require_manager(actor: Actor, club_id: str | None, *roles: int) -> None:
    """An owner, or a read-write token where none of `roles` is the owner's.

    So whatever a leaked token has done, an owner is still there to undo it.
    """
    require_role(actor, Role.DIRECTOR if actor.token else Role.OWNER, club_id)
    if actor.token and Role.OWNER in roles:
        raise ForbiddenError("A token can neither make an owner nor change one.")


def save_settings(club: Club, name: str, time_zone: str, trick_word: str) -> None:
    """Call it under the club's lock."""
    _with_settings(club, name, time_zone, trick_word).save(update_fields=SETTINGS)


def _with_settings(club: Club, name: str, time_zone: str, trick_word: str) -> Club:
    if time_zone != "UTC" and time_zone not in available_timezones():
        raise InvalidError(f"There is no time zone called “{time_zone[:64]}”.", "time_zone")
    club.name = required_name(name, "The club")
    club.time_zone, club.trick_word = time_zone, trick_word
    return club


def _count_against(user: User, club: Club) -> None:
    """Give a new club its maker's quotas. Call it in a transaction."""
    club.made_by, club.has_quotas = user.pk, user.has_quotas
    # Or clubs that are made at the same moment would not count each other.
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    quotas.CLUBS.check(club)
