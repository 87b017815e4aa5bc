from django.urls import include, path

from tournaments.seasons.api import SeasonCorrections, SeasonDetail, Seasons, SeasonStandings
from tournaments.seasons.views import change_season, new_season, season

api = [
    path("seasons/", Seasons.as_view()),
    path("seasons/<id:id>/", SeasonDetail.as_view()),
    path("seasons/<id:id>/standings/", SeasonStandings.as_view()),
    path("seasons/<id:id>/corrections/", SeasonCorrections.as_view()),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("c/<id:id>/seasons/new/", new_season, name="season-new"),
    path("s/<id:id>/", season, name="season"),
    path("s/<id:id>/change/", change_season, name="season-change"),
]
