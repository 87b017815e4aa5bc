"""What the OpenAPI schema says of every route, so that no view repeats it.

No view imports this, or uses `extend_schema`: either would hold the generator in every server.
"""

from typing import Any, cast

from drf_spectacular.helpers import lazy_serializer
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers

from scorekeeper.web.api.idempotency import MAX_KEY
from scorekeeper.web.api.operations import Operation
from scorekeeper.web.api.parsing import StrictSerializer
from scorekeeper.web.api.problems import CONTENT_TYPE, TYPES, problem

DRY_RUN = OpenApiParameter("dry_run", bool, description="Answer as usual, but save nothing.")
IF_NONE_MATCH = OpenApiParameter(
    "If-None-Match", str, "header", description="The ETag that you have. If it is current: 304."
)
IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    {"type": "string", "minLength": 1, "maxLength": MAX_KEY},
    "header",
    description="Random, and new for each write. The same key again gets the first answer.",
)
ETAG = {"ETag": {"required": True, "schema": {"type": "string"}}}
GAMES = ("#/components/schemas/Game", "#/components/schemas/CreatedGame")
# By name, because games are built on what is here.
STORED_GAME = lazy_serializer("scorekeeper.games.api.serializers.GameSerializer")


class FaultSerializer(StrictSerializer):
    pointer = serializers.CharField(help_text="A JSON pointer to the value at fault.")
    detail = serializers.CharField()


class ProblemSerializer(StrictSerializer):
    type = serializers.CharField(help_text="The path at which this kind of problem is described.")
    title = serializers.CharField()
    status = serializers.IntegerField()
    code = serializers.CharField(help_text=f"One of {', '.join(TYPES)}. More may be added.")
    detail = serializers.CharField()
    errors = FaultSerializer(many=True, required=False)  # type: ignore[assignment]
    game = STORED_GAME(required=False, help_text="The stored game, on 409 and 412.")

    example = problem(
        400,
        "invalid",
        "name: This field is required.",
        errors=[{"pointer": "#/name", "detail": "This field is required."}],
    )


class Schema(AutoSchema):
    @property
    def declared(self) -> Operation:
        return cast(Operation, getattr(self.view, self.method.lower()).operation)

    def get_operation_id(self) -> str:
        return self.declared.name

    def get_description(self) -> str:  # type: ignore[override]
        return self.declared.description or super().get_description()

    def get_tags(self) -> list[str]:
        return [*self.declared.tags] or getattr(self.view, "tags", None) or super().get_tags()

    def get_override_parameters(self) -> list[Any]:
        header = IF_NONE_MATCH if self.method == "GET" else IDEMPOTENCY_KEY
        implied = filter(None, [self.declared.query, self.declared.dry_run and DRY_RUN])
        return [header, *self.declared.parameters, *implied]

    def get_request_serializer(self) -> Any:
        return self.declared.body

    def get_response_serializers(self) -> Any:
        return self.declared.response

    def get_auth(self) -> list[Any]:
        return [{"bearer": []}, *([{}] if self.declared.public else [])]

    def get_operation(self, *args: Any, **kwargs: Any) -> Any:
        if not (operation := super().get_operation(*args, **kwargs)):
            return operation
        operation["summary"] = operation["operationId"].replace("_", " ").capitalize()
        responses = operation["responses"]
        for response in responses.values():
            body = response.get("content", {}).get("application/json", {}).get("schema", {})
            if self.method == "GET" or body.get("$ref") in GAMES:
                response["headers"] = ETAG
            response["description"] = response["description"] or "Success."
        if self.method == "GET":
            responses["304"] = {"description": "Unchanged."}
        schema = self.resolve_serializer(ProblemSerializer(), "response").ref
        content = {CONTENT_TYPE: {"schema": schema}}
        responses["default"] = {"description": "A problem.", "content": content}
        return operation

    def resolve_serializer(self, serializer: Any, *args: Any, **kwargs: Any) -> Any:
        component = super().resolve_serializer(serializer, *args, **kwargs)
        # Its own only: a shape that adds fields has outgrown its parent's example.
        if component.schema and (example := vars(type(serializer)).get("example")):
            component.schema["example"] = example
        return component
