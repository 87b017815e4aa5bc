from django.urls import include, path

from tournaments.desk.api import desk as routes
from tournaments.desk.api.buy_backs import BuyBack, DeclineAll
from tournaments.desk.api.matches import CallMatch, MatchDetail, Matches, Resolve
from tournaments.desk.api.no_shows import NoShow
from tournaments.desk.views.actions import act
from tournaments.desk.views.desk import desk, history, match, slip, swap_seats
from tournaments.desk.views.my_desk import my_desk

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
    path("desk/", routes.DeskDetail.as_view()),
    path("advance/", routes.Advance.as_view()),
    path("pause/", routes.Pause.as_view()),
    path("resume/", routes.Resume.as_view()),
    path("end/", routes.End.as_view()),
    path("stages/<int:number>/end/", routes.EndStage.as_view()),
    path("round/publish/", routes.Publish.as_view()),
    path("round/swap/", routes.Swap.as_view()),
    path("round/take-back/", routes.TakeBack.as_view()),
    path("entries/<id:entry>/buy-back/", BuyBack.as_view()),
    path("buy-backs/decline/", DeclineAll.as_view()),
]


urlpatterns = [
    path("api/v1/tournaments/<id:id>/", include(api_of_a_tournament)),
    path("api/v1/matches/<id:id>/", MatchDetail.as_view()),
    path("api/v1/matches/<id:id>/call/", CallMatch.as_view()),
    path("api/v1/matches/<id:id>/resolve/", Resolve.as_view()),
    path("api/v1/matches/<id:id>/no-show/", NoShow.as_view()),
    path("t/<id:id>/", include(of_a_tournament)),
    path("desk/", my_desk, name="my-desk"),
    path("m/<id:id>/", match, name="match"),
]
