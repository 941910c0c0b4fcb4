"""A study's design: its config, and the histories and questions drawn from its dataset."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from attractor.analysis.arms import OWN
from attractor.analysis.report.stored import Shard
from attractor.data.cases import Case
from attractor.data.dataset import DatasetInfo, History, Question, load_dataset
from attractor.design.arms import Arm, plan_arms
from attractor.design.config import AnyConfig, Config, ContextConfig, DynamicsConfig, as_config
from attractor.design.grouping import pair_up, parse_shard, share
from attractor.design.model_choices import ModelChoice
from attractor.digest import digest
from attractor.errors import AttractorError, suggestion
from attractor.files.bundled import locate
from attractor.files.text import read_utf8
from attractor.files.yamlfile import read_yaml

MAX_ANSWERS = 1_000_000
# With one history, nothing else shows how much a result owes to one build.
_BUILDS_OF_ONE_HISTORY = 3
_DEFAULT_PROMPT = "You are a helpful assistant."

_Drawn = TypeVar("_Drawn", History, Question)
_Kind = TypeVar("_Kind", bound=Config)


@dataclass(frozen=True)
class Design:
    """`whole` is the cases of all shards. `cautions` says who and what was left out, and why. `partners` has
    whose block each history gets under `other-person`. On a cluster's worker, `copies` has where the files are that
    the config names."""

    path: Path
    config: AnyConfig
    info: DatasetInfo
    whole: tuple[Case, ...]
    cautions: tuple[str, ...] = ()
    shard: Shard | None = None
    partners: Mapping[str, str] = field(default_factory=dict)
    copies: Mapping[str, Path] = field(default_factory=dict)

    @cached_property
    def prompts(self) -> dict[str, str]:
        """The study's system prompt under "", and a system's own under its name."""
        config = self.of_kind(ContextConfig)
        paths = {"": config.system_prompt} | {name: system.system_prompt for name, system in config.systems.items()}
        texts = {name: read_utf8(self.resolve(path)).strip() for name, path in paths.items() if path}
        return {"": _DEFAULT_PROMPT} | texts

    @cached_property
    def arms(self) -> list[Arm]:
        """Without their variants."""
        if not isinstance(self.config, ContextConfig):
            return []
        first_with = {text: name for name, text in reversed(self.prompts.items())}
        prompts = {name: first_with[text] for name, text in self.prompts.items()}
        return plan_arms(self.config.arm_names, self.config.budgets, self.config.systems, prompts)

    @property
    def needs_build(self) -> bool:
        """Whether Attractor's own memory has conversations to read."""
        wanted = isinstance(self.config, DynamicsConfig) or any(arm.source == OWN for arm in self.arms)
        return wanted and any(case.cutoffs[-1] for case in self.whole)

    @cached_property
    def borrowers(self) -> dict[str, list[Case]]:
        """By history, the cases that get its block under `other-person`."""
        found: dict[str, list[Case]] = {}
        for case in self.cases if self.partners else ():
            found.setdefault(self.partners[case.history.id], []).append(case)
        return found

    @cached_property
    def cases(self) -> tuple[Case, ...]:
        """Those that this run takes."""
        if self.shard is None:
            return self.whole
        ours = share([case.history.id for case in self.whole], self.partners, self.shard)
        return tuple(case for case in self.whole if case.history.id in ours)

    @property
    def name(self) -> str:
        """A config that lies inside its own dataset, as a drafted one does, is named after that folder."""
        return self.path.parent.name if self.config.dataset == "." else self.path.stem

    def resolve(self, name: str) -> Path:
        """A path in the config."""
        return self.copies.get(name) or self.path.parent / Path(name).expanduser()

    def of_kind(self, kind: type[_Kind]) -> _Kind:
        if not isinstance(self.config, kind):
            raise AttractorError(f"This does not apply to {self.path}, a study of the kind '{self.config.kind}'.")
        return self.config


def load_design(
    given: str | Path | Mapping[str, Any],
    reader: str | None = None,
    shard: str | None = None,
    changes: Mapping[str, str] | None = None,
) -> Design:
    """From a config's path, its bundled name, or its content, whose paths start at the working folder."""
    part = None if shard is None else parse_shard(shard)
    if isinstance(given, Mapping):
        path = Path("study").resolve()
        config = as_config(Path("The config"), json.loads(json.dumps(dict(given), default=os.fspath)))
    else:
        path = locate("config", str(given), Path())
        config = as_config(path, read_yaml(path)).changed(**changes or {})
    if reader is not None:
        config = _with_reader(config, reader)
    if config.dataset is None:
        if part:
            raise AttractorError("A study of a run log has one history, so it cannot be split into shards.")
        return Design(path, config, DatasetInfo(), ())
    info, histories = load_dataset(locate("dataset", config.dataset, path.parent))
    everyone, histories = histories, _sampled(config, histories)
    left_out = 0
    if isinstance(config, ContextConfig):
        choices = any(question.answer for history in histories for question in history.questions)
        if "form" not in config.model_fields_set and not choices:
            config = config.changed(form="open")
        drawn = [_question_case(config, history) for history in histories]
        cases, left_out = [case for case, _ in drawn if case.questions], sum(count for _, count in drawn)
    else:
        lengths = ((history, len(history.conversations[: config.sample.conversations])) for history in histories)
        cases = [Case(history, (), (length,)) for history, length in lengths if length]
        if unseeded := [case.history.id for case in cases if not case.history.seeds]:
            raise AttractorError(
                f"A study of update models compares them on the same seeds, and {unseeded[0]} has none."
            )
    if not cases:
        hint = " Long references, and rubrics with no phrase to check, need a judge." if left_out else ""
        raise AttractorError(f"{path}: the dataset or its 'sample' leaves no question or conversation to use.{hint}")
    cautions = list(_people_left_out(config, everyone, histories, cases))
    if left_out:
        cautions.append(f"{left_out} relevant questions were left out: only a judge can score them.")
    if drafts := sum(question.draft for case in cases for question in case.questions):
        cautions.append(f"{drafts} questions are still drafts, whose kinds and rubrics nobody has checked.")
    if unchecked := sum(question.unchecked for case in cases for question in case.questions):
        cautions.append(f"{unchecked} unrelated questions come from a pool, and were not checked against their person.")
    return _checked(Design(path, config, info, tuple(cases), tuple(cautions), part))


