from django.urls import path

from tournaments.tables.api import NewTableCode, TableCalls, TableDetail, Tables
from tournaments.tables.views import call, table, table_by_code, tables

urlpatterns = [
    path("api/v1/tournaments/<id:id>/tables/", Tables.as_view()),
    path("api/v1/tournaments/<id:id>/tables/<int:number>/", TableDetail.as_view()),
    path("api/v1/tournaments/<id:id>/tables/<int:number>/code/", NewTableCode.as_view()),
    path("api/v1/calls/", TableCalls.as_view()),
    path("t/<id:id>/tables/", tables, name="tournament-tables"),
    path("t/<id:id>/table/", table_by_code, name="table-by-code"),
    path("table/", table_by_code, name="table-by-code"),
    path("table/<id:code>/", table, name="table"),
    path("table/<id:code>/call/", call, name="table-call"),
]
