from django.urls import path

from tournaments.tv.views import live_code, live_slide, tv

urlpatterns = [
    path("t/<id:id>/tv/", tv, name="tournament-tv"),
    path("t/<id:id>/live/tv/", live_slide, name="tournament-slide"),
    path("t/<id:id>/live/tv/code/", live_code, name="tournament-tv-code"),
]
