from django.urls import include, path

from tournaments.copying.api import Copy
from tournaments.copying.views import copy

api = [
    path("tournaments/<id:id>/copy/", Copy.as_view()),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("t/<id:id>/copy/", copy, name="tournament-copy"),
]
