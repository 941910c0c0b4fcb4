"""A `dynamics` study: how weights move over whole histories, read from builds."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from attractor.analysis.dynamics import SEED_SHIFT
from attractor.memory.rules import apply_update
from attractor.memory.state import Rule, State
from attractor.study.config import DynamicsConfig
from attractor.study.design import Case, Design
from attractor.study.folder import claim
from attractor.study.freezing import MemorySource
from attractor.study.manifest import builder_roles, manifest
from attractor.study.memories import Memory
from attractor.study.results import Results, write_memories, write_results


def dynamics_study(design: Design, config: DynamicsConfig, folder: Path) -> Results:
    source, cases = MemorySource(design, config), {case.history.id: case for case in design.cases}
    with claim(folder, design) as space:
        frozen = source.frozen(space)
        write_memories(folder, frozen)
        rows = (
            row
            for memory in frozen.memories.values()
            for rule in dict.fromkeys((memory.rule, *config.reapply))
            for row in _weights(memory, cases[memory.history], rule)
        )
        described = manifest(
            design,
            frozen,
            roles=builder_roles(frozen),
            models={},
            cautions=design.cautions,
            failures=space.missing("builds"),
        )
        return Results(design, folder, write_results(folder, described, rows))


def _weights(memory: Memory, case: Case, rule: Rule) -> Iterator[dict[str, Any]]:
    """The recorded updates under this rule, from its seeds and from heavier ones. No model is called."""
    state = case.history.start(rule)
    seeded = {basin.id for basin in state.basins}
    shifted = state.replace(basins=[basin.replace(weight=basin.weight + SEED_SHIFT) for basin in state.basins])

    def rows(number: int, state: State, shifted: State) -> Iterator[dict[str, Any]]:
        for basin, twin in zip(state.basins, shifted.basins, strict=True):
            yield {
                **{"leg": memory.leg, "rule": rule, "proposed_under": memory.rule},
                **{"history": memory.history, "build": memory.build, "update": number, "basin": basin.id},
                **{"weight": basin.weight, "seed_gap": twin.weight - basin.weight if basin.id in seeded else None},
            }

    yield from rows(0, state, shifted)
    for number, step in enumerate(memory.steps[: case.cutoffs[-1]], 1):
        if step.update:
            state, shifted = apply_update(state, step.update), apply_update(shifted, step.update)
        yield from rows(number, state, shifted)
