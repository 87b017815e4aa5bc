from importlib import import_module

from scorekeeper.imports import as_if_missing

# DRF would import them for its test client, its browsable pages and its model serializers.
with as_if_missing("requests", "pygments", "django.contrib.postgres"):
    import_module("rest_framework.compat")
