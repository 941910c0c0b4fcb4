"""A `dynamics` study: how weights move over whole histories, read from builds."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from attractor.analysis.dynamics import DYNAMICS_COLUMNS, SEED_SHIFT, dynamics_reading, dynamics_sheet, dynamics_table
from attractor.analysis.sheets import builds_sheet
from attractor.memory.rules import apply_update
from attractor.memory.state import Rule, State
from attractor.study.config import DynamicsConfig
from attractor.study.design import Case, Design
from attractor.study.folder import claim
from attractor.study.freezing import MemorySource
from attractor.study.memories import Memory
from attractor.study.records import build_cautions, builds_table
from attractor.study.results import Results, write_memories, write_results, write_scores


def dynamics_study(design: Design, config: DynamicsConfig, folder: Path) -> Results:
    source, cases = MemorySource(design, config), {case.history.id: case for case in design.cases}
    with claim(folder, config) as space:
        frozen = source.frozen(space)
        write_memories(folder, frozen)
        rows = (
            row
            for memory in frozen.memories.values()
            for rule in dict.fromkeys((memory.rule, *config.reapply))
            for row in _weights(memory, cases[memory.history], rule)
        )
        tables = {
            "dynamics": dynamics_table(write_scores(folder, rows, DYNAMICS_COLUMNS)),
            "builds": builds_table(frozen),
        }
        lines = [*dynamics_reading(tables["dynamics"]), *build_cautions(tables["builds"])]
        if space.failures:
            first = next(iter(space.failures.values()))
            lines.append(f"{len(space.failures)} builds are missing; run the study again to finish them. {first}")
        sheets = [dynamics_sheet(tables["dynamics"]), builds_sheet(tables["builds"])]
        title = f"{design.name}: memories built by {frozen.built_by()}"
        return write_results(Results(design, folder, title, tables, sheets, lines), {}, frozen)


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
