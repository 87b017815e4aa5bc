from django.urls import path

from scorekeeper.history.api import Events, GameHistory
from scorekeeper.history.views import club_history, history

urlpatterns = [
    path("api/v1/games/<id:id>/history/", GameHistory.as_view()),
    path("api/v1/events/", Events.as_view()),
    path("g/<id:id>/history/", history, name="game-history"),
    path("c/<id:id>/history/", club_history, name="club-history"),
]
