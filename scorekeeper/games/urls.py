from django.urls import include, path, re_path

from scorekeeper.games.api.games import (
    CallDetail,
    Calls,
    Confirmation,
    Game,
    GameFile,
    GameRuleSheet,
    Games,
    Hand,
    Rematch,
    Result,
    Score,
)
from scorekeeper.games.views.pad import export, game, rules, share, take
from scorekeeper.games.views.results import result
from scorekeeper.games.views.set_up import (
    change_names,
    change_rules,
    new_game,
    rematch,
    rules_preview,
)
from scorekeeper.games.views.taking_in import take_in

of_a_game = [
    path("", game, name="game"),
    path("share/", share, name="game-share"),
    path("take/", take, name="game-take"),
    path("rules/", rules, name="game-rules"),
    re_path(r"^sheet\.(?P<kind>csv|xlsx|json)$", export, name="game-export"),
    path("result/", result, name="game-result"),
    path("rematch/", rematch, name="game-rematch"),
    path("names/", change_names, name="game-names"),
    path("rules/change/", change_rules, name="game-change-rules"),
]

api = [
    path("score/", Score.as_view()),
    path("games/", Games.as_view()),
    path("games/<id:id>/", Game.as_view(), name="api-game"),
    path("games/<id:id>/hands/<int:number>/", Hand.as_view()),
    path("games/<id:id>/result/", Result.as_view()),
    path("games/<id:id>/confirm/", Confirmation.as_view()),
    path("games/<id:id>/calls/", Calls.as_view()),
    path("games/<id:id>/rematch/", Rematch.as_view()),
    path("games/<id:id>/rule-sheet/", GameRuleSheet.as_view()),
    path("games/<id:id>/export/sheet.<slug:kind>", GameFile.as_view()),
    path("calls/<id:id>/", CallDetail.as_view()),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("new/", new_game, name="game-new"),
    path("hands/", take_in, name="take-in"),
    path("rules/preview/", rules_preview, name="rules-preview"),
    path("g/<id:id>/", include(of_a_game)),
]
