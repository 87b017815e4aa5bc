"""Replacing the codes that a club shares."""

from collections.abc import Collection

from django.db.models import QuerySet

from scorekeeper.access.actors import Actor, require_role
from scorekeeper.clubs.services.clubs import require_manager
from scorekeeper.models import Club, Game, Role, Webhook
from scorekeeper.models.clubs import UNKNOWN_MAKER
from scorekeeper.models.games import new_key
from scorekeeper.organizers.services.revoking import end_tokens
from scorekeeper.signals import replacing_codes
from scorekeeper.webhooks.services import webhooks
from scorekeeper.writing import changing, record


def replace_codes(actor: Actor, club: Club, kinds: Collection[str]) -> list[Webhook]:
    """Replace the codes of `kinds`, keys of `CODES`. Returns the webhooks with a new secret."""
    with changing(actor, club.pk) as actor:
        require_manager(actor, club.pk)
        if "unclaimed_tokens" in kinds:
            require_role(actor, Role.OWNER, club.pk)
            end_tokens(actor, club.tokens.filter(made_by=UNKNOWN_MAKER))
        if "unclaimed_webhooks" in kinds:
            for webhook in club.webhooks.filter(made_by=UNKNOWN_MAKER, disabled_because=""):
                webhooks.disable(actor, webhook, "Nobody is on record as having set it up.")
        if "scoring_keys" in kinds:
            revoke_keys(club.games.all())
            record(actor, club, "club.recoded:scoring_keys")
        replacing_codes.send(Club, actor=actor, club=club, kinds=kinds)
        renewed = club.webhooks.all() if "webhook_secrets" in kinds else ()
        return [webhooks.replace_secret(actor, club, webhook.pk) for webhook in renewed]


def revoke_keys(games: QuerySet[Game]) -> None:
    """Give each game a new key, which ends every key and hand-over link to it."""
    rekeyed = [Game(pk=game_id, key=new_key()) for game_id in games.values_list("pk", flat=True)]
    Game.objects.bulk_update(rekeyed, ["key"], batch_size=200)
