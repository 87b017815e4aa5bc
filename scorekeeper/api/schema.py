"""What the OpenAPI schema says of every route, so that no view repeats it."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers

from scorekeeper.api.parsing import Shape
from scorekeeper.api.problems import CONTENT_TYPE

DRY_RUN = OpenApiParameter("dry_run", bool, description="Answer as usual, but save nothing.")
IF_MATCH = OpenApiParameter(
    "If-Match", str, "header", description="The game's ETag. It makes the write a correction."
)
IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key", str, "header", description="The same key again gets the first answer."
)


class FaultSerializer(Shape):
    pointer = serializers.CharField(help_text="A JSON pointer to the value at fault.")
    detail = serializers.CharField()


class ProblemSerializer(Shape):
    type = serializers.CharField()
    title = serializers.CharField()
    status = serializers.IntegerField()
    code = serializers.CharField()
    detail = serializers.CharField()
    errors = FaultSerializer(many=True, required=False)  # type: ignore[assignment]
    game = serializers.DictField(required=False, help_text="The stored game, on 409 and 412.")


class Schema(AutoSchema):
    def get_override_parameters(self) -> list[Any]:
        return [] if self.method == "GET" else [IDEMPOTENCY_KEY]

    def get_auth(self) -> list[Any]:
        optional = self.method == "GET" or self.method in getattr(self.view, "open_methods", ())
        return [{"bearer": []}, *([{}] if optional else [])]

    def get_operation(self, *args: Any, **kwargs: Any) -> Any:
        if operation := super().get_operation(*args, **kwargs):
            problem = self.resolve_serializer(ProblemSerializer(), "response").ref
            content = {CONTENT_TYPE: {"schema": problem}}
            operation["responses"]["default"] = {"description": "A problem.", "content": content}
        return operation
