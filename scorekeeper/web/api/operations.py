"""Decorators by which a route says once what it takes and gives, for itself and for the schema."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from drf_spectacular.utils import OpenApiParameter

from scorekeeper.files.table import CONTENT_TYPES
from scorekeeper.web.api.paging import PageQuery, Query, page_of
from scorekeeper.web.api.parsing import StrictSerializer

Method = TypeVar("Method", bound=Callable[..., Any])

IF_MATCH = OpenApiParameter(
    "If-Match", str, "header", description="The game's ETag. It makes the write a correction."
)
FILE_KIND = OpenApiParameter("kind", str, "path", enum=list(CONTENT_TYPES))
TABLE_FILES = {(200, "text/csv"): str, (200, CONTENT_TYPES["xlsx"]): bytes}


@dataclass(frozen=True)
class Operation:
    """What `Endpoint` admits and reads a request by, and writes a page of a list by."""

    name: str
    # As drf-spectacular takes responses.
    response: Any
    # Whether it can be called without a token. For a read, that only informs the schema.
    public: bool
    query: Any = None
    body: Any = None
    item: Any = None
    dry_run: bool = False
    # False for a POST that only calculates, whose answer need not be kept for a retry.
    stores: bool = True
    # These only inform the schema. Tags default to the view's, and then to its path's first part.
    parameters: Sequence[Any] = ()
    tags: Sequence[str] = ()
    description: str = ""

    def __call__(self, method: Method) -> Method:
        vars(method)["operation"] = self
        return method


def reads(
    name: str, response: Any, query: type[Query] | None = None, public: bool = True, **more: Any
) -> Operation:
    """Declare a GET."""
    return Operation(name, response, public, query, **more)


def lists(
    name: str,
    item: type[StrictSerializer],
    query: type[PageQuery] = PageQuery,
    public: bool = True,
    **more: Any,
) -> Operation:
    """Declare a GET that answers with a page of `item`."""
    return Operation(name, page_of(item), public, query, item=item, **more)


def writes(name: str, body: Any, response: Any, public: bool = False, **more: Any) -> Operation:
    """Declare any other method. With `dry_run` a caller may have its writes undone."""
    return Operation(name, response, public, body=body, **more)
