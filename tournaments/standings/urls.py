from django.urls import include, path

from tournaments.standings.api import Standings

api = [
    path("tournaments/<id:id>/standings/", Standings.as_view()),
]

urlpatterns = [
    path("api/v1/", include(api)),
]
