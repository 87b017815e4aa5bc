from django.urls import path

from scorekeeper.home.views import healthz, home, manifest, service_worker

urlpatterns = [
    path("", home, name="home"),
    path("healthz", healthz),
    path("service-worker.js", service_worker),
    path("manifest.json", manifest, name="manifest"),
]
