"""What the stages share: a prompt from a file, a checked reply, and a bounded number of tries."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, TypeVar

from inspect_ai.model import GenerateConfig, Model

from attractor.digest import derive_seed, digest
from attractor.memory.record import Record
from attractor.memory.reply import InvalidReplyError
from attractor.models.calls import call
from attractor.models.journal import Journal
from attractor.models.names import fingerprint, is_embedded
from attractor.models.prompts import Prompt, fill_prompt
from attractor.models.reply import Reply
from attractor.models.schemas import response_schema

Stage = Literal["summary", "update", "consolidation", "judgement", "seeds", "question"]
T = TypeVar("T")

MAX_ATTEMPTS = 3
_MAX_TOKENS = 4000
_EMBEDDED_MAX_TOKENS = 800


class Request(Record):
    """`shape` is the reply's JSON schema. `part` tells apart the requests of one stage for one conversation."""

    stage: Stage
    prompt: Prompt
    shape: dict[str, Any]
    part: int | str = 0


class Exchange(Record):
    """One request, with every reply that it drew. It failed if the last of them is not `ok`."""

    stage: Stage
    replies: tuple[Reply, ...]

    @property
    def failed(self) -> bool:
        return self.replies[-1].status != "ok"

    def complaint(self) -> str:
        last = self.replies[-1]
        return f"{last.served_by} gave no valid {self.stage} in {len(self.replies)} tries: the last was {last.status}."


def prompt(name: str, **values: str) -> Prompt:
    """The values must be inert."""
    return fill_prompt("attractor.pipeline", name, **values)


@dataclass(frozen=True)
class Caller:
    """A model, and what tells this use of it from all others: `scope` decides the seeds.

    Callers with one scope, label and journal share their replies. `subject` says in messages what they are about.
    """

    model: Model
    scope: tuple[object, ...]
    journal: Journal | None = None
    label: str = ""
    subject: str = ""

    async def ask(self, request: Request, read: Callable[[str], T]) -> tuple[T | None, Exchange]:
        """The first reply that `read` accepts, or None. A refusal is final."""
        embedded = is_embedded(self.model)
        limit = self.model.config.max_tokens or (_EMBEDDED_MAX_TOKENS if embedded else _MAX_TOKENS)
        schema = response_schema(request.shape, embedded=embedded)
        purpose = f"the {request.stage} of {self.subject}" if self.subject else f"a {request.stage}"
        replies = []
        value = None
        for attempt in range(MAX_ATTEMPTS):
            identity = (*self.scope, request.stage, request.part, attempt)
            settings = GenerateConfig(seed=derive_seed(identity), max_tokens=limit, response_schema=schema)
            ask = partial(call, self.model, request.prompt.messages(), settings, purpose=purpose)
            key = digest(fingerprint(self.model), self.label, identity, request, limit)
            reply = await (self.journal.once(key, ask) if self.journal else ask())
            if reply.status == "ok":
                try:
                    value = read(reply.text)
                except InvalidReplyError:
                    reply = reply.replace(status="malformed")
            replies.append(reply)
            if reply.status in ("ok", "refused"):
                break
        return value, Exchange(stage=request.stage, replies=tuple(replies))
