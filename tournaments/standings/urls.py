from django.urls import path

from tournaments.standings.api import Standings

urlpatterns = [
    path("api/v1/tournaments/<id:id>/standings/", Standings.as_view()),
]
