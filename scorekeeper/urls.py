from django.urls import include, path, re_path

from scorekeeper.clubs import views as clubs
from scorekeeper.games.views import pad as games
from scorekeeper.games.views import results
from scorekeeper.games.views import set_up as game_set_up
from scorekeeper.history import views as history
from scorekeeper.home import views as site
from scorekeeper.organizers.views import accounts, members, tokens
from scorekeeper.webhooks import views as webhooks

of_a_game = [
    path("", games.game, name="game"),
    path("share/", games.share, name="game-share"),
    path("take/", games.take, name="game-take"),
    path("rules/", games.rules, name="game-rules"),
    path("history/", history.history, name="game-history"),
    re_path(r"^sheet\.(?P<kind>csv|xlsx|json)$", games.export, name="game-export"),
    path("result/", results.result, name="game-result"),
    path("rematch/", game_set_up.rematch, name="game-rematch"),
    path("names/", game_set_up.change_names, name="game-names"),
    path("rules/change/", game_set_up.change_rules, name="game-change-rules"),
]
of_a_club = [
    path("settings/", clubs.club_settings, name="club-settings"),
    path("members/", members.club_members, name="club-members"),
    path("codes/", members.club_codes, name="club-codes"),
    path("history/", history.club_history, name="club-history"),
    path("tokens/", tokens.club_tokens, name="club-tokens"),
    path("webhooks/", webhooks.club_webhooks, name="club-webhooks"),
    path("webhooks/<id:webhook_id>/", webhooks.club_webhook, name="club-webhook"),
    path("rules/", clubs.rule_sets, name="club-rules"),
    path("rules/new/", clubs.rule_set, name="rule-set"),
    path("rules/<id:rule_set_id>/", clubs.rule_set, name="rule-set"),
    path("rules/<id:rule_set_id>/sheet/", clubs.rule_set_sheet, name="rule-set-sheet"),
]

urlpatterns = [
    path("", site.home, name="home"),
    path("healthz", site.healthz),
    path("service-worker.js", site.service_worker),
    path("manifest.json", site.manifest, name="manifest"),
    path("new/", game_set_up.new_game, name="game-new"),
    path("rules/preview/", game_set_up.rules_preview, name="rules-preview"),
    path("g/<id:id>/", include(of_a_game)),
    path("sign-in/", accounts.SignIn.as_view(), name="sign-in"),
    path("sign-out/", accounts.SignOut.as_view(), name="sign-out"),
    path("join/", accounts.join, name="join"),
    path("join/<slug:secret>/", accounts.join, name="join"),
    path("password/", accounts.forgotten_password, name="forgotten-password"),
    path(
        "password/<slug:uidb64>/<slug:token>/", accounts.NewPassword.as_view(), name="new-password"
    ),
    path("clubs/new/", clubs.new_club, name="club-new"),
    path("c/<id:id>/", include(of_a_club)),
]
