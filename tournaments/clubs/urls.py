from django.urls import path

from tournaments.clubs.views import club

urlpatterns = [path("c/<id:id>/", club, name="club")]
