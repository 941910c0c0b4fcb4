"""What still differs when one model is reached through Claude Code and through the API."""

from collections.abc import Collection, Iterable


def transport_notes(names: Collection[str], cli_versions: Iterable[str | None]) -> list[str]:
    """Nothing, unless both engines are among the models."""
    if not {"claude-cli", "anthropic"} <= {name.partition("/")[0] for name in names}:
        return []
    version = ", ".join(sorted(filter(None, set(cli_versions)))) or "of unknown version"
    return [
        "The cli and api legs get the same system prompt, user message and token limit, and neither is asked to "
        f"think unless configured. Their requests still differ (Claude Code {version}):",
        "(1) the CLI puts a billing line and its own identity before the system prompt;",
        "(2) the CLI puts notes on its folder, platform, model and the date before the user message;",
        "(3) the api leg's reply is held to a JSON schema, while the cli leg's is only checked afterwards;",
        "(4) the CLI sets its own headers, metadata, sampling and caching options, and streams.",
    ]
