"""An event's rules, for the wall."""

from django.http import HttpRequest, HttpResponse

from scorekeeper.access.actors import Actor
from scorekeeper.rulebook.sheet import rule_sheet
from scorekeeper.rulebook.summary import summary
from scorekeeper.web.views.base import page, show
from tournaments.live.queries.shared_board import shared_board
from tournaments.printing.queries.printouts import stamp_of
from tournaments.running.queries.snapshot import stage_rules
from tournaments.running.views import tournament_for_page


@page
def rules(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id)
    stages = list(tournament.stages.all())
    first = stage_rules(tournament, stages[0])
    differences = []
    for stage in stages:
        usual, final = stage_rules(tournament, stage), stage_rules(tournament, stage, final=True)
        if usual != first:
            differences.append(f"Stage {stage.number}, {stage}: {summary(usual)}.")
        if final != usual:
            differences.append(f"The final: {summary(final)}.")
    context = {"summary": summary(first), "sections": rule_sheet(first), "differences": differences}
    context["stamp"] = stamp_of(shared_board(tournament))
    return show(
        request, "printing/rule_sheet.html", title=tournament.name, back=tournament, **context
    )
