from django.urls import path

from scorekeeper.webhooks import api, views

urlpatterns = [
    path("api/v1/webhooks/", api.Webhooks.as_view()),
    path("api/v1/webhooks/<id:id>/", api.WebhookDetail.as_view()),
    path("api/v1/webhooks/<id:id>/secret/", api.NewSecret.as_view()),
    path("api/v1/webhooks/<id:id>/test/", api.SendTest.as_view()),
    path("api/v1/webhooks/<id:id>/deliveries/", api.Deliveries.as_view()),
    path("api/v1/webhooks/<id:id>/deliveries/<id:delivery>/", api.DeliveryDetail.as_view()),
    path("api/v1/webhooks/<id:id>/deliveries/<id:delivery>/resend/", api.Resend.as_view()),
    path("c/<id:id>/webhooks/", views.club_webhooks, name="club-webhooks"),
    path("c/<id:id>/webhooks/<id:webhook_id>/", views.club_webhook, name="club-webhook"),
]
