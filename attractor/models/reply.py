"""A model's reply, as a study or the store keeps it."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from attractor.memory.record import Record
from attractor.memory.wording import storable

Status = Literal["ok", "truncated", "refused", "empty", "malformed"]


class Reply(Record):
    """`input_tokens` includes those written to a provider's cache, and `output_tokens` any thinking."""

    text: Annotated[str, BeforeValidator(storable)]
    status: Status
    model: str
    served_by: str
    input_tokens: int = 0
    cache_write_tokens: int = 0
    output_tokens: int = 0
    seconds: float | None = None
    cli_version: str | None = None
    option_logprobs: dict[str, float] | None = None
