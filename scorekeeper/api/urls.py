from django.urls import include, path

from scorekeeper.clubs.api import clubs, rule_sets
from scorekeeper.games.api import files as game_files
from scorekeeper.games.api import games
from scorekeeper.games.api import rule_sheets as game_rule_sheets
from scorekeeper.history import api as events
from scorekeeper.organizers.api import codes, members
from scorekeeper.web.api import documentation
from scorekeeper.webhooks import api as webhooks

of_a_webhook = [
    path("", webhooks.WebhookDetail.as_view()),
    path("secret/", webhooks.NewSecret.as_view()),
    path("test/", webhooks.SendTest.as_view()),
    path("deliveries/", webhooks.Deliveries.as_view()),
    path("deliveries/<id:delivery>/", webhooks.DeliveryDetail.as_view()),
    path("deliveries/<id:delivery>/resend/", webhooks.Resend.as_view()),
]

urlpatterns = [
    path("score/", games.Score.as_view()),
    path("games/", games.Games.as_view()),
    path("games/<id:id>/", games.Game.as_view(), name="api-game"),
    path("games/<id:id>/hands/<int:number>/", games.Hand.as_view()),
    path("games/<id:id>/result/", games.Result.as_view()),
    path("games/<id:id>/confirm/", games.Confirmation.as_view()),
    path("games/<id:id>/calls/", games.Calls.as_view()),
    path("games/<id:id>/rematch/", games.Rematch.as_view()),
    path("games/<id:id>/history/", events.GameHistory.as_view()),
    path("games/<id:id>/rule-sheet/", game_rule_sheets.GameRuleSheet.as_view()),
    path("games/<id:id>/export/sheet.<slug:kind>", game_files.GameFile.as_view()),
    path("calls/<id:id>/", games.CallDetail.as_view()),
    path("club/", clubs.OwnClub.as_view()),
    path("club/replace-codes/", codes.ReplaceCodes.as_view()),
    path("clubs/<id:id>/", clubs.ClubDetail.as_view()),
    path("members/", members.Members.as_view()),
    path("members/<id:id>/", members.MemberDetail.as_view()),
    path("invitations/", members.Invitations.as_view()),
    path("invitations/<id:id>/", members.InvitationDetail.as_view()),
    path("presets/", rule_sets.Presets.as_view()),
    path("rule-sets/", rule_sets.RuleSets.as_view()),
    path("rule-sets/<id:id>/", rule_sets.RuleSetDetail.as_view()),
    path("rule-sets/<id:id>/rule-sheet/", rule_sets.RuleSetSheet.as_view()),
    path("events/", events.Events.as_view()),
    path("webhooks/", webhooks.Webhooks.as_view()),
    path("webhooks/<id:id>/", include(of_a_webhook)),
    path("problems/", documentation.ProblemTypes.as_view()),
    path("problems/<slug:code>", documentation.ProblemTypeDetail.as_view()),
    path("schema/", documentation.SchemaView.as_view(), name="api-schema"),
    path("docs/", documentation.Browse.as_view(), name="api-docs"),
]
