"""A study's design: its config, and the histories and questions drawn from its dataset."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from attractor.digest import digest
from attractor.errors import AttractorError, suggestion
from attractor.files.yamlfile import read_form
from attractor.study.bundled import locate
from attractor.study.config import Config, ModelChoice
from attractor.study.dataset import Card, History, Question, load_dataset

MAX_ANSWERS = 1_000_000

_Drawn = TypeVar("_Drawn", History, Question)


@dataclass(frozen=True)
class Case:
    """A history, and the questions of it that this study asks."""

    history: History
    questions: tuple[Question, ...]

    def cutoffs(self) -> list[int]:
        """After how many conversations a memory must be frozen."""
        return sorted({self.history.known_at(question) for question in self.questions})


@dataclass(frozen=True)
class Design:
    path: Path
    config: Config
    card: Card
    cases: tuple[Case, ...]

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def answers(self) -> int:
        questions = sum(len(case.questions) for case in self.cases)
        return questions * len(self.config.planned_arms()) * self.config.replicates


def load_design(config: str | Path, reader: str | None = None) -> Design:
    """`reader` replaces the config's, with none of its settings: they may not suit another model."""
    path = locate("config", str(config), Path())
    settings = read_form(path, Config)
    if reader is not None:
        if not reader.strip():
            raise AttractorError("The model's name is empty.")
        choice = ModelChoice(name=reader)
        if choice.name != settings.models.reader.name:
            models = settings.models.replace(reader=choice)
            settings = Config.model_validate({**settings.model_dump(exclude_unset=True), "models": models})
    card, histories = load_dataset(locate("dataset", settings.dataset, path.parent))
    design = Design(path, settings, card, tuple(_cases(settings, histories)))
    if not design.cases:
        raise AttractorError(f"{path}: 'sample' leaves no question to ask.")
    if design.answers > MAX_ANSWERS:
        raise AttractorError(f"{path} plans {design.answers:,} answers, over the limit of {MAX_ANSWERS:,}.")
    return design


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
        if questions:
            cases.append(Case(history, tuple(questions)))
    return cases


def _drawn(items: Sequence[_Drawn], count: int | None, seed: object) -> list[_Drawn]:
    """A larger count keeps all that a smaller one drew, so a study can grow without repeating calls."""
    chosen = set(sorted((item.id for item in items), key=lambda name: digest(seed, name))[:count])
    return [item for item in items if item.id in chosen]
