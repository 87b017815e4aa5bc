from django.urls import include, path

from tournaments.flyer import views
from tournaments.flyer.api import TournamentPicture

of_a_tournament = [
    path("", views.front_page, name="tournament"),
    path("live/flyer/", views.live_flyer, name="tournament-live-flyer"),
    path("flyer/", views.change, name="tournament-change-flyer"),
    path("print/flyer/", views.printed, name="tournament-print-flyer"),
    path("picture.jpg", views.picture, name="tournament-picture"),
    path("calendar.ics", views.calendar, name="tournament-calendar"),
]

urlpatterns = [
    path("api/v1/tournaments/<id:id>/picture/", TournamentPicture.as_view()),
    path("t/<id:id>/", include(of_a_tournament)),
]
