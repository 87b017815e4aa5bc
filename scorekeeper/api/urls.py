from django.urls import path

from scorekeeper.api import documentation, events, games

urlpatterns = [
    path("score/", games.Score.as_view()),
    path("games/", games.Games.as_view()),
    path("games/<id:id>/", games.Game.as_view(), name="api-game"),
    path("games/<id:id>/hands/<int:number>/", games.Hand.as_view()),
    path("games/<id:id>/result/", games.Result.as_view()),
    path("games/<id:id>/confirm/", games.Confirmation.as_view()),
    path("games/<id:id>/calls/", games.Calls.as_view()),
    path("calls/<id:id>/", games.CallDetail.as_view()),
    path("events/", events.Events.as_view()),
    path("schema/", documentation.SchemaView.as_view(), name="api-schema"),
    path("docs/", documentation.browse, name="api-docs"),
]
