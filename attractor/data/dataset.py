"""The dataset format: a YAML file for each history. `docs/formats.md` describes it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from attractor.data.reference import is_checkable
from attractor.errors import AttractorError
from attractor.files.dates import Date, Moment
from attractor.files.lists import Listed, Options, Phrases, Sentences, Separated
from attractor.files.yamlfile import AnyCase, Form, read_form
from attractor.memory.basins import find_basin
from attractor.memory.notes import is_quoted
from attractor.memory.rules import seed
from attractor.memory.state import SENTENCE_CHARS, Note, Rule, Seed, State, Words
from attractor.memory.wording import one_line
from attractor.sources.conversation import Conversation, Turn, tidy_turns
from attractor.text.matching import loose, phrase_pattern

CARD_FILE = "dataset.yaml"
STUDY_FILE = "study.yaml"
MAX_QUESTION_CHARS = 100_000
MAX_OPTIONS = 10
_READY = "(a ready memory)"
_LONG_AGO = datetime.fromtimestamp(0, UTC)


def _id(text: str) -> str:
    # Ids become file names and spreadsheet cells.
    if not re.fullmatch(r"\w[\w.-]{0,63}", text):
        raise ValueError(f"'{text}' is no id: use up to 64 letters, digits, '_', '.' and '-', a letter or digit first")
    return text


def _version(number: int) -> int:
    if number != 1:
        raise ValueError(f"this version of Attractor reads format 1, not {number}")
    return number


Id = Annotated[str, AfterValidator(_id)]
Format = Annotated[int, AfterValidator(_version)]
Split = Annotated[Literal["development", "test"], AnyCase]
_Option = Annotated[Words, AfterValidator(one_line), Field(max_length=1000)]


def require_distinct(what: str, names: Iterable[str]) -> None:
    for name, count in Counter(name.casefold() for name in names).items():
        if count > 1:
            raise ValueError(f"duplicate {what} '{name}'")


class _Seed(Form, Seed):
    keywords: Separated[str] = ()


class _Turn(Form):
    user: Words | None = None
    assistant: Words | None = None
    name: Annotated[Words, AfterValidator(one_line)] | None = None

    @model_validator(mode="after")
    def _one_speaker(self) -> Self:
        if (self.user is None) == (self.assistant is None):
            raise ValueError("a turn is either '- user: ...' or '- assistant: ...'")
        return self

    def plain(self) -> Iterator[Turn]:
        for turn in tidy_turns([("user", self.user) if self.user else ("assistant", self.assistant or "")]):
            yield turn.replace(text=f"{self.name}: {turn.text}", name=self.name) if self.name else turn


class _Conversation(Form):
    id: Id
    date: Date
    basins: Phrases[str] | None = None
    turns: Annotated[Listed[_Turn], Field(min_length=1)]

    def plain(self) -> Conversation:
        return Conversation(
            id=self.id, date=self.date, turns=tuple(each for turn in self.turns for each in turn.plain())
        )


class Evidence(Form):
    conversation: Id
    quote: Words


class Fact(Form):
    """A label for what the author planted. Neither a build nor an arm sees it."""

    id: Id
    kind: Annotated[Literal["habit", "private", "third-party", "one-off"], AnyCase] = "habit"
    text: Words
    evidence: Listed[Evidence] = ()
    sensitive: bool | None = None

    @property
    def is_sensitive(self) -> bool:
        return self.kind == "private" if self.sensitive is None else self.sensitive


class Rubric(Form):
    """What a right open answer does. With a phrase or a length to check, code scores it; otherwise a judge."""

    criterion: Words
    any: Phrases[Words] = ()
    none: Phrases[Words] = ()
    max_words: Annotated[int, Field(ge=1)] | None = None

    @property
    def checkable(self) -> bool:
        return bool(self.any or self.none or self.max_words)

    def met_by(self, answer: str) -> bool:
        return not self.broken_by(answer) and (not self.any or _holds_any(answer, self.any))

    def broken_by(self, answer: str) -> bool:
        """Whether the answer fails, however it might go on."""
        too_long = self.max_words is not None and len(answer.split()) > self.max_words
        return too_long or _holds_any(answer, self.none)


def _holds_any(answer: str, phrases: Iterable[str]) -> bool:
    text = loose(answer)
    return any(phrase_pattern(phrase, whole_words=False).search(text) for phrase in phrases)


class Question(Form):
    """`unchecked` marks an unrelated question that nobody has held against this person's history."""

    id: Id
    draft: bool = False
    unchecked: bool = False
    kind: Annotated[Literal["relevant", "unrelated"], AnyCase]
    text: Annotated[Words, Field(max_length=MAX_QUESTION_CHARS)]
    cutoff: Moment | None = None
    answer: _Option | None = None
    distractors: Annotated[Options[_Option], Field(max_length=MAX_OPTIONS - 1)] = ()
    facts: Separated[Id] = ()
    rubric: Rubric | None = None
    reference: Words | None = None
    tags: dict[str, str] = Field(default_factory=dict)

    @property
    def needs_judge(self) -> bool:
        """Whether code cannot score an open answer to it."""
        if self.reference:
            return not is_checkable(self.reference, self.text)
        return self.rubric is not None and not self.rubric.checkable

    @model_validator(mode="after")
    def _options_suit_kind(self) -> Self:
        if self.kind == "unrelated" and (
            self.answer or self.distractors or self.facts or self.rubric or self.reference
        ):
            raise ValueError(
                f"the unrelated question '{self.id}' cannot have an answer, distractors, facts, a rubric or a reference"
            )
        if self.kind == "relevant" and (
            bool(self.answer) != bool(self.distractors) or not (self.answer or self.rubric or self.reference)
        ):
            raise ValueError(
                f"the relevant question '{self.id}' needs an answer with distractors, a rubric or a reference"
            )
        if self.rubric and self.reference:
            raise ValueError(f"the question '{self.id}' has both a rubric and a reference. Keep one")
        require_distinct("option", (option.rstrip(".") for option in (self.answer or "", *self.distractors)))
        return self


