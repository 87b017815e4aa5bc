"""The director's desk, paper slips, one match in detail, and the history."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import reverse

from scorekeeper.access import Actor
from scorekeeper.errors import NotFoundError
from scorekeeper.forms.base import refusals_on
from scorekeeper.models import Event, Game, Role
from scorekeeper.views.base import fragment, page, posted, show
from scorekeeper.views.games import show_history
from tournaments.forms.entries import SlipForm, TwoEntriesForm
from tournaments.models import Match
from tournaments.queries.board import Board
from tournaments.queries.desk import calls_by_game, read_desk, rematches, with_clocks
from tournaments.queries.matches import match_cards
from tournaments.queries.snapshot import read_snapshot
from tournaments.services import rounds
from tournaments.views.base import about, opened, show_for
from tournaments.views.set_up import checklist

# What a director looks for: not every hand, nor every call to a table.
ROUTINE = ("hand.recorded", "match.called")


@page
def desk(request: HttpRequest, actor: Actor, id: str, live: bool = False) -> HttpResponse:
    tournament = opened(actor, id, Role.SCORER)
    if tournament.is_draft:
        return checklist(request, actor, tournament)
    # Read first, so that a version is never newer than the score shown beside it.
    awaited = Game.objects.filter(parent=id, awaits_confirmation=True)
    versions = dict(awaited.values_list("pk", "version"))
    snapshot = read_snapshot(tournament)
    now = read_desk(snapshot)
    context = {
        "desk": now,
        "board": Board(snapshot),
        "calls": calls_by_game(now),
        "at_tables": with_clocks(now.playing),
        "unconfirmed": [
            (c, f"{c.games[-1].id}-{versions.get(c.games[-1].id)}") for c in now.unconfirmed
        ],
        "rematches": rematches(now),
    }
    if live:
        return fragment("tournaments/live/desk.html", about(actor, tournament) | context)
    return show_for(request, actor, tournament, "desk", **context)


@page
def slip(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    """Finds the slip's game, and passes the totals on to that game's own result page."""
    tournament = opened(actor, id, Role.SCORER)
    form = SlipForm(posted(request))
    if form.is_valid():
        number = form.cleaned_data["number"]
        match = tournament.matches.filter(number=number).first()
        link = match.game_links.order_by("number").last() if match else None
        if match and link and not match.superseded:
            url = f"{reverse('game-result', args=[link.game_id])}?next={request.path}"
            return HttpResponseRedirect(url, preserve_request=True)
        fault = (
            "was voided"
            if link
            else "has not been called to a table"
            if match
            else "does not exist"
        )
        form.add_error("number", f"Match {number} {fault}.")
    form.fields["number"].widget.attrs["autofocus"] = True
    return show_for(request, actor, tournament, "slip", form=form)


@page
def match(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    row = Match.objects.filter(pk=id).first()
    if row is None:
        raise NotFoundError("There is no such match.")
    tournament = opened(actor, row.tournament_id)
    cards = {card.id: card for card in match_cards(read_snapshot(tournament))}
    if id not in cards:
        raise NotFoundError("That match has not been published.")
    affected = [cards[each] for each in cards[id].affected if each in cards]
    return show_for(request, actor, tournament, "match", card=cards[id], affected=affected)


@page
def swap_seats(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = opened(actor, id, Role.DIRECTOR)
    snapshot = read_snapshot(tournament)
    seated = [
        entry
        for match in snapshot.state.matches()
        if not match.published
        for entry in match.entries
    ]
    form = TwoEntriesForm(posted(request), {e: snapshot.names[e] for e in seated}, ("Swap", "With"))
    if form.is_valid():
        with refusals_on(form):
            rounds.swap_seats(actor, id, *form.cleaned_data.values())
            return redirect("tournament-desk", id)
    return show(
        request, "form.html", back=tournament, title="Swap two seats", form=form, action="Swap them"
    )


@page
def history(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = opened(actor, id, Role.SCORER)
    changes = Event.objects.filter(parent=id).exclude(kind__in=ROUTINE)
    return show_history(request, tournament, changes)
