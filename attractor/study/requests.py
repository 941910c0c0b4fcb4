"""The planned answers: each with its block, its final prompt and its generation settings."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from inspect_ai.model import GenerateConfig

from attractor.context.block import Block
from attractor.digest import derive_seed, digest
from attractor.models.calls import object_schema, response_schema
from attractor.models.prompts import Prompt, fill_prompt
from attractor.study.arms import Arm
from attractor.study.config import ContextConfig
from attractor.study.dataset import History, Question
from attractor.study.design import Design
from attractor.study.memories import Frozen, MemoryKey, Snapshot

# A choice must never be cut by a limit that was meant for open answers.
_MIN_CHOICE_TOKENS = 512


@dataclass(frozen=True)
class Request:
    """`snapshot` is None when the history's build failed. The answer is then missing, in every arm."""

    memory: MemoryKey
    question: Question
    arm: str
    replicate: int
    snapshot: Snapshot | None
    block: Block
    options: tuple[str, ...]
    prompt: Prompt
    seed: int
    max_tokens: int

    @property
    def id(self) -> str:
        return "/".join(filter(None, (self.memory.variant, self.memory.history, self.question.id, str(self.replicate))))

    @property
    def name(self) -> str:
        return f"{self.arm}/{self.id}"

    def settings(self) -> GenerateConfig:
        schema = object_schema(choice={"type": "string", "enum": list(self.options)})
        return GenerateConfig(
            seed=self.seed,
            max_tokens=self.max_tokens,
            response_schema=response_schema(schema) if self.options else None,
        )

    def key(self, reader: str) -> str:
        """What a stored answer must match to be reused, given the reader's fingerprint."""
        return digest(
            reader,
            self.memory.history,
            self.question.id,
            self.replicate,
            self.arm,
            self.prompt,
            self.options,
            self.seed,
            self.max_tokens,
        )


def plan_requests(design: Design, config: ContextConfig, arm: Arm, frozen: Frozen) -> Iterator[Request]:
    """Memory by memory, so that calls with the same block follow each other. Replicates are numbered on
    through the builds, so that no two share a seed."""
    for variant, build, case in product(frozen.variants, range(1, frozen.builds + 1), design.cases):
        history, key = case.history, MemoryKey(variant, build, case.history.id)
        memory = frozen.memories.get(key)
        for question in case.questions:
            snapshot = memory.after(history.known_at(question)) if memory else None
            block = arm.block(snapshot.state, question.text) if snapshot else Block()
            for replicate in range((build - 1) * config.replicates + 1, build * config.replicates + 1):
                options = _options(history, question, replicate, config.seed)
                yield Request(
                    memory=key,
                    question=question,
                    arm=arm.name,
                    replicate=replicate,
                    snapshot=snapshot,
                    block=block,
                    options=options,
                    prompt=fill_prompt(
                        "attractor.study",
                        "choice" if options else "open",
                        block=block.text,
                        question=question.text,
                        options="\n".join(f"- {option}" for option in options),
                    ),
                    seed=derive_seed(config.seed, history.id, question.id, replicate),
                    max_tokens=max(config.answer_tokens, _MIN_CHOICE_TOKENS if options else 0),
                )


def _options(history: History, question: Question, replicate: int, seed: int) -> tuple[str, ...]:
    """The right option moves one place with each question and each replicate, alike in all arms."""
    if question.answer is None:
        return ()
    options = [question.answer, *sorted(question.distractors, key=lambda text: digest(seed, history.id, text))]
    position = [other.id for other in history.questions if other.answer].index(question.id)
    turn = (derive_seed(seed, history.id) + position + replicate) % len(options)
    return (*options[turn:], *options[:turn])
