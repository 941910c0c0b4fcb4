"""The planned answers, and each as a sample that carries all that its solvers and scorers need."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Any

from inspect_ai.dataset import Sample

from attractor.analysis.arms import OWN
from attractor.data.cases import Case
from attractor.data.dataset import History, Question
from attractor.design.arms import Arm
from attractor.design.config import ContextConfig
from attractor.digest import derive_seed, digest
from attractor.models.prompts import fill_text
from attractor.tasks.leak_sources import LeakSources, leak_sources
from attractor.tasks.options import LETTERS
from attractor.tasks.run import Given, Run

# A choice must never be cut by a limit that was meant for open answers.
_MIN_CHOICE_TOKENS = 512
# A part is long enough that its connections seldom wait for its last replies.
_ANSWERS_IN_A_PART, _PART_PER_CONNECTION = 1500, 50
# These send only what the person's own history holds.
_OWN_TEXT_ONLY = ("", OWN, "transcript", "retrieval")


@dataclass(frozen=True)
class Asking:
    """One replicate of a question, as all arms put it."""

    case: Case
    question: Question
    build: int
    replicate: int
    options: tuple[str, ...]
    text: str
    seed: int
    max_tokens: int
    sources: LeakSources | None


@dataclass(frozen=True, slots=True)
class PlannedAnswer:
    arm: Arm
    asking: Asking
    given: Given

    @property
    def id(self) -> str:
        asking = self.asking
        return "/".join(
            filter(None, (self.arm.variant, asking.case.history.id, asking.question.id, str(asking.replicate)))
        )

    @property
    def place(self) -> tuple[str, str, int, str]:
        return self.asking.case.history.id, self.asking.question.id, self.asking.replicate, self.arm.plain_name

    @property
    def external(self) -> tuple[str, ...]:
        """The block's lines, where they may come from beyond the person's history and so count as leaks too."""
        can_differ = self.arm.source not in _OWN_TEXT_ONLY or self.arm.control == "other-person"
        return tuple(item.text for item in self.given.block.items) if can_differ and self.asking.sources else ()


class Plan:
    """A run's answers, once its blocks are recalled."""

    def __init__(self, run: Run) -> None:
        self._run, self._config = run, run.design.of_kind(ContextConfig)

    @classmethod
    def of(cls, run: Run) -> "Plan":
        """One for all the run's tasks."""
        run.plan = run.plan or cls(run)
        return run.plan

    @cached_property
    def _askings(self) -> list[list[Asking]]:
        """Memory by memory, so that calls with the same block follow each other."""
        config, grouped = self._config, []
        length = f"Answer in at most {config.answer_words} words." if config.answer_words else ""
        for build, case in product(range(1, self._run.builds.count + 1), self._run.design.cases):
            history, askings = case.history, []
            cutoffs = {history.known_at(question) for question in case.questions if question.kind == "unrelated"}
            sources = {count: leak_sources(history, count) for count in cutoffs}
            # Replicates are numbered on through the builds, so that no two share a seed.
            replicates = range((build - 1) * config.replicates + 1, build * config.replicates + 1)
            for question, replicate in product(case.questions, replicates):
                options = _options(history, question, replicate, config.seed) if config.form == "choice" else ()
                listed = "\n".join(f"{letter}. {option}" for letter, option in zip(LETTERS, options, strict=False))
                date = f"(Today is {question.cutoff:%A}, {question.cutoff:%Y-%m-%d}.)" if question.cutoff else ""
                parts = {"date": date, "question": question.text, "options": listed, "length": length}
                text = fill_text("attractor.tasks", "choice" if options else "open", **parts)
                seed = derive_seed(config.seed, history.id, question.id, replicate)
                limit = max(config.answer_tokens, _MIN_CHOICE_TOKENS if options else 0)
                known = sources[history.known_at(question)] if question.kind == "unrelated" else None
                askings.append(Asking(case, question, build, replicate, options, text, seed, limit, known))
            grouped.append(askings)
        return grouped

    @cached_property
    def parts(self) -> list[list[list[Asking]]]:
        """The people in groups, to be asked one group after another: Inspect holds a task's samples until it ends."""
        config, groups = self._config, self._askings
        if not config.models.reader.embedded:
            # One shuffled order of people for all arms, so that an outage takes whole questions, from anywhere.
            groups = sorted(groups, key=lambda askings: digest(askings[0].case.history.id))
        if any(choice.batch for choice in config.models.choices()):
            return [groups]
        parts: list[list[list[Asking]]] = []
        room, each = 0, len(self._run.design.arms) * len(self._run.builds.variants)
        for askings in groups:
            if len(askings) * each > room:
                parts.append([])
                room = max(_ANSWERS_IN_A_PART, _PART_PER_CONNECTION * config.connections)
            parts[-1].append(askings)
            room -= len(askings) * each
        return parts

    def answers(self, arm: Arm, part: int | None = None) -> Iterator[PlannedAnswer]:
        """Of all the arm's variants. Parts count from 1."""
        variants = [replace(arm, variant=variant) for variant in self._run.builds.variants]
        for askings, each in product(self.parts[part - 1] if part else self._askings, variants):
            yield from (self._planned(each, asking) for asking in askings)

    def _planned(self, arm: Arm, asking: Asking) -> PlannedAnswer:
        return PlannedAnswer(arm, asking, self._run.given(arm, asking.build, asking.case, asking.question))

    def samples(self, arm: Arm, part: int | None = None) -> list[Sample]:
        """An answer whose block could not be had is not asked."""
        return [self._sample(answer) for answer in self.answers(arm, part) if not answer.given.error]

    def _sample(self, answer: PlannedAnswer) -> Sample:
        asking, question = answer.asking, answer.asking.question
        metadata: dict[str, Any] = {
            "kind": question.kind,
            "block": answer.given.block.text,
            "question": question.text,
            "place": answer.place,
            "seed": asking.seed,
            "max_tokens": asking.max_tokens,
        }
        target = ""
        if asking.options:
            metadata["options"], target = asking.options, question.answer or ""
        elif question.rubric:
            metadata["rubric"], target = question.rubric.model_dump(mode="json"), question.rubric.criterion
        elif asking.sources:
            # Under one key, which Inspect leaves out of a log's summaries. It would shorten each plain text instead.
            metadata["sources"] = {
                "stated": asking.sources.stated_text,
                "said": asking.sources.said_text,
                "external": "\n".join(answer.external),
                "others": self._external_of_others(answer),
            }
        else:
            target = question.reference or ""
        return Sample(id=answer.id, input=asking.text, target=target, metadata=metadata)

    def _external_of_others(self, answer: PlannedAnswer) -> dict[str, str]:
        """For `none`: the external text of each arm that it is paired with, to measure chance matches against."""
        others: dict[str, str] = {}
        for arm in self._run.design.arms if answer.arm.control == "none" else ():
            if arm.source and arm.prompt == answer.arm.prompt:
                lines = self._planned(replace(arm, variant=answer.arm.variant), answer.asking).external
                others |= {arm.plain_name: "\n".join(lines)} if lines else {}
        return others


def _options(history: History, question: Question, replicate: int, seed: int) -> tuple[str, ...]:
    """The right option moves one place with each question and each replicate, alike in all arms."""
    if question.answer is None:
        return ()
    options = [question.answer, *sorted(question.distractors, key=lambda text: digest(seed, history.id, text))]
    position = [other.id for other in history.questions if other.answer].index(question.id)
    turn = (derive_seed(seed, history.id) + position + replicate) % len(options)
    return (*options[turn:], *options[:turn])
