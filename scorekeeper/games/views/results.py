"""A final score from paper, or a concession: typed, read back in words, then saved."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string

from scorekeeper.access.actors import Actor, require_scorer
from scorekeeper.games.forms import ResultForm
from scorekeeper.games.queries.games import current_game, result_in_words
from scorekeeper.games.queries.results import doubts_about_totals, has_had_a_result
from scorekeeper.games.services.games import Change
from scorekeeper.games.services.results import put_result
from scorekeeper.models import Game
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import page, posted, safe_next, show
from scorekeeper.web.views.previews import previewing


@page
def result(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    before = current_game(actor, id)
    game, names = before.game, before.game.side_names
    require_scorer(actor, game)
    form, confirmed = ResultForm(posted(request), game), "confirmed" in request.POST
    context = {"game": game, "form": form, "stored": result_in_words(names, before.sheet)}
    if form.is_valid() and "back" not in request.POST:
        # Once there has been a preview, that is what tells whether the game has moved on.
        seen = game.etag if "previewed" in request.POST else form.cleaned_data["seen"]
        change = Change(actor, frozenset([seen]) if seen else None, form.cleaned_data["reason"])
        corrects = has_had_a_result(game)
        with refusals_on(form):
            with previewing(request, confirmed) as preview:
                after = put_result(change, id, form.result)
                preview.shown.append(game.etag)
            words, effects = result_in_words(names, after.sheet), preview.effects[1:]
            # With no effect at all it is on record already, as after a double tap.
            if preview.saved or (confirmed and not preview.effects):
                waits = " It counts once it is confirmed." if after.game.awaits_confirmation else ""
                messages.success(request, f"Saved: {words}.{waits}")
                say_what_followed(request, actor, game, effects if corrects else [])
                return redirect(safe_next(request, game.get_absolute_url()))
            asked = {"queries": list(doubts_about_totals(game, after.sheet)), "effects": effects}
            template = "games/result_confirm.html"
            return show(request, template, words=words, preview=preview, **asked, **context)
    return show(request, "games/result.html", **context)


def say_what_followed(
    request: HttpRequest, actor: Actor, game: Game, effects: Sequence[str]
) -> None:
    """Tell the next page what a change did to the game's tournament, and lead on to its desk."""
    if game.parent and effects:
        context = {"game": game, "effects": effects, "at_desk": not actor.is_table(game)}
        messages.info(request, render_to_string("games/_followed.html", context))
