from django.urls import path

from tournaments.api import advice, door, tournaments

urlpatterns = [
    path("advice/", advice.Advice.as_view()),
    path("clubs/<id:id>/tournaments/", tournaments.ClubTournaments.as_view()),
    path("tournaments/<id:id>/estimate/", advice.Estimate.as_view()),
    path("tournaments/<id:id>/rule-sheet/", advice.RuleSheet.as_view()),
    path("tournaments/<id:id>/sign-up/", door.SignUp.as_view()),
    path("tournaments/<id:id>/entries/check-in/", door.CheckIn.as_view()),
]
