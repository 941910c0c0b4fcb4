"""What clients send. Other keys are ignored, as the original ignores them."""

from datetime import UTC, datetime
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StrictBool, model_validator

from attractor.context.selection import MAX_QUERY_CHARS
from attractor.memory.rules import seed
from attractor.memory.state import MAX_BASINS, Rule, Seed, Words, as_list
from attractor.memory.wording import one_line, storable
from attractor.server.access import MAX_BODY_BYTES
from attractor.sources.conversation import Recounted, Role, Transcript, clean_turns
from attractor.sources.messages import block_text, keyword
from attractor.tool.notes import note_text

_ROLES: dict[str, Role] = {"user": "user", "human": "user", "assistant": "assistant"}
_MAX_MESSAGES = 100_000

_Name = Annotated[str, Field(max_length=1000)]
_Names = Annotated[list[_Name], BeforeValidator(as_list), Field(max_length=1000)]


class _Body(BaseModel):
    # A length makes pydantic read the text, and so refuse bytes that are not Unicode.
    model_config = ConfigDict(str_max_length=MAX_BODY_BYTES)

    @model_validator(mode="before")
    @classmethod
    def _as_meant(cls, given: Any) -> Any:
        """Null is absent. Half of a surrogate pair, which a client leaves when it cuts a string, becomes `?`."""
        if not isinstance(given, dict):
            return given
        values = {key: value for key, value in given.items() if value is not None}
        return {key: storable(v) if isinstance(v, str) else v for key, v in values.items()}


class SeedBasin(_Body):
    label: Annotated[Words, Field(max_length=1000)]
    description: Annotated[str, Field(max_length=10_000)] = ""
    keywords: _Names = []


class NewBasin(SeedBasin):
    description: Annotated[Words, Field(max_length=10_000)]


class Seeding(_Body):
    basins: Annotated[list[SeedBasin], Field(min_length=1, max_length=MAX_BASINS)]
    force: StrictBool = False
    rule: Rule = "baseline"

    def seeds(self) -> list[Seed]:
        return [Seed(**basin.model_dump()) for basin in self.basins]

    @model_validator(mode="after")
    def _labels_differ(self) -> Self:
        seed(self.seeds())
        return self


class Ingest(_Body):
    source: _Name = Field("external", description="Returned as it is.")

    def transcript(self) -> Transcript:
        raise NotImplementedError


class SummaryIngest(Ingest):
    summary: Words
    vibes: _Names = []

    def transcript(self) -> Transcript:
        return Recounted.of(self.summary, self.vibes, datetime.now(UTC))

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not any(one_line(turn.text) for turn in self.transcript().turns):
            raise ValueError("summary: must not be blank")
        return self


def _text(content: object) -> object:
    return storable(block_text(content)) if isinstance(content, list) else content


class Message(_Body):
    role: _Name = Field(description="Only `user` (or `human`) and `assistant` are read.")
    content: Annotated[str, BeforeValidator(_text, str | list[dict[str, Any]])] = Field(
        "", description="Text, or blocks of which the `text` ones are read."
    )


class TranscriptIngest(Ingest):
    messages: Annotated[list[Message], Field(min_length=2, max_length=_MAX_MESSAGES)]

    def transcript(self) -> Transcript:
        said = ((_ROLES.get(keyword(message.role)), message.content) for message in self.messages)
        return Transcript(id="", date=datetime.now(UTC), turns=clean_turns((r, text) for r, text in said if r))

    @model_validator(mode="after")
    def _the_user_speaks(self) -> Self:
        if not any(turn.role == "user" for turn in self.transcript().turns):
            raise ValueError("messages: they hold nothing that the user said")
        return self


_NoteText = Annotated[str, Field(max_length=10_000), AfterValidator(note_text)]


class NewNote(_Body):
    text: _NoteText
    basin: _Name = Field("", description="An id or a label. Without one the note is unfiled.")


class NoteEdit(_Body):
    text: _NoteText | None = None
    basin: _Name | None = Field(None, description="An id or a label. An empty one unfiles the note.")


class Forgetting(_Body):
    target: Annotated[Words, Field(max_length=10_000, description="Words, a note's id, or a conversation's.")]
    confirm: StrictBool = False


class Allowing(_Body):
    words: Annotated[Words, Field(max_length=10_000)]


class Trigger(_Body):
    conversation_id: Annotated[Words, Field(max_length=1000)]


class Question(_Body):
    """With neither, the block is the whole memory."""

    query: Annotated[str, Field(max_length=MAX_QUERY_CHARS)] | None = None
    budget: Annotated[int, Field(ge=0, description="The most tokens, frame included.")] | None = None
