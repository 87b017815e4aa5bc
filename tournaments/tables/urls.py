from django.urls import include, path

from tournaments.tables.api import NewTableCode, TableDetail, Tables
from tournaments.tables.views import table, tables

api_of_a_tournament = [
    path("tables/", Tables.as_view()),
    path("tables/<int:number>/", TableDetail.as_view()),
    path("tables/<int:number>/code/", NewTableCode.as_view()),
]

api = [
    path("tournaments/<id:id>/", include(api_of_a_tournament)),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("t/<id:id>/tables/", tables, name="tournament-tables"),
    path("table/<id:code>/", table, name="table"),
]
