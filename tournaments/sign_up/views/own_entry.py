"""The page that an entry's own link opens."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from scorekeeper.access.actors import SYSTEM, Actor
from scorekeeper.errors import NotFoundError
from scorekeeper.games.views.offline_copies import kept_for_a_second_scan
from scorekeeper.models import Role
from scorekeeper.web.forms import keep_untouched_fields_current, refusals_on
from scorekeeper.web.views.base import fragment, page, posted, secret_address
from tournaments.live.queries.board import Place
from tournaments.live.queries.entry_schedules import own_schedule
from tournaments.live.queries.shared_board import shared_board
from tournaments.models import Entry, Tournament
from tournaments.money.queries.accounts import read_accounts
from tournaments.push.vapid import public_key
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.running.views import show_for, tournament_for_page
from tournaments.sign_up.forms import OwnEntryForm
from tournaments.sign_up.queries.links import entry_opened_by
from tournaments.sign_up.services.own_entry import change_own_entry, pull_out
from tournaments.sign_up.views.own_matches import let_in, matches_context
from tournaments.waitlist.queries import Places


@secret_address
@kept_for_a_second_scan
@never_cache
@page
def own_entry(request: HttpRequest, actor: Actor, secret: str) -> HttpResponse:
    if "pull_out" in request.POST:
        pull_out(secret)
        return redirect(request.path)
    entry = entry_opened_by(secret)
    tournament = tournament_for_page(SYSTEM, entry.tournament_id)
    snapshot = read_snapshot(tournament)
    places = Places(snapshot)
    form = OwnEntryForm(posted(request), places.individuals, entry)
    keep_untouched_fields_current(form)
    if form.is_valid():
        with refusals_on(form):
            change_own_entry(secret, form.entry)
            messages.success(request, "Saved.")
            return redirect(request.path)
    playing = matches_context(tournament, entry, secret)
    # So that a pad which this phone already has open speaks for the side, as after a new link.
    # An organizer may only be checking a team's link, and so takes its side by tapping the game.
    if playing and not actor.has(Role.SCORER, tournament.club_id):
        for each in playing["matches"].open:
            let_in(request, secret, each.game)
    context = {
        **playing,
        "entry": entry,
        "form": form,
        "link": secret,
        "push_key": public_key(),
        "place": _place(tournament, entry),
        "account": read_accounts(snapshot)[entry.pk],
        "position": places.position(entry.pk),
        "single": places.is_single(entry),
    }
    return show_for(request, actor, tournament, "sign_up/own_entry.html", **context)


@never_cache
@page
def own_place(request: HttpRequest, actor: Actor, secret: str) -> HttpResponse:
    entry = entry_opened_by(secret)
    board = shared_board(tournament_for_page(SYSTEM, entry.tournament_id))
    return JsonResponse(own_schedule(board, entry.pk), headers={"Fragment": "1"})


@never_cache
@page
def live_notices(request: HttpRequest, actor: Actor, secret: str) -> HttpResponse:
    try:
        entry = entry_opened_by(secret)
    except NotFoundError as ended:
        return fragment("sign_up/_link_ended.html", {"message": ended.message})
    tournament = tournament_for_page(SYSTEM, entry.tournament_id)
    context = {"tournament": tournament, "place": _place(tournament, entry)}
    return fragment("sign_up/_notices.html", context | matches_context(tournament, entry, secret))


def _place(tournament: Tournament, entry: Entry) -> Place | None:
    """Where the entry is wanted, which this page says only against a countdown."""
    return shared_board(tournament).places.get(entry.pk) if tournament.no_show_minutes else None
