"""What a backup holds. Models are not listed, so a new one is never missed."""

from collections.abc import Sequence
from typing import Any

from django.apps import apps
from django.db.models import Field, Model

from scorekeeper.backups.file_format import Table
from scorekeeper.errors import InvalidError

# Kept for minutes only. One mistyped password must not make a new server "not empty".
FLEETING = ("scorekeeper.failedsignin",)


def backed_up_models() -> dict[str, type[Model]]:
    """Django's own tables hold only sessions, and what `migrate` makes again."""
    return {
        model._meta.label_lower: model
        for config in apps.get_app_configs()
        if not config.name.startswith("django.")
        for model in config.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy and model._meta.label_lower not in FLEETING
    }


def columns_of(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {field.attname: field for field in model._meta.fields if field.concrete}


def check_known(tables: Sequence[Table]) -> None:
    models = backed_up_models()
    for table in tables:
        if table.name not in models or {*table.columns} - columns_of(models[table.name]).keys():
            raise InvalidError(
                f"Its table {table.name} is from a newer Scorekeeper. Upgrade first."
            )
