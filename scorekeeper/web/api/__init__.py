from importlib import import_module

from scorekeeper.imports import as_if_missing

# DRF would import them for its test client, its browsable pages, its models and its own schemas.
with as_if_missing("requests", "pygments", "django.contrib.postgres", "yaml"):
    import_module("rest_framework.compat")
