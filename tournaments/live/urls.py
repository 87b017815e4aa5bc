from django.urls import include, path, re_path

from tournaments.live.views import embed, live, live_notices, live_schedules, me, watch

of_a_tournament = [
    re_path(r"^(?P<view>draw|standings)/$", watch, name="tournament"),
    re_path(r"^live/(?P<view>now|draw|standings)/$", live, name="tournament-live"),
    path("live/entries/<int:shard>/", live_schedules, name="tournament-schedules"),
    path("live/notices/", live_notices, name="tournament-notices"),
    path("me/", me, name="tournament-me"),
    path("embed/", embed, name="tournament-embed"),
]

urlpatterns = [
    path("t/<id:id>/", include(of_a_tournament)),
]
