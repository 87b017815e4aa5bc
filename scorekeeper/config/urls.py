from django.urls import include, path, re_path

from scorekeeper.web.views import errors

urlpatterns = [
    # The first two take nearly all of a hall's requests.
    path("", include("scorekeeper.games.urls")),
    path("", include("tournaments.live.urls")),
    # These are polled too.
    path("", include("tournaments.tv.urls")),
    path("", include("tournaments.desk.urls")),
    path("", include("tournaments.entries.urls")),
    path("", include("tournaments.standings.urls")),
    path("", include("scorekeeper.clubs.urls")),
    path("", include("scorekeeper.computer.urls")),
    path("", include("scorekeeper.history.urls")),
    path("", include("scorekeeper.home.urls")),
    path("", include("scorekeeper.organizers.urls")),
    path("", include("scorekeeper.travel.urls")),
    path("", include("scorekeeper.web.urls")),
    path("", include("scorekeeper.webhooks.urls")),
    path("", include("tournaments.clubs.urls")),
    path("", include("tournaments.copying.urls")),
    path("", include("tournaments.floor.urls")),
    path("", include("tournaments.flyer.urls")),
    path("", include("tournaments.leagues.urls")),
    path("", include("tournaments.money.urls")),
    path("", include("tournaments.players.urls")),
    path("", include("tournaments.printing.urls")),
    path("", include("tournaments.push.urls")),
    path("", include("tournaments.qualifiers.urls")),
    path("", include("tournaments.recipes.urls")),
    path("", include("tournaments.rooms.urls")),
    path("", include("tournaments.seasons.urls")),
    path("", include("tournaments.set_up.urls")),
    path("", include("tournaments.sign_up.urls")),
    path("", include("tournaments.stand_ins.urls")),
    path("", include("tournaments.tables.urls")),
    # Last, because it matches everything.
    re_path(r"^api/", errors.no_such_route),
]

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error
