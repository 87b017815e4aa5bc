from django.urls import include, path

from tournaments.entries.api.entries import CheckIn, Entries, EntryDetail, PairSingles
from tournaments.entries.api.rosters import Import
from tournaments.entries.api.withdrawals import Award, Leave, Reinstate, Rest, Withdraw
from tournaments.entries.views.divisions import divisions
from tournaments.entries.views.door import door, door_tap
from tournaments.entries.views.entries import entry, entry_list, pair_singles
from tournaments.entries.views.rosters import add

of_a_tournament = [
    path("door/", door, name="tournament-door"),
    path("door/live/", door, {"live": True}, name="tournament-door-live"),
    path("door/<id:entry_id>/", door_tap, name="tournament-door-tap"),
    path("entries/", entry_list, name="tournament-entries"),
    path("entries/add/", add, name="tournament-add"),
    path("entries/divisions/", divisions, name="tournament-divisions"),
    path("entries/pair/", pair_singles, name="tournament-pair"),
    path("entries/<id:entry_id>/", entry, name="tournament-entry"),
]

api_of_a_tournament = [
    path("entries/", Entries.as_view()),
    path("entries/import/", Import.as_view()),
    path("entries/check-in/", CheckIn.as_view()),
    path("entries/pair/", PairSingles.as_view()),
    path("entries/<id:entry>/", EntryDetail.as_view()),
    path("entries/<id:entry>/withdraw/", Withdraw.as_view()),
    path("entries/<id:entry>/leave/", Leave.as_view()),
    path("entries/<id:entry>/reinstate/", Reinstate.as_view()),
    path("entries/<id:entry>/rest/", Rest.as_view()),
    path("entries/<id:entry>/award/", Award.as_view()),
]


urlpatterns = [
    path("api/v1/tournaments/<id:id>/", include(api_of_a_tournament)),
    path("t/<id:id>/", include(of_a_tournament)),
]
