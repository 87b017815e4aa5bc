"""Keeping out of a process's memory the libraries that it may never use."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from django.utils.functional import SimpleLazyObject


def at_first_use(name: str) -> Any:
    """The module. Import it under `TYPE_CHECKING` too, which is how the packager finds it."""
    return SimpleLazyObject(lambda: import_module(name))


@contextmanager
def as_if_missing(*names: str) -> Iterator[None]:
    """For a library that imports these wherever they are installed, and can do without them."""
    hidden = [name for name in names if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]
