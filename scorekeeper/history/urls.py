from django.urls import include, path

from scorekeeper.history.api import Events, GameHistory
from scorekeeper.history.views import club_history, history

api = [
    path("games/<id:id>/history/", GameHistory.as_view()),
    path("events/", Events.as_view()),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("g/<id:id>/history/", history, name="game-history"),
    path("c/<id:id>/history/", club_history, name="club-history"),
]
