"""Who may do what: one answer for pages and the API. Services ask before they write."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from scorekeeper.access.scoring_keys import member_key, opens
from scorekeeper.access.side_keys import speaks_for, to_lend
from scorekeeper.errors import ForbiddenError, NotFoundError, NotSignedInError
from scorekeeper.models import ApiToken, Game, Role, User
from scorekeeper.models.clubs import UNKNOWN_MAKER

THE_TABLE = "The table"


@dataclass(frozen=True)
class Actor:
    """Whoever is asking: any of an account, a club's token, and scoring keys by game id."""

    user: User | None = None
    token: ApiToken | None = None
    keys: Mapping[str, str] = field(default_factory=dict)
    # A job, or a command run on the server itself.
    trusted: bool = False

    @property
    def name(self) -> str:
        if self.user:
            return self.user.name
        if self.token:
            return f"API token “{self.token.name}”"
        return "Scorekeeper" if self.trusted else THE_TABLE

    def name_in(self, club_id: str | None) -> str:
        """What a club's history calls them. Whoever is not in the club is only a table's phone."""
        return self.name if club_id is None or self.has(Role.READER, club_id) else THE_TABLE

    @property
    def maker_id(self) -> str:
        """What a grant records of them."""
        maker = self.user or self.token
        return maker.pk if maker else UNKNOWN_MAKER

    def as_of_now(self) -> "Actor":
        """The same caller, with their roles and their token looked up again."""
        token = ApiToken.objects.filter(pk=self.token.pk).first() if self.token else None
        return replace(self, token=token)

    @property
    def anonymous(self) -> bool:
        return not (self.user or self.token or self.keys or self.trusted)

    @cached_property
    def roles(self) -> dict[str, int]:
        if self.token:
            return {self.token.club_id: Role.DIRECTOR if self.token.can_write else Role.READER}
        return dict(self.user.memberships.values_list("club_id", "role")) if self.user else {}

    def has(self, role: Role, club_id: str | None) -> bool:
        return self.trusted or (club_id is not None and self.roles.get(club_id, 0) >= role)

    def holds_key(self, game: Game) -> bool:
        return opens(self.keys.get(game.pk, ""), game)

    def key_for(self, game: Game) -> str:
        """The key to show somebody who has been let in. It ends when their own access does."""
        held = to_lend(self.keys[game.pk], game) if self.holds_key(game) else game.key
        return member_key(self.user, game) or held

    def side_in(self, game: Game) -> int | None:
        """The side by whose own link they came to the game, if any."""
        return speaks_for(self.keys.get(game.pk, ""), game)

    def may_score(self, game: Game) -> bool:
        return self.has(Role.SCORER, game.club_id) or self.holds_key(game)

    def is_table(self, game: Game) -> bool:
        """A phone at one of an event's tables, as against its desk.

        An organizer who came by a side's link is one too, until the opponents have agreed.
        """
        if self.has(Role.SCORER, game.club_id):
            return game.needs_each_side and not game.final and self.side_in(game) is not None
        return bool(game.parent)

    def at_the_desk(self) -> "Actor":
        """The same caller, speaking for no side that they may also be playing on."""
        return replace(self, keys={})

    def may_set_up(self, game: Game) -> bool:
        """Change its rules or names. In an event, that is not the table's to do."""
        return self.has(Role.DIRECTOR, game.club_id) if game.parent else self.may_score(game)


SYSTEM = Actor(trusted=True)


def require_role(actor: Actor, role: Role, club_id: str | None) -> None:
    if actor.has(role, club_id):
        return
    if actor.token and actor.token.club_id == club_id and not actor.token.can_write:
        raise ForbiddenError("This token is read-only.")
    raise _refusal(actor, f"That takes the club’s {role.label.lower()} role.")


def require_scorer(actor: Actor, game: Game) -> None:
    if not actor.may_score(game):
        raise _refusal(actor, "You may watch this game, but not score it.")


def require_set_up(actor: Actor, game: Game) -> None:
    require_scorer(actor, game)
    if not actor.may_set_up(game):
        raise ForbiddenError("Only a director may change how this game is set up.")


def require_visible(actor: Actor, club_id: str | None, private: bool) -> None:
    """Refuse a stranger what is private, in the same words as what does not exist."""
    if private and not actor.has(Role.READER, club_id):
        raise NotFoundError


def _refusal(actor: Actor, message: str) -> Exception:
    if actor.anonymous:
        return NotSignedInError("Sign in, or send a token, to do that.")
    return ForbiddenError(message)
