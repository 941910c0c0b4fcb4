"""A `dynamics` study: how weights move over whole histories, read from builds."""

from collections.abc import Iterator
from typing import Any

from attractor.data.cases import Case
from attractor.memory.rules import apply_update
from attractor.memory.state import Rule, State
from attractor.systems.own.frozen import FrozenMemory
from attractor.updates.dynamics import SEED_SHIFT


def weight_rows(memory: FrozenMemory, case: Case, rule: Rule) -> Iterator[dict[str, Any]]:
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
