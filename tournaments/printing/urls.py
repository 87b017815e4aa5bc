from django.urls import include, path, re_path

from tournaments.printing.api import MoneyExport, SeasonExport, TournamentExport
from tournaments.printing.views.exports import season, tournament
from tournaments.printing.views.money import money_export, payout_sheet
from tournaments.printing.views.printouts import print_menu, printed
from tournaments.printing.views.rule_sheet import rules

PRINTS = "cards|poster|slips|blank-slips|tallies|seating|draw|standings"

of_a_tournament = [
    path("rules/", rules, name="tournament-rules"),
    path("print/", print_menu, name="tournament-print"),
    re_path(rf"^print/(?P<what>{PRINTS})/$", printed, name="tournament-print"),
    path("print/payouts/", payout_sheet, name="tournament-payout-sheet"),
    path("money/export/<slug:what>.<slug:kind>", money_export, name="tournament-money-export"),
    path("export/<slug:what>.<slug:kind>", tournament, name="tournament-export"),
]

api = [
    path("tournaments/<id:id>/export/<slug:what>.<slug:kind>", TournamentExport.as_view()),
    path("tournaments/<id:id>/money/export/<slug:what>.<slug:kind>", MoneyExport.as_view()),
    path("seasons/<id:id>/export/standings.<slug:kind>", SeasonExport.as_view()),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("s/<id:id>/export/standings.<slug:kind>", season, name="season-export"),
    path("t/<id:id>/", include(of_a_tournament)),
]
