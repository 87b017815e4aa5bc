from importlib import import_module

from django.apps import AppConfig
from django.urls import register_converter

from scorekeeper.ids import IdConverter


class ScorekeeperConfig(AppConfig):
    name = "scorekeeper"

    def ready(self) -> None:
        register_converter(IdConverter, "id")
        import_module("scorekeeper.webhooks.services.outbox")
