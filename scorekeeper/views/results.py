"""A final score from paper, or a concession: typed, read back in words, then saved."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from scorekeeper.access import Actor, require_scorer
from scorekeeper.forms.base import refusals_on
from scorekeeper.forms.games import ResultForm
from scorekeeper.queries.games import current_game, result_in_words
from scorekeeper.queries.results import queries_about
from scorekeeper.services.games import Change
from scorekeeper.services.results import put_result
from scorekeeper.services.writing import rehearsal
from scorekeeper.views.base import page, posted, safe_next, show


@page
def result(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    before = current_game(actor, id)
    game, names = before.game, before.game.side_names
    require_scorer(actor, game)
    form, confirmed = ResultForm(posted(request), game), "confirmed" in request.POST
    context = {"game": game, "form": form, "stored": result_in_words(names, before.sheet)}
    if form.is_valid() and "back" not in request.POST:
        seen = form.cleaned_data["seen"]
        change = Change(actor, frozenset([seen]) if seen else None, form.cleaned_data["reason"])
        with refusals_on(form):
            with rehearsal(not confirmed) as effects:
                sheet = put_result(change, id, form.result).sheet
            words = result_in_words(names, sheet)
            if confirmed:
                messages.success(request, f"Saved: {words}.")
                return redirect(safe_next(request, game.get_absolute_url()))
            asked = {"queries": list(queries_about(game, sheet)), "effects": effects[1:]}
            return show(
                request, "scorekeeper/game_result_confirm.html", words=words, **asked, **context
            )
    return show(request, "scorekeeper/game_result.html", **context)
