from django.urls import include, path

from scorekeeper.webhooks import api as routes
from scorekeeper.webhooks.views import club_webhook, club_webhooks

api_of_a_webhook = [
    path("", routes.WebhookDetail.as_view()),
    path("secret/", routes.NewSecret.as_view()),
    path("test/", routes.SendTest.as_view()),
    path("deliveries/", routes.Deliveries.as_view()),
    path("deliveries/<id:delivery>/", routes.DeliveryDetail.as_view()),
    path("deliveries/<id:delivery>/resend/", routes.Resend.as_view()),
]


urlpatterns = [
    path("api/v1/webhooks/", routes.Webhooks.as_view()),
    path("api/v1/webhooks/<id:id>/", include(api_of_a_webhook)),
    path("c/<id:id>/webhooks/", club_webhooks, name="club-webhooks"),
    path("c/<id:id>/webhooks/<id:webhook_id>/", club_webhook, name="club-webhook"),
]
