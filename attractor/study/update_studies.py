"""Running the studies of update models: a grid of updates, or the weights over whole builds."""

from pathlib import Path
from typing import Any

from attractor.design.config import DynamicsConfig, GridConfig
from attractor.design.design import Design
from attractor.errors import AttractorError
from attractor.files.writing import write_lines
from attractor.models.transport import transport_notes
from attractor.progress import progress
from attractor.study.execution import execute
from attractor.study.folder import claim, new_run
from attractor.study.manifest import builder_roles, manifest, model_entry
from attractor.study.results import Results, report, write_memories, write_scores
from attractor.study.stages import recall_all
from attractor.tasks import registry
from attractor.tasks.update_solver import GRIDS
from attractor.updates.grid import plan_grid
from attractor.updates.measures import summary_records, update_record
from attractor.updates.weights import weight_rows


def grid_study(design: Design, config: GridConfig, folder: Path) -> Results:
    grid = plan_grid(design, config)
    with claim(folder, design) as space:
        GRIDS[space.name] = grid
        try:
            with progress("Updating", len(grid.cells)) as advance:
                task, used = registry.updates(space.config, space.name), [*grid.legs.values(), *grid.writers.values()]
                execute([task], used, folder, space.monitor, finished=lambda sample: advance())
        finally:
            del GRIDS[space.name]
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


def dynamics_study(design: Design, config: DynamicsConfig, folder: Path) -> Results:
    run, cases = new_run(design, folder), {case.history.id: case for case in design.cases}
    with claim(folder, design, run) as space:
        recall_all(run, space)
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
