from django.urls import include, path, re_path

from scorekeeper.games.api import games
from scorekeeper.games.views import pad, results, set_up, taking_in

of_a_game = [
    path("", pad.game, name="game"),
    path("share/", pad.share, name="game-share"),
    path("take/", pad.take, name="game-take"),
    path("rules/", pad.rules, name="game-rules"),
    re_path(r"^sheet\.(?P<kind>csv|xlsx|json)$", pad.export, name="game-export"),
    path("result/", results.result, name="game-result"),
    path("rematch/", set_up.rematch, name="game-rematch"),
    path("names/", set_up.change_names, name="game-names"),
    path("rules/change/", set_up.change_rules, name="game-change-rules"),
]

api = [
    path("score/", games.Score.as_view()),
    path("games/", games.Games.as_view()),
    path("games/<id:id>/", games.Game.as_view(), name="api-game"),
    path("games/<id:id>/hands/<int:number>/", games.Hand.as_view()),
    path("games/<id:id>/result/", games.Result.as_view()),
    path("games/<id:id>/begin/", games.Beginning.as_view()),
    path("games/<id:id>/confirm/", games.Confirmation.as_view()),
    path("games/<id:id>/calls/", games.Calls.as_view()),
    path("games/<id:id>/rematch/", games.Rematch.as_view()),
    path("games/<id:id>/rule-sheet/", games.GameRuleSheet.as_view()),
    path("games/<id:id>/export/sheet.<slug:kind>", games.GameFile.as_view()),
    path("calls/<id:id>/", games.CallDetail.as_view()),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("new/", set_up.new_game, name="game-new"),
    path("hands/", taking_in.take_in, name="take-in"),
    path("rules/preview/", set_up.rules_preview, name="rules-preview"),
    path("g/<id:id>/", include(of_a_game)),
]
