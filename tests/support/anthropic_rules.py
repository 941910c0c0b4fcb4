"""What Anthropic's Messages API refuses, and when its models think."""

import re

_UNSUPPORTED = {"minimum", "maximum", "multipleOf", "minLength", "maxLength", "maxItems", "uniqueItems"}


def _version(model):
    found = re.search(r"claude-[a-z]+-(\d)(?:-(\d)(?!\d))?", model)
    return (int(found[1]), int(found[2] or 0)) if found else (4, 5)


def _cannot_stop(model):
    return "opus" in model and _version(model) >= (5, 5)


def thinks(body):
    kind = body.get("thinking", {}).get("type")
    return kind in ("enabled", "adaptive") or (kind is None and _version(body["model"]) >= (5, 0))


def schema_of(body):
    return (body.get("output_format") or body.get("output_config", {}).get("format") or {}).get("schema")


def refusal(body):
    """Why the request gets a 400, or None."""
    thinking, version = body.get("thinking", {}), _version(body["model"])
    kind = thinking.get("type")
    if kind == "enabled" and not 1024 <= thinking["budget_tokens"] < body["max_tokens"]:
        return "max_tokens must be greater than thinking.budget_tokens, which must be at least 1024"
    if (kind == "enabled" and version >= (4, 7)) or (kind == "adaptive" and version < (4, 6)):
        return f"thinking.type: {kind} is not supported by this model"
    if kind == "disabled" and _cannot_stop(body["model"]):
        return "thinking cannot be disabled for this model"
    return _schema_refusal(schema_of(body)) if schema_of(body) else None


def _schema_refusal(node):
    if "anyOf" in node and (beside := set(node) - {"anyOf", "title", "description"}):
        return f"output_format.schema: {min(beside)} is not supported beside anyOf"
    if node.get("type") == "object" and node.get("additionalProperties") is not False:
        return "output_format.schema: additionalProperties must be false"
    if unsupported := _UNSUPPORTED & set(node) or ({"minItems"} if node.get("minItems", 0) > 1 else None):
        return f"output_format.schema: {min(unsupported)} is not supported"
    for child in (*node.get("properties", {}).values(), *node.get("anyOf", ()), node.get("items")):
        if child and (reason := _schema_refusal(child)):
            return reason
    return None
