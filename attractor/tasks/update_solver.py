"""The solver of an update study's grid: a sample for each conversation × summary × update model × replicate."""

from inspect_ai.model import ModelOutput
from inspect_ai.solver import Generate, Solver, TaskState, solver

from attractor.design.config import GridConfig
from attractor.design.design import load_design
from attractor.tasks.monitor import monitor_for
from attractor.updates.grid import Grid, plan_grid, take_cell

# By folder. The runner reads the results from its grid.
GRIDS: dict[str, Grid] = {}


def grid_for(config: str, folder: str | None) -> Grid:
    if folder in GRIDS:
        return GRIDS[folder]
    design = load_design(config)
    return plan_grid(design, design.of_kind(GridConfig))


@solver
def propose_cell(config: str, folder: str | None = None) -> Solver:
    grid, monitor = grid_for(config, folder), monitor_for(folder)
    cells = {cell.id: cell for cell in grid.cells}

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        cell = cells[str(state.sample_id)]
        with monitor.guard(cell.id, "update"):
            monitor.check("update")
            step = grid.steps[cell.id] = await take_cell(grid, cell, monitor.journal)
            shown = step.update.model_dump_json(by_alias=True) if step.update else "No valid update."
            state.output = ModelOutput.from_content(cell.leg, shown)
        return state

    return solve
