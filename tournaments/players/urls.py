from django.urls import path

from tournaments.players import api
from tournaments.players.views import players

urlpatterns = [
    path("api/v1/players/", api.Players.as_view()),
    path("api/v1/players/<id:id>/", api.PlayerDetail.as_view()),
    path("api/v1/players/<id:id>/merge/", api.Merge.as_view()),
    path("api/v1/players/<id:id>/anonymise/", api.Anonymise.as_view()),
    path("c/<id:id>/players/", players.player_list, name="players"),
    path("p/<id:id>/", players.player, name="player"),
    path("p/<id:id>/change/", players.change_player, name="player-change"),
]
