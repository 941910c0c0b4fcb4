"""The weighted map: basins, the notes filed under them, and the state that holds both."""

from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, AwareDatetime, BeforeValidator, ConfigDict, Field, model_validator

from attractor.digest import digest
from attractor.memory import metrics
from attractor.memory.record import Record

Rule = Literal["original", "baseline"]

MIN_WEIGHT = 0.05
MAX_WEIGHT = 1.0
ACTIVE_ABOVE = 0.4
MAX_BASINS = 200
MAX_KEYWORDS = 10
MAX_NOTES = 20_000

# The most characters of a model's text that are kept, and of any text that enter a prompt.
KEYWORD_CHARS = 60
LABEL_CHARS = 100
SENTENCE_CHARS = 400


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be blank")
    return text


def as_list(value: object) -> object:
    """A lone string is a list of one, not of its letters. Nothing is a list of none."""
    return [value] if isinstance(value, str) else [] if value is None else value


Words = Annotated[str, AfterValidator(_not_blank)]
Weight = Annotated[float, Field(ge=MIN_WEIGHT, le=MAX_WEIGHT)]
Count = Annotated[int, Field(ge=0)]


class Seed(Record):
    # A length makes pydantic read the text, and so refuse bytes that are not Unicode.
    model_config = ConfigDict(str_max_length=100_000)

    label: Words
    description: str = ""
    keywords: Annotated[tuple[str, ...], BeforeValidator(as_list)] = ()


class Basin(Seed):
    id: str
    weight: Weight
    connections: tuple[str, ...] = ()
    trajectory: tuple[float, ...] = ()
    last_active: AwareDatetime | None = None
    conversation_count: Count = 0
    cap_hits: Count = 0
    consolidation_count: Count = 0

    @property
    def active(self) -> bool:
        return self.weight > ACTIVE_ABOVE

    @property
    def trend(self) -> metrics.Trend:
        return metrics.trend(self.trajectory)


class Note(Record):
    """A habit or preference, with the user's own words as evidence. `basin` is None while unfiled.

    `repeats` counts how often they have said it again. `by_user` marks one that they wrote or reworded themselves.
    """

    text: Annotated[Words, Field(max_length=SENTENCE_CHARS)]
    quote: Annotated[Words, Field(max_length=SENTENCE_CHARS)]
    conversation: str
    date: AwareDatetime
    basin: str | None = None
    # These two are left out while unset, as a store finds a note by its JSON, and a study checks a state's hash.
    repeats: Annotated[int, Field(ge=0, exclude_if=lambda count: count == 0)] = 0
    by_user: Annotated[bool, Field(exclude_if=lambda theirs: not theirs)] = False

    @property
    def id(self) -> str:
        return digest(self.conversation, self.quote, self.text)[:8]


class Pattern(Record):
    """An emerging pattern, and how many updates have named it."""

    text: Words
    count: Count


class State(Record):
    """Metrics are derived on access, so none can go stale."""

    rule: Rule
    basins: Annotated[tuple[Basin, ...], Field(max_length=MAX_BASINS)]
    notes: tuple[Note, ...] = ()
    emerging: tuple[str, ...] = ()
    patterns: tuple[Pattern, ...] = ()
    phase: Count = 1
    update_count: Count = 0
    # Conversations that a state file counted without an update.
    other_conversations: int = 0
    last_updated: AwareDatetime | None = None

    @model_validator(mode="after")
    def _references_hold(self) -> Self:
        ids = Counter(basin.id for basin in self.basins)
        if repeated := [name for name, count in ids.items() if count > 1]:
            raise ValueError(f"two basins have the id '{repeated[0]}'")
        if any(note.basin is not None and note.basin not in ids for note in self.notes):
            raise ValueError("a note is filed under a basin that does not exist")
        return self

    @property
    def entropy(self) -> float:
        return metrics.entropy([basin.weight for basin in self.basins])

    @property
    def dominant(self) -> Basin | None:
        """The heaviest basin, the earlier one on a tie."""
        return max(self.basins, key=lambda basin: basin.weight, default=None)

    @property
    def trajectory(self) -> metrics.Trajectory:
        dominant = self.dominant.trajectory if self.dominant else ()
        return metrics.trajectory([basin.trajectory for basin in self.basins], dominant)
