"""Starting a game, and changing its names or rules."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from rules.ending import doubts_about_start
from scorekeeper.access.actors import Actor, require_set_up
from scorekeeper.access.rate_limits import CLUBLESS_GAMES, network_of
from scorekeeper.clubs.queries import rule_sets_of
from scorekeeper.games.forms import NamesForm, StartForm
from scorekeeper.games.queries.change_words import rule_changes
from scorekeeper.games.queries.games import current_game, result_in_words
from scorekeeper.games.services import games, rematches
from scorekeeper.games.views.results import say_what_followed
from scorekeeper.rulebook.forms import RulesForm
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import fragment, page, posted, remember_key, show
from scorekeeper.web.views.previews import previewing

# The first hand of a game that began on paper has already been played.
PAST_THE_FIRST_HAND = {"first_hand_bids_itself": False, "first_hand_minimum": None}


@page
def new_game(request: HttpRequest, actor: Actor) -> HttpResponse:
    data = posted(request)
    names, start = NamesForm(data), StartForm(data)
    rules = RulesForm(data, rule_sets=rule_sets_of(actor))
    valid = names.is_valid() and rules.is_valid() and start.is_valid()
    query = start.new_doubts(rules.shown) if valid else ""
    if valid and not query:
        with refusals_on(names, rules):
            CLUBLESS_GAMES.spend(network_of(request))
            so_far = start.start(rules.shown)
            chosen = rules.rules | (PAST_THE_FIRST_HAND if so_far else {})
            game = games.create_game(actor, None, chosen, names.sides(rules.shown), so_far).game
            remember_key(request, game)
            return redirect(game)
    return show(request, "games/new.html", names=names, rules=rules, start=start, query=query)


@require_POST
@page
def rules_preview(request: HttpRequest, actor: Actor) -> HttpResponse:
    rules = RulesForm(request.POST, rule_sets=rule_sets_of(actor))
    return fragment("rulebook/_rules_preview.html", {"rules": rules})


@require_POST
@page
def rematch(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    CLUBLESS_GAMES.spend(network_of(request))
    new, key, created = rematches.rematch(actor, id, "swap" in request.POST, join=True)
    if not (created or actor.holds_key(new.game)):
        messages.info(request, "Another phone had started the rematch. You can score it here too.")
    remember_key(request, new.game, key)
    return redirect(new.game)


@page
def change_names(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    scored = current_game(actor, id)
    require_set_up(actor, scored.game)
    names = NamesForm(posted(request), scored.game)
    if names.is_valid():
        with refusals_on(names):
            sides = None if scored.game.parent else names.sides(scored.rules)
            dealer = names.cleaned_data["first_dealer"]
            games.set_up_game(games.Change(actor), id, sides=sides, first_dealer=dealer)
            return redirect(scored.game)
    return show(request, "games/names.html", game=scored.game, names=names, layout=scored.rules)


@page
def change_rules(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    """The rescored sheet is shown first."""
    before = current_game(actor, id)
    require_set_up(actor, before.game)
    rules = RulesForm(posted(request), before.rules, rule_sets=rule_sets_of(actor))
    game, confirmed = before.game, "confirmed" in request.POST
    if rules.is_valid() and "back" not in request.POST:
        with refusals_on(rules):
            with previewing(request, confirmed) as preview:
                change = games.Change(actor, frozenset([game.etag]))
                after = games.set_up_game(change, id, rules=rules.rules)
                preview.shown.append(game.etag)
            effects = preview.effects[1:] if game.parent else []
            # With no effect at all these are its rules already, as after a double tap.
            if preview.saved or (confirmed and not preview.effects):
                say_what_followed(request, actor, game, effects)
                return redirect(game)
            return show(
                request,
                "games/rescored.html",
                game=game,
                rules=rules,
                changes=list(rule_changes(before.rules.as_json(), after.rules.as_json())),
                totals=zip(game.side_names, before.sheet.scores, after.sheet.scores, strict=True),
                sheet=after.sheet,
                doubts=list(doubts_about_start(after.rules, game.start.get("scores", ()))),
                result=result_in_words(game.side_names, after.sheet),
                effects=effects,
                preview=preview,
            )
    return show(request, "games/rules.html", game=game, rules=rules)
