"""What the JSON sources have in common."""

from datetime import UTC, datetime
from typing import Any


def keyword(value: Any) -> str:
    """A role or a type, however it was spelled."""
    return str(value).strip().lower()


def block_texts(content: Any) -> list[str]:
    """A message's content is a string, or blocks of which only the `text` ones are speech."""
    if isinstance(content, str):
        return [content]
    blocks = (block for block in content or () if isinstance(block, dict) and keyword(block.get("type")) == "text")
    return [str(block.get("text") or "") for block in blocks]


def block_text(content: Any) -> str:
    return "\n\n".join(block_texts(content))


def moment(value: Any) -> datetime | None:
    """From seconds since 1970 or ISO text."""
    if value is None or value == "":
        return None
    found = datetime.fromisoformat(value) if isinstance(value, str) else datetime.fromtimestamp(value, UTC)
    return found if found.tzinfo else found.replace(tzinfo=UTC)
