"""A study as groups of histories, each of which a worker can run with nothing but what it is sent."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from inspect_ai.model import Model

from attractor.design.design import Design
from attractor.design.grouping import linked
from attractor.study.folder import Workspace
from attractor.study.workers.settings import Workers
from attractor.systems.own.builds import Builds
from attractor.systems.own.frozen import Frozen, FrozenMemory
from attractor.systems.recalls import Recalls
from attractor.tasks.run import Run

Result = TypeVar("Result")
# It must survive pickling, so it is a module's function or a `partial` of one.
Work = Callable[[Design, Workspace, Recalls], Result]

# Long enough that starting a group hardly counts, and short enough that no worker is left with much to do alone.
_STEPS_IN_A_GROUP, _STEPS_IN_A_GROUP_OF_BATCHES = 1500, 10_000


@dataclass(frozen=True)
class Spread(Generic[Result]):
    """How to spread one study over workers.

    `steps` has the progress bar's count for each history. `stages` has the models that are in use together. `work`
    gives the job for a group's design, and `receive` takes what that job returned.
    """

    title: str
    design: Design
    steps: Mapping[str, int]
    stages: Sequence[Sequence[Model]]
    work: Callable[[Design], Work[Result]]
    receive: Callable[[Result], None]
    run: Run | None = None

    def on(self, workers: Workers, space: Workspace) -> None:
        workers.prepare_environment()
        from attractor.study.workers.dispatch import run_groups

        run_groups(self, workers, space)

    @cached_property
    def _linked(self) -> list[set[str]]:
        return linked(list(self.steps), self.design.partners)

    @property
    def most_groups(self) -> int:
        # A system that mixes people up can be caught only if it holds at least two.
        external = self.run and any(system.external for system in self.run.systems.values())
        sets = len(self._linked)
        return max(1, sets // 2) if external and not self.design.partners else sets

    def groups(self, workers: int) -> list[list[str]]:
        """The histories' ids, dealt in turn to a number of groups that all the workers can share evenly."""
        batches = any(choice.batch for choice in self.design.config.models.choices())
        size = _STEPS_IN_A_GROUP_OF_BATCHES if batches else _STEPS_IN_A_GROUP
        rounds = max(1, math.ceil(sum(self.steps.values()) / (workers * size)))
        groups: list[list[str]] = [[] for _ in range(min(workers * rounds, self.most_groups))]
        for number, names in enumerate(self._linked):
            groups[number % len(groups)] += sorted(names)
        return groups


def design_of(design: Design, names: Sequence[str]) -> Design:
    """With these histories alone."""
    wanted = set(names)
    cases = tuple(case for case in design.cases if case.history.id in wanted)
    partners = {name: design.partners[name] for name in names if design.partners}
    return replace(design, whole=cases, shard=None, partners=partners, cautions=())


class Filled(NamedTuple):
    """What filling a group's memories leaves for the study's folder: new builds, and each job's costs."""

    memories: list[FrozenMemory]
    costs: dict[str, dict[str, Any]]

    @classmethod
    def by(cls, run: Run, known: Frozen) -> "Filled":
        return cls([memory for key, memory in run.builds.memories.items() if key not in known.memories], run.costs)

    def add_to(self, run: Run) -> None:
        run.costs |= self.costs
        for memory in self.memories:
            run.builds.keep(memory)


def workers_run(design: Design, known: Frozen, recalls: Recalls) -> Run:
    """A worker has no study folder to search, so `known` has the group's memories that need no build."""
    run = Run(design, [])
    run.recalls = recalls
    if run.config.memories:
        run.builds = Builds((), 1, known, ())
    run.builds.memories |= known.memories
    return run
