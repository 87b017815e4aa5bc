from django.urls import path

from tournaments.push import api
from tournaments.push.views import push_worker

urlpatterns = [
    path("push-worker.js", push_worker),
    path("api/v1/push-key/", api.PushKey.as_view()),
    path("api/v1/push-subscriptions/<id:id>/", api.Subscription.as_view()),
    path(
        "api/v1/tournaments/<id:id>/entries/<id:entry>/push-subscriptions/",
        api.Subscriptions.as_view(),
    ),
]
