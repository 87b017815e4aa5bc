"""The hands of a phone that cannot send them: pasted, previewed, then saved."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from scorekeeper.access.actors import Actor
from scorekeeper.games.forms import UnsentHandsForm
from scorekeeper.games.services.taking_in import take_in_hands
from scorekeeper.web.views.base import page, posted, show
from scorekeeper.web.views.previews import previewing
from scorekeeper.wording import counted


@page
def take_in(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = UnsentHandsForm(posted(request))
    if not form.is_valid():
        return show(request, "games/take_in.html", form=form)
    with previewing(request, "confirmed" in request.POST) as preview:
        after, outcomes = take_in_hands(actor, *form.cleaned_data["text"])
        preview.shown += [after.game.etag, outcomes]
    added = sum(outcome.added for outcome in outcomes)
    if preview.saved:
        messages.success(request, f"{counted(added, 'hand')} taken in.")
        return redirect(after.game)
    return show(
        request,
        "games/take_in_confirm.html",
        game=after.game,
        totals=zip(after.game.side_names, after.sheet.scores, strict=True),
        outcomes=outcomes,
        added=added,
        preview=preview,
        effects=preview.effects if added else [],
    )
