from django.urls import include, path

from tournaments.leagues import api, views

api_of_a_tournament = [
    path("nights/", api.Nights.as_view()),
    path("nights/<slug:day>/", api.NightDetail.as_view()),
    path("nights/<slug:day>/call/", api.CallNight.as_view()),
]

urlpatterns = [
    path("api/v1/tournaments/<id:id>/", include(api_of_a_tournament)),
    path("t/<id:id>/fixtures/", views.fixtures, name="tournament-fixtures"),
    path("t/<id:id>/nights/<slug:day>/move/", views.move_night, name="night-move"),
    path("m/<id:id>/move/", views.move_match, name="match-move"),
]
