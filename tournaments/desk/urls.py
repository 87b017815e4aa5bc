from django.urls import URLPattern, URLResolver, include, path

from tournaments.desk.api.desk import (
    Advance,
    DeskDetail,
    End,
    Pause,
    Publish,
    Resume,
    Swap,
    TakeBack,
)
from tournaments.desk.api.matches import MatchDetail, Matches, Resolve
from tournaments.desk.views.actions import act
from tournaments.desk.views.desk import desk, history, match, slip, swap_seats

of_a_tournament = [
    path("desk/", desk, name="tournament-desk"),
    path("desk/live/", desk, {"live": True}, name="tournament-desk-live"),
    path("slip/", slip, name="tournament-slip"),
    path("history/", history, name="tournament-history"),
    path("do/<slug:name>/", act, name="tournament-do"),
    path("do/<slug:name>/<slug:on>/", act, name="tournament-do"),
    path("swap/", swap_seats, name="tournament-swap"),
]

api_of_a_tournament = [
    path("matches/", Matches.as_view()),
    path("desk/", DeskDetail.as_view()),
    path("advance/", Advance.as_view()),
    path("pause/", Pause.as_view()),
    path("resume/", Resume.as_view()),
    path("end/", End.as_view()),
    path("round/publish/", Publish.as_view()),
    path("round/swap/", Swap.as_view()),
    path("round/take-back/", TakeBack.as_view()),
]

api: list[URLPattern | URLResolver] = [
    path("tournaments/<id:id>/", include(api_of_a_tournament)),
    path("matches/<id:id>/", MatchDetail.as_view()),
    path("matches/<id:id>/resolve/", Resolve.as_view()),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("t/<id:id>/", include(of_a_tournament)),
    path("m/<id:id>/", match, name="match"),
]
