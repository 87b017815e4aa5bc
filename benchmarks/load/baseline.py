"""What the stack costs with none of the product in it."""

from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.urls import path
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.config import urls
from scorekeeper.models import Club, Event


class Baseline(APIView):
    authentication_classes = []

    def put(self, request, club_id):
        """Locks a row, inserts one and updates one."""
        with transaction.atomic():
            club = Club.objects.select_for_update(no_key=True).get(pk=club_id)
            event = Event.objects.create(club=club, kind="baseline", after=request.data)
            Club.objects.filter(pk=club_id).update(name=f"Club {event.pk}")
        return Response({"id": event.pk})


def count_queries(get_response):
    def middleware(request):
        if "HTTP_COUNT_QUERIES" not in request.META:
            return get_response(request)
        with CaptureQueriesContext(connection) as queries:
            response = get_response(request)
        response["Queries"] = len(queries)
        return response

    return middleware


urlpatterns = [path("baseline/<club_id>/", Baseline.as_view()), *urls.urlpatterns]
