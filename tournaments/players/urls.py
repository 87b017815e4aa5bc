from django.urls import include, path

from tournaments.players.api import Anonymise, Merge, PlayerDetail, Players
from tournaments.players.views.players import change_player, player, player_list

api = [
    path("players/", Players.as_view()),
    path("players/<id:id>/", PlayerDetail.as_view()),
    path("players/<id:id>/merge/", Merge.as_view()),
    path("players/<id:id>/anonymise/", Anonymise.as_view()),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("c/<id:id>/players/", player_list, name="players"),
    path("p/<id:id>/", player, name="player"),
    path("p/<id:id>/change/", change_player, name="player-change"),
]
