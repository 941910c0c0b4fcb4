"""A system's entry in a config, and the secrets that it may hold."""

import os
import re
from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from attractor.data.dataset import require_distinct
from attractor.errors import AttractorError
from attractor.files.lists import Separated
from attractor.files.yamlfile import AnyCase, Form, typed

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_SECRET_KEY = re.compile(r"(?:key|token|secret|password|passwd|auth|authorization|credentials?|dsn|url|uri)$", re.I)
# A shorter value, as in `top_k: ${K}`, is no secret, and would be struck from every text that happens to hold it.
_SHORTEST_SECRET = 6


class SystemSettings(Form):
    python: Annotated[str, Field(pattern=r"^.+:\w+$")] | None = None
    http: str | None = None
    use: Annotated[str, AnyCase] | None = None
    options: Annotated[dict[str, Any], BeforeValidator(typed)] = Field(default_factory=dict)
    headers: dict[str, str] = Field(default_factory=dict)
    budgets: Annotated[Separated[Annotated[int, Field(ge=1)]], Field(max_length=50)] = ()
    version: str = ""
    system_prompt: str | None = None
    timeout: Annotated[float, Field(gt=0, le=86_400)] | None = None
    wait: Annotated[float, Field(ge=0, le=3600)] = 0
    concurrency: Annotated[int, Field(ge=1, le=1000)] | None = None

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if sum(source is not None for source in (self.python, self.http, self.use)) != 1:
            raise ValueError("a system has exactly one of 'python', 'http' and 'use'")
        if self.headers and not self.http:
            raise ValueError("'headers' go with 'http'")
        require_distinct("budget", map(str, self.budgets))
        return self

    def published(self) -> dict[str, Any]:
        """For a manifest: without addresses, headers, or the values of options that are named like secrets."""
        shown = self.model_dump(mode="json", exclude_none=True, exclude={"headers"})
        return shown | {"options": without_keys(self.options)} | ({"http": "[address]"} if self.http else {})

    def secrets(self) -> tuple[str, ...]:
        """Longest first, so that striking one leaves no part of another."""
        given = [self.options, self.headers, self.http]
        found = {os.environ.get(name, "") for _, text in _texts(given) for name in _VARIABLE.findall(text)}
        found |= {text for key, text in _texts(expanded(self.options)) if _SECRET_KEY.search(key)}
        found |= {expanded(text).split()[-1] for text in self.headers.values() if expanded(text).strip()}
        return tuple(sorted((text for text in found if len(text) >= _SHORTEST_SECRET), key=len, reverse=True))


def expanded(value: Any) -> Any:
    """With each `${NAME}` taken from the environment."""

    def variable(found: re.Match[str]) -> str:
        if found[1] not in os.environ:
            raise AttractorError(f"The config needs the environment variable {found[1]}, which is not set.")
        return os.environ[found[1]]

    if isinstance(value, dict):
        return {key: expanded(item) for key, item in value.items()}
    if isinstance(value, list):
        return [expanded(item) for item in value]
    return _VARIABLE.sub(variable, value) if isinstance(value, str) else value


def without_keys(value: Any, key: str = "", pattern: re.Pattern[str] = _SECRET_KEY) -> Any:
    if isinstance(value, dict):
        return {name: without_keys(item, str(name), pattern) for name, item in value.items()}
    if isinstance(value, list):
        return [without_keys(item, key, pattern) for item in value]
    return "[secret]" if isinstance(value, str) and pattern.search(key) else value


def _texts(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for name, item in value.items():
            yield from _texts(item, str(name))
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item, key)
    elif isinstance(value, str):
        yield key, value
