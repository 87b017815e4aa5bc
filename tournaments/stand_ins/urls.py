from django.urls import path

from tournaments.stand_ins import api, views

urlpatterns = [
    path("api/v1/matches/<id:id>/stand-ins/", api.StandIns.as_view()),
    path("api/v1/matches/<id:id>/stand-ins/<id:stand_in>/", api.StandInDetail.as_view()),
    path("t/<id:id>/stand-ins/", views.every_entry, name="tournament-stand-ins"),
    path("t/<id:id>/stand-ins/<id:entry_id>/", views.one_entry, name="tournament-stand-ins"),
]
