from django.urls import path

from tournaments.qualifiers import api
from tournaments.qualifiers.views.qualifiers import enter, qualifiers

urlpatterns = [
    path("api/v1/tournaments/<id:id>/entries/qualify/", api.Qualify.as_view()),
    path("api/v1/tournaments/<id:id>/qualifiers/", api.Qualifiers.as_view()),
    path("api/v1/tournaments/<id:id>/qualifiers/<id:qualifier>/", api.QualifierDetail.as_view()),
    path("t/<id:id>/qualifiers/", qualifiers, name="tournament-qualifiers"),
    path("t/<id:id>/qualifiers/enter/", enter, name="tournament-qualify"),
]
