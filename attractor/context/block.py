"""A block of remembered text, and the frame around it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, Literal

from attractor.text.tokens import count_tokens


@dataclass(frozen=True)
class Item:
    """One remembered thing. `id` is that of its note or basin."""

    kind: Literal["note", "basin", "pattern", "text"]
    id: str
    text: str


@dataclass(frozen=True)
class Block:
    text: str = ""
    items: tuple[Item, ...] = ()

    @cached_property
    def tokens(self) -> int:
        """The size of `text`, frame included, by the SmolLM2 tokenizer."""
        return count_tokens(self.text)

    def as_json(self) -> dict[str, Any]:
        return {"text": self.text, "tokens": self.tokens, "items": [asdict(item) for item in self.items]}


@dataclass(frozen=True)
class Frame:
    tag: str = "user_memory"
    intro: str = "From earlier conversations with this user. Use it without mentioning it."

    def around(self, lines: Sequence[str]) -> str:
        """The framed lines, which must be inert. With no lines there is no frame either."""
        if not lines:
            return ""
        return "\n".join(filter(None, (f"<{self.tag}>", self.intro, *lines, f"</{self.tag}>")))
