"""A game's own page, and those that only read it."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect
from django.urls import reverse

from scorekeeper.access.actors import SYSTEM, Actor
from scorekeeper.access.scoring_keys import opens
from scorekeeper.games.api.serializers import GameSerializer
from scorekeeper.games.queries.games import current_game, find_game
from scorekeeper.games.views.offline_copies import let_the_browser_keep
from scorekeeper.ids import digest
from scorekeeper.rulebook.sheet import sheet_page
from scorekeeper.rulebook.stored import stored_rules
from scorekeeper.rulebook.summary import summary
from scorekeeper.server.address import public_url
from scorekeeper.sheets.export import export_game
from scorekeeper.web.views.base import download, page, remember_key, show

# The address of the table card that this phone last scanned.
SESSION_TABLE = "table_url"
# Where only the desk scores: by the id of the game that a card last opened, where to call from it.
SESSION_CALL = "call_url"
# By the id of an event, the address of the side's own page that this phone came from.
SESSION_SIDES = "side_urls"


@page
def game(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    scored = current_game(actor, id)
    game = scored.game
    may_score = actor.may_score(game) and "watch" not in request.GET
    is_table = may_score and actor.is_table(game)
    if may_score:
        # Sets the cookie that the pad's own requests need.
        get_token(request)
    side = actor.side_in(game) if is_table else None
    side_url = None if side is None else request.session.get(SESSION_SIDES, {}).get(game.parent)
    table_url = request.session.get(SESSION_TABLE) if is_table and not side_url else None
    context = {
        "game": game,
        "rules": scored.rules,
        "summary": summary(scored.rules),
        "may_score": may_score,
        "may_set_up": may_score and actor.may_set_up(game),
        "is_table": is_table,
        "table_url": table_url,
        "call_url": None if may_score else request.session.get(SESSION_CALL, {}).get(game.pk),
        "side_url": side_url,
        "can_swap": sum(bool(name) for side in game.sides for name in side["players"]) == 4,
    }
    # What a kept page cannot learn from the API, and so must be reloaded for.
    edition = digest(repr([context, game.title, settings.STATIC_URL]))
    # An organizer may be at a shared computer, where nothing private should be left.
    may_keep = may_score and not (game.private and actor.user)
    data = {
        "game": GameSerializer.write(scored),
        "etag": game.etag,
        "inEvent": bool(game.parent),
        "mayScore": may_score,
        "isTable": is_table,
        "side": side,
        "card": side_url or table_url,
        "edition": edition if may_keep else None,
    }
    response = show(request, "games/pad.html", data=data, **context)
    response["Edition"] = edition
    if may_keep:
        let_the_browser_keep(request, response)
    return response


@page
def share(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    game = find_game(actor, id)
    take_url = f"{public_url(reverse('game-take', args=[id]))}#{actor.key_for(game)}"
    context = {"game": game, "take_url": take_url if actor.may_score(game) else ""}
    return show(request, "games/share.html", **context)


@page
def take(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    """Another phone carries on with the game. The link's key comes in the form, not the path."""
    key = request.POST.get("key", "").strip()
    game = find_game(SYSTEM, id) if key else None
    if game and opens(key, game):
        remember_key(request, game, key)
        return redirect(game)
    return show(request, "games/take.html", refused=bool(key))


@page
def rules(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    game = find_game(actor, id)
    context = sheet_page(stored_rules(game.rules))
    context |= {"title": str(game), "club_name": game.club and game.club.name}
    return show(request, "rulebook/rule_sheet.html", back=game, **context)


@page
def export(request: HttpRequest, actor: Actor, id: str, kind: str) -> HttpResponse:
    scored = current_game(actor, id)
    game = scored.game
    content = export_game(scored.played, game.start, game.sides, kind, game.result)
    return download(content, str(game), kind)
