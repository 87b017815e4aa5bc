from django.urls import path

from scorekeeper.web.api.documentation import Browse, ProblemTypeDetail, ProblemTypes, SchemaView

urlpatterns = [
    path("api/v1/problems/", ProblemTypes.as_view()),
    path("api/v1/problems/<slug:code>", ProblemTypeDetail.as_view()),
    path("api/v1/schema/", SchemaView.as_view(), name="api-schema"),
    path("api/v1/docs/", Browse.as_view(), name="api-docs"),
]
