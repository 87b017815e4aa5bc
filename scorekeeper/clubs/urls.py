from django.urls import path

from scorekeeper.clubs import api, views

urlpatterns = [
    path("api/v1/club/", api.OwnClub.as_view()),
    path("api/v1/club/quotas/", api.Quotas.as_view()),
    path("api/v1/clubs/<id:id>/", api.ClubDetail.as_view()),
    path("api/v1/presets/", api.Presets.as_view()),
    path("api/v1/rule-sets/", api.RuleSets.as_view()),
    path("api/v1/rule-sets/<id:id>/", api.RuleSetDetail.as_view()),
    path("api/v1/rule-sets/<id:id>/rule-sheet/", api.RuleSetSheet.as_view()),
    path("clubs/new/", views.new_club, name="club-new"),
    path("c/<id:id>/settings/", views.club_settings, name="club-settings"),
    path("c/<id:id>/quotas/", views.quotas, name="club-quotas"),
    path("c/<id:id>/rules/", views.rule_sets, name="club-rules"),
    path("c/<id:id>/rules/new/", views.rule_set, name="rule-set"),
    path("c/<id:id>/rules/<id:rule_set_id>/", views.rule_set, name="rule-set"),
    path("c/<id:id>/rules/<id:rule_set_id>/sheet/", views.rule_set_sheet, name="rule-set-sheet"),
]
