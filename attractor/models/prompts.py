"""Prompts, kept as Markdown files with a `# System` part and a `# User` part."""

import re
from importlib.resources import files
from string import Template

from inspect_ai.model import ChatMessage, ChatMessageSystem, ChatMessageUser

from attractor.memory.record import Record


class Prompt(Record):
    system: str
    user: str

    def messages(self) -> list[ChatMessage]:
        return [ChatMessageSystem(content=self.system), ChatMessageUser(content=self.user)]


def _template(package: str, name: str) -> str:
    return files(package).joinpath("prompts", f"{name}.md").read_text(encoding="utf-8")


def fill_text(package: str, name: str, /, **values: str) -> str:
    """The package's `prompts/NAME.md`, which has no parts, with its `$placeholders` filled."""
    return Template(_template(package, name)).substitute(values).strip()


def fill_prompt(package: str, name: str, /, **values: str) -> Prompt:
    """The package's `prompts/NAME.md` with its `$placeholders` filled. A value cannot start a new part."""
    parts = re.split(r"^# (?:System|User)$", _template(package, name), flags=re.MULTILINE)[1:]
    system, user = (Template(part).substitute(values).strip() for part in parts)
    return Prompt(system=system, user=user)
