from django.urls import include, path

from scorekeeper.web.api.documentation import Browse, ProblemTypeDetail, ProblemTypes, SchemaView

api = [
    path("problems/", ProblemTypes.as_view()),
    path("problems/<slug:code>", ProblemTypeDetail.as_view()),
    path("schema/", SchemaView.as_view(), name="api-schema"),
    path("docs/", Browse.as_view(), name="api-docs"),
]

urlpatterns = [
    path("api/v1/", include(api)),
]
