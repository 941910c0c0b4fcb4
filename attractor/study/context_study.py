"""A personalization study: fill each memory, ask the reader with each arm's block, and write it all down."""

import gc
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple

from inspect_ai.model import Model

from attractor.analysis.report.stored import COSTS_FILE, FORMAT
from attractor.design.comparisons import check_comparisons
from attractor.design.config import ContextConfig
from attractor.design.design import Design
from attractor.errors import AttractorError, UnsettledError
from attractor.files.writing import write_lines
from attractor.study.answers import Answers
from attractor.study.folder import Workspace, claim, missing_notice, new_run, opened
from attractor.study.manifest import builder_roles, manifest, model_entry
from attractor.study.records import Records, Row
from attractor.study.results import Results, report, write_memories, write_scores
from attractor.study.stages import adopt_stored_answers, answer_all, recall_all, require_a_memory, try_judge
from attractor.study.workers.groups import Filled, Spread, Work, workers_run
from attractor.study.workers.settings import Workers
from attractor.systems import recalls
from attractor.systems.own.frozen import Frozen
from attractor.tasks.early_stop import STOPPED
from attractor.tasks.run import Run
from attractor.tasks.samples import Plan


class _Answered(NamedTuple):
    """What a worker sends back for a group."""

    rows: list[Row]
    criteria: dict[tuple[str, ...], str]
    filled: Filled


def context_study(design: Design, config: ContextConfig, folder: Path, workers: Workers | None) -> Results:
    calls = _ask_and_write(design, config, folder, workers)
    gc.collect()  # The run's blocks and replies make room for the report.
    return Results(design, folder, report(folder), calls)


def _answer(run: Run, reader: Model, judge: Model | None, space: Workspace) -> Records:
    plan = Plan.of(run)
    return Records(run, plan, answer_all(run, plan, reader, judge, space), str(reader))


def _answer_group(
    known: Frozen,
    identities: dict[str, str],
    judged: bool,
    design: Design,
    space: Workspace,
    frozen_recalls: recalls.Recalls,
) -> _Answered:
    config, run = design.of_kind(ContextConfig), workers_run(design, known, frozen_recalls)
    if others := [name for name, identity in run.identities.items() if identity != identities[name]]:
        raise AttractorError(f"A worker has another version of the system '{others[0]}' than the study began with.")
    judge = config.load(config.models.judge) if judged and config.models.judge else None
    with opened(space, run):
        recall_all(run, space)
        records = _answer(run, config.load(config.models.reader), judge, space)
        return _Answered(list(records), records.criteria, Filled.by(run, known))


def _spread(run: Run, reader: Model, judge: Model | None, answers: Answers) -> Spread[_Answered]:
    design, builds = run.design, run.builds
    each = len(design.arms) * len(builds.variants) * builds.count * design.of_kind(ContextConfig).replicates
    steps = {case.history.id: run.conversations_to_add(case) + each * len(case.questions) for case in design.cases}
    stages = [[reader, *filter(None, [judge])], builds.models]
    if run.builder and any(system.uses_builder for system in run.systems.values()):
        stages.append([run.builder])

    def work(group: Design) -> Work[_Answered]:
        return partial(_answer_group, builds.known(group.cases), run.identities, judge is not None)

    def receive(answered: _Answered) -> None:
        answers.add(answered.rows, answered.criteria)
        answered.filled.add_to(run)

    return Spread("Filling and answering" if run.sources else "Answering", design, steps, stages, work, receive, run)


def _ask_and_write(design: Design, config: ContextConfig, folder: Path, workers: Workers | None) -> int:
    """Returns the number of the reader's calls."""
    # All that can be wrong with a name, a key or a path shows before the folder is touched.
    reader = config.load(config.models.reader)
    judge = config.load(config.models.judge) if config.models.judge else None
    run = new_run(design, folder)
    check_comparisons(design, config, run.builds.variants)
    with claim(folder, design, run) as space, TemporaryFile(dir=folder / "cache") as scratch:
        trial = try_judge(judge, config.seed, space) if judge else []
        trusted = judge if all(row["passed"] for row in trial) else None
        adopt_stored_answers(space)
        answers = Answers(run, scratch)
        if workers:
            _spread(run, reader, trusted, answers).on(workers, space)
            require_a_memory(run)
        else:
            recall_all(run, space)
            require_a_memory(run)
            records = _answer(run, reader, trusted, space)
            answers.add(records, records.criteria)
        if all(answer["error"] for answer in answers) and (asked := next((a for a in answers if a["key"]), None)):
            failure = UnsettledError if config.gates else AttractorError
            raise failure(f"No question was answered. {asked['error']}")

        frozen = run.builds.frozen(design.cases)
        write_memories(folder, frozen)
        write_lines(folder / "answers.jsonl", answers)
        criteria = ({"format": FORMAT, "id": name, "lines": lines} for name, lines in answers.criteria().items())
        write_lines(folder / "criteria.jsonl", criteria)
        write_lines(folder / COSTS_FILE, ({"format": FORMAT, **record} for _, record in sorted(run.costs.items())))
        if run.recalls.used or (folder / recalls.FILE).exists():
            run.recalls.set_aside()
            write_lines(folder / recalls.FILE, (record for _, record in sorted(run.recalls.used.items())))
        models = {"reader": model_entry(reader, answers)} | ({"judge": model_entry(judge, [])} if judge else {})
        if run.builder and any(system.uses_builder for system in run.systems.values()):
            models["builder"] = model_entry(run.builder, [])
        described = manifest(
            design,
            frozen,
            roles={role: entry["name"] for role, entry in models.items()} | builder_roles(frozen),
            models=models,
            systems=run.identities,
            judge=trial,
            cautions=design.cautions,
            failures=[*_missing(answers), *_notices(run, config)],
        )
        write_scores(folder, described, answers)
        return len({answer["key"] for answer in answers})


def _missing(answers: Iterable[Mapping[str, Any]]) -> Iterator[str]:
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