def _people_left_out(
    config: Config, everyone: Sequence[History], sampled: Sequence[History], cases: Sequence[Case]
) -> Iterator[str]:
    drawn, used = {history.id for history in sampled}, {case.history.id for case in cases}
    reasons: dict[str, list[str]] = {}
    for history in everyone:
        if history.id in used:
            continue
        if history.id not in drawn:
            reason = "the config's 'sample' does not take them"
        elif not isinstance(config, ContextConfig):
            reason = "they have no conversations"
        elif not history.questions:
            reason = "they have no questions"
        elif _question_case(config, history)[1]:
            reason = "only a judge can score their questions"
        else:
            reason = "the config's 'sample' leaves them no question"
        reasons.setdefault(reason, []).append(history.id)
    for reason, names in reasons.items():
        listed = ", ".join(names[:3]) + ", …" * (len(names) > 3)
        yield f"{len(names)} of the dataset's {len(everyone)} people were left out, as {reason} ({listed})."


def _checked(design: Design) -> Design:
    path, config, cases = design.path, design.config, design.whole
    if not isinstance(config, ContextConfig):
        return design
    controls = {arm.control for arm in design.arms}
    if "other-person" in controls:
        if len(cases) < 2:
            raise AttractorError(f"{path}: the arm 'other-person' needs at least two histories.")
        design = replace(design, partners=pair_up([case.history for case in cases], config.seed))
    relevant = [question for case in cases for question in case.questions if question.kind == "relevant"]
    if "oracle" in controls and (bare := sum(not question.facts for question in relevant)):
        if bare > len(relevant) / 10:
            raise AttractorError(
                f"{path}: the arm 'oracle' needs 'facts' on the relevant questions, and {bare} have none."
            )
        design = replace(
            design, cautions=(*design.cautions, f"{bare} relevant questions have no facts for oracle to send.")
        )
    if len(cases) == 1 and design.needs_build and config.models.update and "builds" not in config.model_fields_set:
        config = config.changed(builds=_BUILDS_OF_ONE_HISTORY)
    blocks = len(design.arms) * max(1, len(config.variants()))
    answers = sum(len(case.questions) for case in cases) * blocks * config.replicates * config.builds
    if answers > MAX_ANSWERS:
        raise AttractorError(f"{path} plans {answers:,} answers, over the limit of {MAX_ANSWERS:,}.")
    return replace(design, config=config)


def _with_reader(config: AnyConfig, reader: str) -> ContextConfig:
    """Another model takes none of the configured reader's settings, which may not suit it."""
    if not isinstance(config, ContextConfig):
        raise AttractorError(f"--model names a reader, and a study of the kind '{config.kind}' has none.")
    if not reader.strip():
        raise AttractorError("The model's name is empty.")
    choice = ModelChoice(name=reader)
    if choice.name == config.models.reader.name:
        return config
    return config.changed(models=config.models.replace(reader=choice))


def _sampled(config: Config, histories: Sequence[History]) -> list[History]:
    draw = config.sample
    ids = [history.id for history in histories]
    if unknown := set(draw.only) - set(ids):
        raise AttractorError(f"The dataset has no history '{min(unknown)}'. {suggestion(min(unknown), ids)}")
    histories = [h for h in histories if (not draw.only or h.id in draw.only) and draw.split in (None, h.split)]
    if draw.histories and draw.histories > len(histories):
        raise AttractorError(f"'sample' asks for {draw.histories} histories, but there are {len(histories)}.")
    return _drawn(histories, draw.histories, config.seed)


def _can_score(config: ContextConfig, history: History, question: Question) -> bool:
    """False for an open question that needs a judge, where there is none. The two forms are never pooled."""
    open_key = question.rubric or question.reference
    if question.kind == "relevant" and not (question.answer if config.form == "choice" else open_key):
        lacks, other = (
            ("answer and distractors", "open") if config.form == "choice" else ("rubric or reference", "choice")
        )
        raise AttractorError(f"{history.id}/{question.id} has no {lacks}. Add them, or set 'form: {other}'.")
    return config.form == "choice" or not question.needs_judge or config.models.judge is not None


def _question_case(config: ContextConfig, history: History) -> tuple[Case, int]:
    """The case, and how many of the questions that it could have drawn were left out."""
    draw, left_out = config.sample, 0
    early = [q for q in history.questions if draw.conversations is None or history.known_at(q) <= draw.conversations]
    questions: list[Question] = []
    for kind, count in (("relevant", draw.relevant), ("unrelated", draw.unrelated)):
        wanted = [question for question in early if question.kind == kind and count != 0]
        usable = [question for question in wanted if _can_score(config, history, question)]
        questions += _drawn(usable, count, (config.seed, history.id))
        left_out += len(wanted) - len(usable)
    return Case(history, tuple(questions), tuple(sorted(set(map(history.known_at, questions))))), left_out


def _drawn(items: Sequence[_Drawn], count: int | None, seed: object) -> list[_Drawn]:
    """A larger count keeps all that a smaller one drew, so a study can grow without repeating calls."""
    chosen = set(sorted((item.id for item in items), key=lambda name: digest(seed, name))[:count])
    return [item for item in items if item.id in chosen]
