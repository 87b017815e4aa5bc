from django.urls import URLPattern, URLResolver, include, path

from scorekeeper.webhooks.api import (
    Deliveries,
    DeliveryDetail,
    NewSecret,
    Resend,
    SendTest,
    WebhookDetail,
    Webhooks,
)
from scorekeeper.webhooks.views import club_webhook, club_webhooks

api_of_a_webhook = [
    path("", WebhookDetail.as_view()),
    path("secret/", NewSecret.as_view()),
    path("test/", SendTest.as_view()),
    path("deliveries/", Deliveries.as_view()),
    path("deliveries/<id:delivery>/", DeliveryDetail.as_view()),
    path("deliveries/<id:delivery>/resend/", Resend.as_view()),
]

api: list[URLPattern | URLResolver] = [
    path("webhooks/", Webhooks.as_view()),
    path("webhooks/<id:id>/", include(api_of_a_webhook)),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("c/<id:id>/webhooks/", club_webhooks, name="club-webhooks"),
    path("c/<id:id>/webhooks/<id:webhook_id>/", club_webhook, name="club-webhook"),
]
