"""From a JSON schema to the grammar that holds an embedded model to it."""

import json
from collections.abc import Mapping
from typing import Any

# One line, since indentation costs tokens. Unless lenient, an unknown keyword drops the whole schema.
JSON_STYLE = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": ", "lenient": True}


def grammar(schema: Mapping[str, Any]) -> str:
    return f"%llguidance {{}}\nstart: {_rule(schema)}"


def _rule(schema: Mapping[str, Any]) -> str:
    """llguidance's own compiler cuts short a long enum value that holds a quotation mark or a backslash.
    So the way down to such an enum is spelled out here, and all else is left to it."""
    if not _has_escaped_enum(schema):
        return "%json " + json.dumps({**schema, "x-guidance": JSON_STYLE}, ensure_ascii=False)
    if "enum" in schema:
        return f"({' | '.join(_literal(json.dumps(value, ensure_ascii=False)) for value in schema['enum'])})"
    if "anyOf" in schema:
        return f"({' | '.join(map(_rule, schema['anyOf']))})"
    if "items" in schema:
        item, least, most = _rule(schema["items"]), schema.get("minItems", 0), schema.get("maxItems", 1000)
        more = f' (", " {item}){{{max(0, least - 1)},{most - 1}}}' if most > 1 else ""
        return f'"[" ({item}{more}){"" if least else "?"} "]"' if most else '"[]"'
    parts = []
    for number, (name, value) in enumerate(schema["properties"].items()):
        key = _literal(f"{', ' if number else ''}{json.dumps(name, ensure_ascii=False)}: ")
        optional = number and name not in schema.get("required", ())
        parts.append(f"({key} {_rule(value)}){'?' if optional else ''}")
    return f'"{{" {" ".join(parts)} "}}"'


def _has_escaped_enum(schema: Mapping[str, Any]) -> bool:
    inner = [*schema.get("anyOf", ()), *schema.get("properties", {}).values(), *filter(None, [schema.get("items")])]
    return "\\" in json.dumps(schema.get("enum"), ensure_ascii=False) or any(map(_has_escaped_enum, inner))


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
