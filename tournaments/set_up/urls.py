from django.urls import URLPattern, URLResolver, include, path

from tournaments.set_up.api import tournaments
from tournaments.set_up.api.advice import Advice, Estimate, RuleSheet
from tournaments.set_up.views.club import club
from tournaments.set_up.views.set_up import change_rules, new_tournament, settings, stage

api_of_a_tournament = [
    path("", tournaments.TournamentDetail.as_view()),
    path("stages/<int:number>/", tournaments.StageDetail.as_view()),
    path("seeds/", tournaments.Seeds.as_view()),
    path("estimate/", Estimate.as_view()),
    path("rule-sheet/", RuleSheet.as_view()),
    path("start/", tournaments.Start.as_view()),
]

api: list[URLPattern | URLResolver] = [
    path("advice/", Advice.as_view()),
    path("clubs/<id:id>/tournaments/", tournaments.ClubTournaments.as_view()),
    path("tournaments/", tournaments.Tournaments.as_view()),
    path("tournaments/<id:id>/", include(api_of_a_tournament)),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("c/<id:id>/", club, name="club"),
    path("c/<id:id>/new/", new_tournament, name="tournament-new"),
    path("c/<id:id>/new/offers/", new_tournament, {"preview": True}, name="tournament-offers"),
    path("t/<id:id>/settings/", settings, name="tournament-settings"),
    path("t/<id:id>/rules/change/", change_rules, name="tournament-change-rules"),
    path("t/<id:id>/stages/<int:number>/", stage, name="tournament-stage"),
]
