from django.urls import path

from tournaments.set_up.api import advice, tournaments
from tournaments.set_up.views import seeding, set_up

urlpatterns = [
    path("api/v1/advice/", advice.Advice.as_view()),
    path("api/v1/clubs/<id:id>/tournaments/", tournaments.ClubTournaments.as_view()),
    path("api/v1/tournaments/", tournaments.Tournaments.as_view()),
    path("api/v1/tournaments/<id:id>/", tournaments.TournamentDetail.as_view()),
    path("api/v1/tournaments/<id:id>/stages/<int:number>/", tournaments.StageDetail.as_view()),
    path("api/v1/tournaments/<id:id>/seeds/", tournaments.Seeds.as_view()),
    path("api/v1/tournaments/<id:id>/estimate/", advice.Estimate.as_view()),
    path("api/v1/tournaments/<id:id>/rule-sheet/", advice.RuleSheet.as_view()),
    path("api/v1/tournaments/<id:id>/start/", tournaments.Start.as_view()),
    path("c/<id:id>/new/", set_up.new_tournament, name="tournament-new"),
    path(
        "c/<id:id>/new/offers/", set_up.new_tournament, {"preview": True}, name="tournament-offers"
    ),
    path("t/<id:id>/seeds/season/", seeding.seed_from_season, name="tournament-season-seeds"),
    path("t/<id:id>/settings/", set_up.settings, name="tournament-settings"),
    path("t/<id:id>/rules/change/", set_up.change_rules, name="tournament-change-rules"),
    path("t/<id:id>/stages/<int:number>/", set_up.stage, name="tournament-stage"),
]
