from django.urls import include, path, re_path

from tournaments.copying import views as copying
from tournaments.desk.views import actions, desk
from tournaments.entries.views import check_in, entries, rosters, sign_up
from tournaments.live import views as watching
from tournaments.players.views import players
from tournaments.printing.views import exports, rule_sheet
from tournaments.printing.views import printouts as printing
from tournaments.seasons import views as seasons
from tournaments.set_up.views import club as clubs
from tournaments.set_up.views import set_up
from tournaments.tables import views as tables
from tournaments.tv import views as tv

PRINTS = "cards|slips|blank-slips|seating|draw|standings"

of_a_tournament = [
    path("", watching.watch, name="tournament"),
    re_path(r"^(?P<view>draw|standings)/$", watching.watch, name="tournament"),
    re_path(r"^live/(?P<view>now|draw|standings)/$", watching.live, name="tournament-live"),
    path("live/entries/<int:shard>/", watching.live_diaries, name="tournament-diaries"),
    path("tv/", tv.tv, name="tournament-tv"),
    path("live/tv/", tv.live_slide, name="tournament-slide"),
    path("me/", watching.me, name="tournament-me"),
    path("embed/", watching.embed, name="tournament-embed"),
    path("rules/", rule_sheet.rules, name="tournament-rules"),
    path("print/", printing.print_menu, name="tournament-print"),
    re_path(rf"^print/(?P<what>{PRINTS})/$", printing.printed, name="tournament-print"),
    path("export/<slug:what>.<slug:kind>", exports.tournament, name="tournament-export"),
    path("sign-up/<id:key>/", sign_up.sign_up, name="tournament-sign-up"),
    path("desk/", desk.desk, name="tournament-desk"),
    path("desk/live/", desk.desk, {"live": True}, name="tournament-desk-live"),
    path("slip/", desk.slip, name="tournament-slip"),
    path("history/", desk.history, name="tournament-history"),
    path("do/<slug:name>/", actions.act, name="tournament-do"),
    path("do/<slug:name>/<slug:on>/", actions.act, name="tournament-do"),
    path("settings/", set_up.settings, name="tournament-settings"),
    path("rules/change/", set_up.change_rules, name="tournament-change-rules"),
    path("stages/<int:number>/", set_up.stage, name="tournament-stage"),
    path("copy/", copying.copy, name="tournament-copy"),
    path("tables/", tables.tables, name="tournament-tables"),
    path("swap/", desk.swap_seats, name="tournament-swap"),
    path("entries/", check_in.entry_list, name="tournament-entries"),
    path("entries/add/", rosters.add, name="tournament-add"),
    path("entries/pair/", check_in.pair_singles, name="tournament-pair"),
    path("entries/<id:entry_id>/", entries.entry, name="tournament-entry"),
]

urlpatterns = [
    path("c/<id:id>/", clubs.club, name="club"),
    path("c/<id:id>/new/", set_up.new_tournament, name="tournament-new"),
    path(
        "c/<id:id>/new/offers/", set_up.new_tournament, {"preview": True}, name="tournament-offers"
    ),
    path("c/<id:id>/players/", players.player_list, name="players"),
    path("c/<id:id>/seasons/new/", seasons.new_season, name="season-new"),
    path("p/<id:id>/", players.player, name="player"),
    path("p/<id:id>/change/", players.change_player, name="player-change"),
    path("s/<id:id>/", seasons.season, name="season"),
    path("s/<id:id>/change/", seasons.change_season, name="season-change"),
    path("s/<id:id>/export/standings.<slug:kind>", exports.season, name="season-export"),
    path("t/<id:id>/", include(of_a_tournament)),
    path("m/<id:id>/", desk.match, name="match"),
    path("table/<id:code>/", tables.table, name="table"),
]
