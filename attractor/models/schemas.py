"""JSON schemas for replies: exact for an embedded model, and constant for a provider.

A provider compiles, rate-limits and stores each schema that it sees, so it gets none with a user's text in it.
Every property is required and none may be null, which is all that both Anthropic and OpenAI's strict mode take.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from inspect_ai.model import ResponseSchema
from inspect_ai.util import JSONSchema

Schema = dict[str, Any]

# Marks an enum whose values differ from one request to the next.
_PER_REQUEST = "x-per-request"


def object_schema(**properties: Mapping[str, Any]) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def text(limit: int) -> Schema:
    return {"type": "string", "maxLength": limit}


def array(items: Mapping[str, Any], most: int, least: int = 0) -> Schema:
    return {"type": "array", "items": items, "minItems": least, "maxItems": most}


def keyword(*words: str) -> Schema:
    """One of a few fixed words."""
    return {"type": "string", "enum": list(words)}


def one_of(values: Sequence[str] | Sequence[int]) -> Schema:
    """One of this request's own values. Only an embedded model is held to them, so check the reply too."""
    return {"type": "integer" if isinstance(values[0], int) else "string", "enum": list(values), _PER_REQUEST: True}


def response_schema(schema: Mapping[str, Any], *, embedded: bool) -> ResponseSchema:
    sent = schema if embedded else _constant(schema)
    return ResponseSchema(name="reply", json_schema=JSONSchema.model_validate(sent), strict=True)


def _constant(schema: Mapping[str, Any]) -> Schema:
    """Without the bounds and values that vary by request."""
    if "properties" in schema:
        return object_schema(**{name: _constant(value) for name, value in schema["properties"].items()})
    if "items" in schema:
        return {"type": "array", "items": _constant(schema["items"])}
    dropped = ("maxLength", "enum", _PER_REQUEST) if schema.get(_PER_REQUEST) else ("maxLength",)
    return {key: value for key, value in schema.items() if key not in dropped}
