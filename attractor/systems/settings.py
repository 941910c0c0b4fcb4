"""A system's entry in a config."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from attractor.data.dataset import require_distinct
from attractor.files.lists import Separated
from attractor.files.yamlfile import AnyCase, Form, typed
from attractor.systems.secrets import secrets_in, without_secrets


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
        return shown | {"options": without_secrets(self.options)} | ({"http": "[address]"} if self.http else {})

    def secrets(self) -> tuple[str, ...]:
        return secrets_in(self.options, [*self.headers.values(), self.http or ""])