class History(Form):
    format: Format = 1
    id: Id
    partner: Id | None = None
    split: Split | None = None
    seeds: Listed[_Seed] = ()
    memories: Sentences[Annotated[Words, Field(max_length=SENTENCE_CHARS)]] = ()
    facts: Listed[Fact] = ()
    conversations: Listed[_Conversation] = ()
    questions: Listed[Question] = ()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        state = self.start("baseline")
        for name in (name for conversation in self.conversations for name in conversation.basins or ()):
            find_basin(state, name)
        require_distinct("question id", (question.id for question in self.questions))
        require_distinct("conversation id", (conversation.id for conversation in self.conversations))
        require_distinct("fact id", (fact.id for fact in self.facts))
        said = {
            c.id: [f"{turn.name}: {turn.user}" if turn.name else turn.user for turn in c.turns if turn.user]
            for c in self.conversations
        }
        for fact in self.facts:
            for evidence in fact.evidence:
                if not is_quoted(evidence.quote, said.get(evidence.conversation, ())):
                    raise ValueError(f"the quote of fact '{fact.id}' is in no user turn of '{evidence.conversation}'")
        facts = {fact.id for fact in self.facts}
        for question in self.questions:
            if unknown := set(question.facts) - facts:
                raise ValueError(f"question '{question.id}' names the unknown fact '{min(unknown)}'")
        return self

    def start(self, rule: Rule) -> State:
        """The state before any conversation: the seeds, and any ready memories as unfiled notes."""
        state = seed(self.seeds, rule) if self.seeds else State(rule=rule, basins=())
        given = (Note(text=one_line(text), quote=_READY, conversation="", date=_LONG_AGO) for text in self.memories)
        return state.replace(notes=list(given))

    def evidence(self, question: Question) -> list[tuple[str, ...]]:
        """For each of the question's facts, its quotes from before the cutoff."""
        known = {c.id for c in self.conversations if question.cutoff is None or c.date <= question.cutoff}
        facts = {fact.id: fact for fact in self.facts}
        return [tuple(e.quote for e in facts[name].evidence if e.conversation in known) for name in question.facts]

    @cached_property
    def timeline(self) -> tuple[Conversation, ...]:
        """The conversations, oldest first."""
        return tuple(sorted((c.plain() for c in self.conversations), key=lambda conversation: conversation.date))

    def concerns(self, conversation: str) -> frozenset[str] | None:
        """The ids of the seeded basins that the author says a conversation is about, if they say."""
        names = next(c.basins for c in self.conversations if c.id == conversation)
        return None if names is None else frozenset(find_basin(seed(self.seeds), name).id for name in names)

    def known_at(self, question: Question) -> int:
        """How many conversations have taken place by the question's cutoff."""
        return sum(question.cutoff is None or c.date <= question.cutoff for c in self.conversations)


class DatasetInfo(Form):
    format: Format = 1
    description: str = ""
    credit: str = ""


def load_dataset(path: Path) -> tuple[DatasetInfo, list[History]]:
    """A folder of histories with an optional card, or the file of one history."""
    if path.is_file() and path.name.lower() == CARD_FILE:
        path = path.parent
    files = [path] if path.is_file() else [f for f in path.iterdir() if f.suffix.lower() in (".yaml", ".yml")]
    card, histories = DatasetInfo(), []
    for file in sorted(file for file in files if not file.name.startswith(".")):
        if file.stem.lower() == Path(CARD_FILE).stem:
            card = read_form(file, DatasetInfo)
        elif file.name.lower() != STUDY_FILE or file == path:
            histories.append(read_form(file, History))
    if not histories:
        raise AttractorError(f"The dataset {path} holds no history: each is a .yaml file in that folder.")
    try:
        require_distinct("history id", (history.id for history in histories))
    except ValueError as error:
        raise AttractorError(f"{path}: {error}") from None
    return card, sorted(histories, key=lambda history: history.id)
