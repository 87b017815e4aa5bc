from django.urls import include, path

from tournaments.money.api import Balances, EntryPayout, Money, Payments
from tournaments.money.views.books import account, books, hand_over
from tournaments.money.views.settings import fees_and_prizes, pot, prize

of_a_tournament = [
    path("", books, name="tournament-money"),
    path("settings/", fees_and_prizes, name="tournament-money-settings"),
    path("prizes/new/", prize, name="tournament-prize"),
    path("prizes/<int:index>/", prize, name="tournament-prize"),
    path("pots/new/", pot, name="tournament-pot"),
    path("pots/<int:index>/", pot, name="tournament-pot"),
    path("entries/<id:entry_id>/", account, name="tournament-account"),
    path("entries/<id:entry_id>/hand-over/", hand_over, name="tournament-hand-over"),
]

api_of_a_tournament = [
    path("money/", Money.as_view()),
    path("money/balances/", Balances.as_view()),
    path("entries/<id:entry>/payments/", Payments.as_view()),
    path("entries/<id:entry>/payout/", EntryPayout.as_view()),
]

urlpatterns = [
    path("api/v1/tournaments/<id:id>/", include(api_of_a_tournament)),
    path("t/<id:id>/money/", include(of_a_tournament)),
]
