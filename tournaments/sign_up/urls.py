from django.urls import include, path

from tournaments.sign_up import api
from tournaments.sign_up.views import desk, own_matches
from tournaments.sign_up.views.own_entry import live_notices, own_entry, own_place
from tournaments.sign_up.views.signing_up import lost_link, sign_up

of_a_tournament = [
    path("sign-up/", sign_up, name="tournament-sign-up"),
    path("sign-up/lost/", lost_link, name="tournament-lost-link"),
    path("sign-up/<id:key>/", sign_up, name="tournament-sign-up"),
    path("sign-up/<id:key>/lost/", lost_link, name="tournament-lost-link"),
    path("sign-ups/", desk.sign_ups, name="tournament-sign-ups"),
    path("sign-ups.<slug:kind>", desk.export, name="tournament-sign-ups"),
    path("entries/<id:entry_id>/link/", desk.entry_link, name="tournament-entry-link"),
    path("links/", desk.team_links, name="tournament-links"),
]

api_of_a_tournament = [
    path("sign-up/", api.SignUp.as_view()),
    path("entries/<id:entry>/move-up/", api.MoveUp.as_view()),
    path("entries/<id:entry>/link/", api.Link.as_view()),
    path("entries/<id:entry>/acceptances/", api.Acceptances.as_view()),
]

urlpatterns = [
    path("api/v1/tournaments/<id:id>/", include(api_of_a_tournament)),
    path("api/v1/own-entry/games/", api.OwnGames.as_view()),
    path("t/<id:id>/", include(of_a_tournament)),
    path("e/<id:secret>/", own_entry, name="own-entry"),
    path("e/<id:secret>/place/", own_place),
    path("e/<id:secret>/live/", live_notices),
    path("e/<id:secret>/games/<id:id>/", own_matches.game, name="own-game"),
    path("e/<id:secret>/stand-ins/", own_matches.stand_ins, name="own-stand-ins"),
    path("e/<id:secret>/calendar.ics", own_matches.calendar, name="own-calendar"),
]
