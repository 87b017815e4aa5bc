from django.urls import path

from scorekeeper.travel import views

urlpatterns = [
    path("clubs/bring-in/", views.choose_file, name="club-bring-in"),
    path("clubs/bring-in/check/", views.arrival, name="club-arrival"),
    path("c/<id:id>/travel/", views.travel, name="club-travel"),
    path("c/<id:id>/travel/away/", views.take_away, name="club-take-away"),
    path("c/<id:id>/travel/back/", views.take_back, name="club-take-back"),
    path("c/<id:id>/download/", views.download, name="club-download"),
    path("c/<id:id>/delete/", views.delete, name="club-delete"),
]
