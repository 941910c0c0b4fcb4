"""The planned answers: each with its block, its final prompt and its generation settings."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from inspect_ai.model import GenerateConfig

from attractor.context.block import Block
from attractor.digest import derive_seed, digest
from attractor.models.prompts import Prompt, fill_prompt
from attractor.models.schemas import keyword, object_schema, response_schema
from attractor.study.arms import ARM_KINDS, Arm, View
from attractor.study.config import ContextConfig
from attractor.study.data.dataset import History, Question
from attractor.study.design import Design
from attractor.study.leak_sources import LeakSources, leak_sources
from attractor.study.memories import Frozen, MemoryKey, Snapshot
from attractor.study.options import LETTERS

# A choice must never be cut by a limit that was meant for open answers.
_MIN_CHOICE_TOKENS = 512


@dataclass(frozen=True)
class Probe:
    """A question put to one memory: what its requests share. `snapshot` is None if a build failed, and the
    answer is then missing in every arm."""

    memory: MemoryKey
    history: History
    question: Question
    snapshot: Snapshot | None
    sources: LeakSources


@dataclass(frozen=True)
class Request:
    """`outside` is the block's lines, in an arm that can send text from beyond the person's history."""

    probe: Probe
    arm: Arm
    replicate: int
    block: Block
    options: tuple[str, ...]
    prompt: Prompt
    seed: int
    max_tokens: int
    outside: tuple[str, ...] = ()

    @property
    def leak_sources(self) -> tuple[str, ...]:
        return (*self.probe.sources.stated, *self.outside, *self.probe.sources.said)

    @property
    def id(self) -> str:
        memory = self.probe.memory
        return "/".join(filter(None, (memory.variant, memory.history, self.probe.question.id, str(self.replicate))))

    @property
    def name(self) -> str:
        return f"{self.arm.name}/{self.id}"

    def settings(self, embedded: bool) -> GenerateConfig:
        """An embedded reader's choice is its likeliest letter, which takes one pass and no writing."""
        settings = GenerateConfig(seed=self.seed, max_tokens=self.max_tokens)
        if self.options and embedded:
            settings.extra_body = {"letters": LETTERS[: len(self.options)]}
        elif self.options:
            settings.response_schema = response_schema(object_schema(choice=keyword(*LETTERS)), embedded=False)
        return settings

    @property
    def content(self) -> str:
        """All that the reader is sent. Arms that give a question the same block, or none, have it in common."""
        return digest(self.prompt, self.options, self.seed, self.max_tokens)

    def key(self, reader: str) -> str:
        """What a stored answer must match to be reused, given the reader's fingerprint."""
        place = (self.probe.memory.history, self.probe.question.id, self.replicate, self.arm.name)
        return digest(reader, place, self.prompt, self.options, self.seed, self.max_tokens)


def plan_requests(design: Design, config: ContextConfig, arms: Sequence[Arm], frozen: Frozen) -> list[list[Request]]:
    """Each arm's requests, memory by memory, so that calls with the same block follow each other."""
    planned: list[list[Request]] = [[] for _ in arms]
    length = f"Answer in at most {config.answer_words} words." if config.answer_words else ""
    for probe, blocks in _probes(design, config, arms, frozen):
        history, question, build = probe.history, probe.question, probe.memory.build
        # Replicates are numbered on through the builds, so that no two share a seed.
        for replicate in range((build - 1) * config.replicates + 1, build * config.replicates + 1):
            options = _options(history, question, replicate, config.seed) if config.form == "choice" else ()
            listed = "\n".join(f"{letter}. {option}" for letter, option in zip(LETTERS, options, strict=False))
            seed = derive_seed(config.seed, history.id, question.id, replicate)
            limit = max(config.answer_tokens, _MIN_CHOICE_TOKENS if options else 0)
            for requests, arm, block in zip(planned, arms, blocks, strict=True):
                template = "choice" if options else "open"
                prompt = fill_prompt(
                    "attractor.study", template, block=block.text, question=question.text, options=listed, length=length
                )
                outside = tuple(item.text for item in block.items) if ARM_KINDS[arm.kind].outside else ()
                requests.append(Request(probe, arm, replicate, block, options, prompt, seed, limit, outside))
    return planned


def _probes(
    design: Design, config: ContextConfig, arms: Sequence[Arm], frozen: Frozen
) -> Iterator[tuple[Probe, list[Block]]]:
    for build, case in product(range(1, frozen.builds + 1), design.cases):
        history = case.history
        sources = {count: leak_sources(history, count) for count in case.cutoffs}
        for variant, question in product(frozen.variants, case.questions):
            key = MemoryKey(variant, build, history.id)
            snapshot, blocks = _blocks(key, history, question, arms, frozen, design.partners, config.seed)
            yield Probe(key, history, question, snapshot, sources[history.known_at(question)]), blocks


def _blocks(
    key: MemoryKey,
    history: History,
    question: Question,
    arms: Sequence[Arm],
    frozen: Frozen,
    paired: Mapping[str, str],
    seed: int,
) -> tuple[Snapshot | None, list[Block]]:
    memory = frozen.memories.get(key)
    partner = frozen.memories.get(key._replace(history=paired[history.id])) if paired else None
    if memory is None or (paired and partner is None):
        return None, [Block()] * len(arms)
    known = history.known_at(question)
    snapshot = memory.after(known)
    view = View(
        question=question.text,
        state=snapshot.state,
        seeds=history.start(memory.rule).replace(notes=()),
        partner=min(partner.snapshots, key=lambda s: abs(s.conversations - known)).state if partner else None,
        conversations=history.timeline[:known],
        seed=derive_seed(seed, history.id, question.id, key.build),
    )
    quotes = tuple(quote for fact in history.evidence(question) for quote in fact)
    return snapshot, [arm.block(replace(view, evidence=quotes) if arm.kind == "oracle" else view) for arm in arms]


def _options(history: History, question: Question, replicate: int, seed: int) -> tuple[str, ...]:
    """The right option moves one place with each question and each replicate, alike in all arms."""
    if question.answer is None:
        return ()
    options = [question.answer, *sorted(question.distractors, key=lambda text: digest(seed, history.id, text))]
    position = [other.id for other in history.questions if other.answer].index(question.id)
    turn = (derive_seed(seed, history.id) + position + replicate) % len(options)
    return (*options[turn:], *options[:turn])
