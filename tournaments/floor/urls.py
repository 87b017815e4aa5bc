from django.urls import include, path

from tournaments.floor import api, views

of_a_tournament = [
    path("announce/", views.announce, name="tournament-announce"),
    path("break/", views.change_break, name="tournament-break"),
    path("breaks/", views.breaks, name="tournament-breaks"),
    path("breaks/<slug:key>/cancel/", views.cancel_break, name="tournament-cancel-break"),
]

api_of_a_tournament = [
    path("announcement/", api.Announcement.as_view()),
    path("break/", api.CurrentBreak.as_view()),
    path("breaks/", api.Breaks.as_view()),
]

urlpatterns = [
    path("api/v1/tournaments/<id:id>/", include(api_of_a_tournament)),
    path("t/<id:id>/", include(of_a_tournament)),
]
