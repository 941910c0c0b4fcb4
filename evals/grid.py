"""Propose updates for many conversations: each summary by each leg, several times over."""

from inspect_ai import Task, task

from attractor.study.config import GridConfig
from attractor.study.design import load_design
from attractor.study.grid import Grid, plan_grid, update_cell


@task
def grid(config: str = "updates") -> Task:
    """Run the grid of an `updates` or `noise` config, on the models that it names. A path must be absolute."""
    design = load_design(config)
    return wire(plan_grid(design, design.of_kind(GridConfig)))


def wire(planned: Grid) -> Task:
    return Task(
        name="grid", dataset=planned.samples(), solver=update_cell(planned), model=next(iter(planned.legs.values()))
    )
