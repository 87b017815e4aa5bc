from django.urls import include, path

from tournaments.rooms import api, views
from tournaments.tables.views import table_by_code

of_a_room = [
    path("", views.room, name="room"),
    path("live/", views.room, {"live": True}, name="room-live"),
    path("change/", views.change_room, name="room-change"),
    path("table/", table_by_code, name="room-table-by-code"),
    path("tables/", views.tables, name="room-tables"),
    path("tables/<int:number>/close/", views.close_table, {"closed": True}, name="room-close"),
    path("tables/<int:number>/open/", views.close_table, {"closed": False}, name="room-open"),
    path("tables/<int:number>/code/", views.new_code, name="room-new-code"),
    path("history/", views.history, name="room-history"),
]

urlpatterns = [
    path("api/v1/rooms/", api.Rooms.as_view()),
    path("api/v1/rooms/<id:id>/", api.RoomDetail.as_view()),
    path("api/v1/rooms/<id:id>/tables/", api.RoomTables.as_view()),
    path("api/v1/rooms/<id:id>/tables/<int:number>/", api.RoomTableDetail.as_view()),
    path("api/v1/rooms/<id:id>/tables/<int:number>/code/", api.NewRoomTableCode.as_view()),
    path("c/<id:id>/rooms/new/", views.new_room, name="room-new"),
    path("t/<id:id>/room/", views.choose_room, name="tournament-room"),
    path("r/<id:id>/", include(of_a_room)),
]
