from django.urls import path

from tournaments.tv.views import live_code, live_slide, tv

urlpatterns = [
    path(f"{letter}/<id:id>/{rest}", view, {"of": of}, name=f"{of}-{name}")
    for letter, of in (("t", "tournament"), ("r", "room"))
    for rest, view, name in (
        ("tv/", tv, "tv"),
        ("live/tv/", live_slide, "slide"),
        ("live/tv/code/", live_code, "tv-code"),
    )
]
