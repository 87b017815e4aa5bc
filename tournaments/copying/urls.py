from django.urls import path

from tournaments.copying.api import Copy
from tournaments.copying.views import copy

urlpatterns = [
    path("api/v1/tournaments/<id:id>/copy/", Copy.as_view()),
    path("t/<id:id>/copy/", copy, name="tournament-copy"),
]
