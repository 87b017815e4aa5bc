from django.urls import include, path

from scorekeeper.clubs.api import (
    ClubDetail,
    OwnClub,
    Presets,
    RuleSetDetail,
    RuleSets,
    RuleSetSheet,
)
from scorekeeper.clubs.views import club_settings, new_club, rule_set, rule_set_sheet, rule_sets

of_a_club = [
    path("settings/", club_settings, name="club-settings"),
    path("rules/", rule_sets, name="club-rules"),
    path("rules/new/", rule_set, name="rule-set"),
    path("rules/<id:rule_set_id>/", rule_set, name="rule-set"),
    path("rules/<id:rule_set_id>/sheet/", rule_set_sheet, name="rule-set-sheet"),
]

api = [
    path("club/", OwnClub.as_view()),
    path("clubs/<id:id>/", ClubDetail.as_view()),
    path("presets/", Presets.as_view()),
    path("rule-sets/", RuleSets.as_view()),
    path("rule-sets/<id:id>/", RuleSetDetail.as_view()),
    path("rule-sets/<id:id>/rule-sheet/", RuleSetSheet.as_view()),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("clubs/new/", new_club, name="club-new"),
    path("c/<id:id>/", include(of_a_club)),
]
