"""A study's design: its config, and the histories and questions drawn from its dataset."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from attractor.digest import digest
from attractor.errors import AttractorError, suggestion
from attractor.sources.conversation import Conversation
from attractor.study.bundled import locate
from attractor.study.choices import ModelChoice
from attractor.study.config import AnyConfig, Config, ContextConfig, read_config
from attractor.study.dataset import Card, History, Question, load_dataset

MAX_ANSWERS = 1_000_000

_Drawn = TypeVar("_Drawn", History, Question)
_Kind = TypeVar("_Kind", bound=Config)


@dataclass(frozen=True)
class Case:
    """A history, the questions that this study asks of it, and after how many conversations it is frozen."""

    history: History
    questions: tuple[Question, ...]
    cutoffs: tuple[int, ...]

    def conversations(self) -> list[Conversation]:
        return self.history.timeline()[: self.cutoffs[-1]]


@dataclass(frozen=True)
class Design:
    path: Path
    config: AnyConfig
    card: Card
    cases: tuple[Case, ...]

    @property
    def name(self) -> str:
        return self.path.stem

    def beside(self, name: str) -> Path:
        """A path in the config."""
        return self.path.parent / Path(name).expanduser()

    def of_kind(self, kind: type[_Kind]) -> _Kind:
        if not isinstance(self.config, kind):
            raise AttractorError(f"This does not apply to {self.path}, a study of the kind '{self.config.kind}'.")
        return self.config


def load_design(name: str | Path, reader: str | None = None) -> Design:
    path = locate("config", str(name), Path())
    config = read_config(path)
    if reader is not None:
        config = _with_reader(config, reader)
    if config.dataset is None:
        return Design(path, config, Card(), ())
    card, histories = load_dataset(locate("dataset", config.dataset, path.parent))
    cases = tuple(_cases(config, histories))
    if not cases:
        raise AttractorError(f"{path}: the dataset or its 'sample' leaves no question or conversation to use.")
    if isinstance(config, ContextConfig):
        repeats = config.replicates * config.builds * max(1, len(config.variants()))
        answers = sum(len(case.questions) for case in cases) * len(config.planned_arms()) * repeats
        if answers > MAX_ANSWERS:
            raise AttractorError(f"{path} plans {answers:,} answers, over the limit of {MAX_ANSWERS:,}.")
    return Design(path, config, card, cases)


def _with_reader(config: AnyConfig, reader: str) -> ContextConfig:
    """Another model takes none of the configured reader's settings, which may not suit it."""
    if not isinstance(config, ContextConfig):
        raise AttractorError(f"--model names a reader, and a study of the kind '{config.kind}' has none.")
    if not reader.strip():
        raise AttractorError("The model's name is empty.")
    choice = ModelChoice(name=reader)
    if choice.name == config.models.reader.name:
        return config
    given = {key: getattr(config, key) for key in config.model_fields_set}
    return ContextConfig.model_validate(given | {"models": config.models.replace(reader=choice)})


def _cases(config: Config, histories: Sequence[History]) -> list[Case]:
    draw = config.sample
    ids = [history.id for history in histories]
    if unknown := set(draw.only) - set(ids):
        raise AttractorError(f"The dataset has no history '{min(unknown)}'. {suggestion(min(unknown), ids)}")
    histories = [history for history in histories if not draw.only or history.id in draw.only]
    if draw.histories and draw.histories > len(histories):
        raise AttractorError(f"'sample' asks for {draw.histories} histories, but there are {len(histories)}.")
    cases = []
    for history in _drawn(histories, draw.histories, config.seed):
        early = [
            q for q in history.questions if draw.conversations is None or history.known_at(q) <= draw.conversations
        ]
        questions = [
            question
            for kind, count in (("relevant", draw.relevant), ("unrelated", draw.unrelated))
            for question in _drawn([q for q in early if q.kind == kind], count, (config.seed, history.id))
        ]
        if not isinstance(config, ContextConfig):
            if length := len(history.conversations[: draw.conversations]):
                cases.append(Case(history, (), (length,)))
        elif questions:
            cases.append(Case(history, tuple(questions), tuple(sorted(set(map(history.known_at, questions))))))
    return cases


def _drawn(items: Sequence[_Drawn], count: int | None, seed: object) -> list[_Drawn]:
    """A larger count keeps all that a smaller one drew, so a study can grow without repeating calls."""
    chosen = set(sorted((item.id for item in items), key=lambda name: digest(seed, name))[:count])
    return [item for item in items if item.id in chosen]
