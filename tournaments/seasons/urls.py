from django.urls import path

from tournaments.seasons import api, views

urlpatterns = [
    path("api/v1/seasons/", api.Seasons.as_view()),
    path("api/v1/seasons/<id:id>/", api.SeasonDetail.as_view()),
    path("api/v1/seasons/<id:id>/standings/", api.SeasonStandings.as_view()),
    path("api/v1/seasons/<id:id>/corrections/", api.SeasonCorrections.as_view()),
    path("c/<id:id>/seasons/new/", views.new_season, name="season-new"),
    path("s/<id:id>/", views.season, name="season"),
    path("s/<id:id>/change/", views.change_season, name="season-change"),
]
