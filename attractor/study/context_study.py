"""A personalization study: fill each memory, ask the reader with each arm's block, and write it all down."""

import gc
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from attractor.analysis.report.stored import COSTS_FILE, FORMAT
from attractor.design.comparisons import check_comparisons
from attractor.design.config import ContextConfig
from attractor.design.design import Design
from attractor.errors import AttractorError, UnsettledError
from attractor.files.writing import write_lines
from attractor.study.folder import claim, missing_notice, new_run
from attractor.study.manifest import builder_roles, manifest, model_entry
from attractor.study.records import Records
from attractor.study.results import Results, report, write_memories, write_scores
from attractor.study.stages import answer_all, recall_all, try_judge
from attractor.systems import recalls
from attractor.tasks.early_stop import STOPPED
from attractor.tasks.run import Run
from attractor.tasks.samples import Plan


def context_study(design: Design, config: ContextConfig, folder: Path) -> Results:
    calls = _ask_and_write(design, config, folder)
    gc.collect()  # The run's blocks and replies make room for the report.
    return Results(design, folder, report(folder), calls)


def _ask_and_write(design: Design, config: ContextConfig, folder: Path) -> int:
    """Returns the number of the reader's calls."""
    # All that can be wrong with a name, a key or a path shows before the folder is touched.
    reader = config.load(config.models.reader)
    judge = config.load(config.models.judge) if config.models.judge else None
    run = new_run(design, folder)
    check_comparisons(design, config, run.builds.variants)
    with claim(folder, design, run) as space:
        trial = try_judge(judge, config.seed, space) if judge else []
        recall_all(run, space)
        plan = Plan.of(run)
        outcomes = answer_all(run, plan, reader, judge if all(row["passed"] for row in trial) else None, space)
        records = Records(run, plan, outcomes, str(reader))
        answers = list(records)
        if all(answer["error"] for answer in answers) and outcomes:
            failure = UnsettledError if config.gates else AttractorError
            raise failure(f"No question was answered. {next(iter(outcomes.values())).error}")

        frozen = run.builds.frozen(design.cases)
        write_memories(folder, frozen)
        write_lines(folder / "answers.jsonl", answers)
        criteria = ({"format": FORMAT, "id": name, "lines": lines} for lines, name in records.criteria.items())
        write_lines(folder / "criteria.jsonl", criteria)
        write_lines(folder / COSTS_FILE, ({"format": FORMAT, **record} for _, record in sorted(run.costs.items())))
        if run.recalls.used or (folder / recalls.FILE).exists():
            run.recalls.set_aside()
            write_lines(folder / recalls.FILE, run.recalls.used.values())
        models = {"reader": model_entry(reader, answers)} | ({"judge": model_entry(judge, [])} if judge else {})
        if run.builder and any(system.uses_builder for system in run.systems.values()):
            models["builder"] = model_entry(run.builder, [])
        described = manifest(
            design,
            frozen,
            roles={role: entry["name"] for role, entry in models.items()} | builder_roles(frozen),
            models=models,
            systems={name: system.identity for (name, _), system in run.systems.items() if system.identity},
            judge=trial,
            cautions=design.cautions,
            failures=[*_missing(answers), *_notices(run, config)],
        )
        write_scores(folder, described, answers)
        return len({answer["key"] for answer in answers})


def _missing(answers: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    """One line for an early stop, and one for each system whose answers lack something else."""
    errors: dict[str, list[str]] = {}
    for answer in (answer for answer in answers if answer["error"]):
        of_system = answer["system"] if answer["block_tokens"] is None else ""
        errors.setdefault(STOPPED if answer["error"].startswith(STOPPED) else of_system, []).append(answer["error"])
    yield from dict.fromkeys(errors.pop(STOPPED, ()))
    for reasons in errors.values():
        yield from missing_notice("answers", reasons)


def _notices(run: Run, config: ContextConfig) -> Iterator[str]:
    for (name, _), system in run.systems.items():
        jobs = [record for record in run.costs.values() if record["system"] == name]
        if any(job["reused"] for job in jobs):
            yield (
                f"{name}'s blocks were reused from an earlier run. A change to a service or to an imported module "
                "cannot be seen from here: after one, give the system a new 'version'."
            )
        if any("alone" in job for job in jobs):
            yield f"{name} failed until the earlier people's memories were closed, so a mix-up could go unseen."
        if unclosed := [job["unclosed"] for job in jobs if "unclosed" in job]:
            yield f"{len(unclosed)} test users of {name} may be left in its store: {unclosed[0]}"
        if system.external and config.spend_limit is not None and any(job["cost"] is None for job in jobs):
            yield f"'spend_limit' does not cover what {name} spends on models of its own."
