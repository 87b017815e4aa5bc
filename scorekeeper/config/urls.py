from django.urls import include, path, re_path

from scorekeeper.web.views import errors

urlpatterns = [
    path("", include("scorekeeper.urls")),
    path("", include("tournaments.urls")),
    path("api/v1/", include("scorekeeper.api.urls")),
    path("api/v1/", include("tournaments.api.urls")),
    # Last, because it matches everything.
    re_path(r"^api/", errors.no_such_route),
]

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error
