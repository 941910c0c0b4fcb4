"""Running the studies of update models: a grid of updates, or the weights over whole builds."""

from functools import partial
from pathlib import Path
from typing import Any

from attractor.design.config import DynamicsConfig, GridConfig
from attractor.design.design import Design
from attractor.errors import AttractorError
from attractor.files.writing import write_lines
from attractor.models.transport import transport_notes
from attractor.pipeline.step import Step
from attractor.study.execution import execute
from attractor.study.folder import Workspace, claim, new_run, opened
from attractor.study.manifest import builder_roles, manifest, model_entry
from attractor.study.results import Results, report, write_memories, write_scores
from attractor.study.stages import recall_all, require_a_memory
from attractor.study.workers.groups import Filled, Spread, Work, workers_run
from attractor.study.workers.settings import Workers
from attractor.systems.own.frozen import Frozen
from attractor.systems.recalls import Recalls
from attractor.tasks import registry
from attractor.tasks.run import Run
from attractor.tasks.update_solver import GRIDS
from attractor.updates.grid import Cell, Grid, plan_grid
from attractor.updates.measures import summary_records, update_record
from attractor.updates.weights import weight_rows


def _fill_grid(grid: Grid, space: Workspace) -> None:
    GRIDS[space.name] = grid
    try:
        with space.progress("Updating", len(grid.cells)) as advance:
            task = registry.updates(space.config, space.name)
            execute([task], grid.models, space.folder, space.monitor, finished=lambda sample: advance())
    finally:
        del GRIDS[space.name]


def _fill_group(cells: list[Cell], design: Design, space: Workspace, recalls: Recalls) -> dict[str, Step]:
    grid = Grid.loaded(design.of_kind(GridConfig), cells)
    with opened(space):
        _fill_grid(grid, space)
    return grid.steps


def _spread_grid(design: Design, grid: Grid) -> Spread[dict[str, Step]]:
    cells: dict[str, list[Cell]] = {}
    for cell in grid.cells:
        cells.setdefault(cell.subject.history, []).append(cell)

    def work(group: Design) -> Work[dict[str, Step]]:
        # A study of a run log has no cases, and so is one group.
        return partial(_fill_group, [cell for case in group.cases for cell in cells[case.history.id]] or grid.cells)

    steps = {history: len(some) for history, some in cells.items()}
    return Spread("Updating", design, steps, [grid.models], work, grid.steps.update)


def grid_study(design: Design, config: GridConfig, folder: Path, workers: Workers | None) -> Results:
    grid = plan_grid(design, config)
    with claim(folder, design) as space:
        if workers:
            _spread_grid(design, grid).on(workers, space)
        else:
            _fill_grid(grid, space)
        records = [update_record(grid, cell) for cell in grid.cells]
        if not any(record["replies"] for record in records):
            reason = next(iter(space.monitor.failures.values()), "No summary was valid.")
            raise AttractorError(f"No leg was reached. {reason}")

        write_lines(folder / "summaries.jsonl", summary_records(grid))
        write_lines(folder / "updates.jsonl", records)
        replies = {
            leg: [r for record in records if record["leg"] == leg for r in record["replies"]] for leg in grid.legs
        }
        versions = (reply["cli_version"] for some in replies.values() for reply in some)
        models = {f"update {leg}": model_entry(model, replies[leg]) for leg, model in grid.legs.items()}
        models |= {f"summary {writer}": model_entry(model, []) for writer, model in grid.writers.items()}
        writers = [str(model) for model in grid.writers.values()] or list(dict.fromkeys(c.writer for c in grid.cells))
        described = manifest(
            design,
            None,
            roles={"update": ", ".join(dict.fromkeys(map(str, grid.legs.values()))), "summary": ", ".join(writers)},
            models=models,
            cautions=[*design.cautions, *transport_notes([str(model) for model in grid.legs.values()], versions)],
            failures=space.missing("updates"),
        )
        write_scores(folder, described, records)
    return Results(design, folder, report(folder))


def _build_group(known: Frozen, design: Design, space: Workspace, recalls: Recalls) -> Filled:
    run = workers_run(design, known, recalls)
    with opened(space, run):
        recall_all(run, space)
    return Filled.by(run, known)


def _spread_builds(run: Run) -> Spread[Filled]:
    def work(group: Design) -> Work[Filled]:
        return partial(_build_group, run.builds.known(group.cases))

    steps = {case.history.id: run.conversations_to_add(case) for case in run.design.cases}
    return Spread(
        "Building memories", run.design, steps, [run.builds.models], work, lambda filled: filled.add_to(run), run
    )


def dynamics_study(design: Design, config: DynamicsConfig, folder: Path, workers: Workers | None) -> Results:
    run, cases = new_run(design, folder), {case.history.id: case for case in design.cases}
    with claim(folder, design, run) as space:
        if workers:
            _spread_builds(run).on(workers, space)
        else:
            recall_all(run, space)
        require_a_memory(run)
        frozen = run.builds.frozen(design.cases)
        write_memories(folder, frozen)
        rows: list[dict[str, Any]] = []
        for memory in frozen.memories.values():
            for rule in dict.fromkeys((memory.rule, *config.reapply)):
                rows += weight_rows(memory, cases[memory.history], rule)
        notes = {"cautions": design.cautions, "failures": space.missing("builds")}
        described = manifest(design, frozen, roles=builder_roles(frozen), models={}, **notes)
        write_scores(folder, described, rows)
    return Results(design, folder, report(folder))
