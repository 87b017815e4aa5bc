"""Decorators by which a route says once what it takes and gives, for itself and for the schema."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from drf_spectacular.utils import OpenApiParameter, extend_schema

from scorekeeper.web.api.paging import PageQuery, Query, page_of
from scorekeeper.web.api.parsing import StrictSerializer

Method = TypeVar("Method", bound=Callable[..., Any])

DRY_RUN = OpenApiParameter("dry_run", bool, description="Answer as usual, but save nothing.")


class Operation(NamedTuple):
    """What `Endpoint` admits and reads a request by, and writes a page of a list by."""

    # Whether it can be called without a token. For a read, that only informs the schema.
    public: bool
    query: Any = None
    body: Any = None
    item: Any = None
    dry_run: bool = False
    # False for a POST that only calculates, whose answer need not be kept for a retry.
    stores: bool = True


def reads(
    name: str, response: Any, query: type[Query] | None = None, public: bool = True, **schema: Any
) -> Callable[[Method], Method]:
    """Declare a GET. `response` and `schema` are as `extend_schema` takes them."""
    return _declare(name, Operation(public, query), responses=response, **schema)


def lists(
    name: str,
    item: type[StrictSerializer],
    query: type[PageQuery] = PageQuery,
    public: bool = True,
    **schema: Any,
) -> Callable[[Method], Method]:
    """Declare a GET that answers with a page of `item`."""
    return _declare(name, Operation(public, query, item=item), responses=page_of(item), **schema)


def writes(
    name: str,
    body: Any,
    response: Any,
    dry_run: bool = False,
    public: bool = False,
    stores: bool = True,
    **schema: Any,
) -> Callable[[Method], Method]:
    """Declare any other method. With `dry_run` a caller may have its writes undone."""
    operation = Operation(public, body=body, dry_run=dry_run, stores=stores)
    return _declare(name, operation, request=body, responses=response, **schema)


def _declare(
    name: str, operation: Operation, parameters: Sequence[Any] = (), **schema: Any
) -> Callable[[Method], Method]:
    implied = filter(None, [operation.query, DRY_RUN if operation.dry_run else None])

    def declare(method: Method) -> Method:
        vars(method)["operation"] = operation
        return describe(method)

    describe = extend_schema(operation_id=name, parameters=[*parameters, *implied], **schema)
    return declare
