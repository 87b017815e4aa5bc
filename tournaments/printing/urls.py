from django.urls import include, path, re_path

from tournaments.printing import views
from tournaments.printing.api import MoneyExport, SeasonExport, TournamentExport

PRINTS = "cards|poster|slips|blank-slips|tallies|seating|draw|standings"

of_a_tournament = [
    path("rules/", views.rule_sheet, name="tournament-rules"),
    path("print/", views.print_menu, name="tournament-print"),
    re_path(rf"^print/(?P<what>{PRINTS})/$", views.printed, name="tournament-print"),
    path("print/payouts/", views.payout_sheet, name="tournament-payout-sheet"),
    path(
        "money/export/<slug:what>.<slug:kind>", views.money_export, name="tournament-money-export"
    ),
    path("export/<slug:what>.<slug:kind>", views.export, name="tournament-export"),
]

api = [
    path("tournaments/<id:id>/export/<slug:what>.<slug:kind>", TournamentExport.as_view()),
    path("tournaments/<id:id>/money/export/<slug:what>.<slug:kind>", MoneyExport.as_view()),
    path("seasons/<id:id>/export/standings.<slug:kind>", SeasonExport.as_view()),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("s/<id:id>/export/standings.<slug:kind>", views.season_export, name="season-export"),
    path("t/<id:id>/", include(of_a_tournament)),
]
