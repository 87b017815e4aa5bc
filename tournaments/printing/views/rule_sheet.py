"""An event's rules, for the wall."""

from django.http import HttpRequest, HttpResponse

from scorekeeper.access.actors import Actor
from scorekeeper.rulebook.sheet import sheet_page
from scorekeeper.web.views.base import page, show
from tournaments.live.queries.shared_board import shared_board
from tournaments.printing.queries.printouts import stamp_of
from tournaments.printing.queries.rule_exceptions import rules_and_exceptions, ways_to_play
from tournaments.running.views import tournament_for_page


@page
def rules(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id)
    return show(
        request,
        "printing/rule_sheet.html",
        title=tournament.name,
        club_name=tournament.club.name,
        back=tournament,
        stamp=stamp_of(shared_board(tournament)),
        **sheet_page(*rules_and_exceptions(tournament), ways_to_play(tournament)),
    )
