from django.urls import path

from scorekeeper.computer.views.unlocking import unlock_by_link

urlpatterns = [
    path("computer/unlock/<str:secret>/", unlock_by_link, name="computer-unlock"),
]
