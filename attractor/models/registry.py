"""The providers that Inspect finds by name. Each provider is imported only when a model asks for it."""

from inspect_ai.model import ModelAPI, modelapi


@modelapi(name="embedded")
def embedded() -> type[ModelAPI]:
    from attractor.models.embedded.provider import EmbeddedAPI

    return EmbeddedAPI


@modelapi(name="claude-cli")
def claude_cli() -> type[ModelAPI]:
    from attractor.models.claude_cli import ClaudeCliAPI

    return ClaudeCliAPI
