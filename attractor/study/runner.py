"""Running a study: build or reuse the memories, ask what has no stored answer, and write the results.

Work is matched to stored results by a hash of its final inputs, never by a count or a task's name.
"""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import pandas as pd
from inspect_ai.model import Model

from attractor.digest import digest
from attractor.errors import AttractorError
from attractor.models.names import fingerprint, is_embedded
from attractor.progress import progress
from attractor.study.answering import Answers
from attractor.study.build import Builds, builders, method_hash, recipe
from attractor.study.design import Design, load_design
from attractor.study.execution import execute, wiring
from attractor.study.folder import FORMAT, claim, default_folder
from attractor.study.journal import Journal
from attractor.study.memories import Memory, memory_path, read_memory, reuse_memory, write_memory
from attractor.study.records import answer_record
from attractor.study.requests import Request, plan_requests
from attractor.study.results import Results, write_results
from attractor.study.watch import Watch
from attractor.text.embeddings import similarities
from attractor.text.tokens import count_tokens


def run_study(
    config: str | os.PathLike[str], *, out: str | os.PathLike[str] | None = None, model: str | None = None
) -> dict[str, pd.DataFrame]:
    """Run a study, or resume it, and return its tables: `arms`, `differences`, `statuses` and `builds`.

    `config` is a YAML file or a bundled name, `out` the study's folder, and `model` another reader.
    """
    return conduct(Path(config), None if out is None else Path(out), model).tables


def conduct(config: Path, out: Path | None, model: str | None) -> Results:
    design = load_design(config, model)
    settings = design.config
    folder = (out or default_folder(design.name, model and settings.models.reader.name)).expanduser()
    # Whatever can be wrong with a name, a key or the network shows before the first call is paid for.
    reader = settings.load(settings.models.reader)
    count_tokens("ready")
    similarities("ready", ["ready"])
    if settings.memories is None:
        models, memories = builders(settings), {}
    else:
        source = design.path.parent / Path(settings.memories).expanduser()
        models, memories = {}, {case.history.id: reuse_memory(source, case) for case in design.cases}
    failures: dict[str, str] = {}
    with claim(folder):
        if models:
            memories = _build(design, models, folder, failures)
        answers = _answer(design, reader, memories, folder, failures)
        return write_results(folder, design, reader, memories, answers)


def _build(design: Design, models: Mapping[str, Model], folder: Path, failures: dict[str, str]) -> dict[str, Memory]:
    method = method_hash(design.config, models)
    memories = {}

    def cached(wanted: str) -> Path:
        return folder / "cache" / "memories" / f"{wanted}.json"

    def keep(memory: Memory) -> None:
        write_memory(cached(memory.recipe), memory)
        memories[memory.history] = memory

    for case in design.cases:
        # The config's default folder is searched too, so that another reader gets the same memories.
        wanted = recipe(method, case)
        studies = (folder, default_folder(design.name))
        if found := _frozen([cached(wanted), *(memory_path(study, case.history.id) for study in studies)], wanted):
            memories[found.history] = found
    if cases := [case for case in design.cases if case.history.id not in memories]:
        with progress("Building memories", sum(case.cutoffs()[-1] for case in cases)) as advance:
            watch = Watch(advance, failures)
            task = wiring("build")(Builds(design.config, cases, keep, watch, cached=True), models)
            execute([task], list(models.values()), folder, watch)
    if not memories:
        raise AttractorError(f"No memory could be built. {next(iter(failures.values()))}")
    return {case.history.id: memories[case.history.id] for case in design.cases if case.history.id in memories}


def _frozen(paths: Iterable[Path], wanted: str) -> Memory | None:
    for path in paths:
        with suppress(AttractorError):
            if (memory := read_memory(path)).recipe == wanted:
                return memory
    return None


def _answer(
    design: Design, reader: Model, memories: Mapping[str, Memory], folder: Path, failures: dict[str, str]
) -> list[dict[str, Any]]:
    journal, identity = Journal(folder), fingerprint(reader)
    arms = [list(plan_requests(design, arm, memories)) for arm in design.config.planned_arms()]
    unasked = [[r for r in requests if r.snapshot and r.key(identity) not in journal.replies] for requests in arms]
    if any(unasked):
        _ask(list(filter(None, unasked)), reader, journal, folder, failures)
    records = []
    for request in (request for requests in arms for request in requests):
        key = request.key(identity)
        reply = journal.replies.get(key) if request.snapshot else None
        error = None if reply else failures.get(request.history) or failures[f"{request.arm}/{request.id}"]
        records.append(
            {"format": FORMAT, "key": key, "model": str(reader), **answer_record(request, reply), "error": error}
        )
    if all(record["error"] for record in records):
        raise AttractorError(f"No question was answered. {records[0]['error']}")
    return records


def _ask(
    arms: Sequence[list[Request]], reader: Model, journal: Journal, folder: Path, failures: dict[str, str]
) -> None:
    identity, wire = fingerprint(reader), wiring("answer")
    if not is_embedded(reader):
        # One shuffled order for all arms, so that an outage takes whole questions, from anywhere.
        arms = [sorted(requests, key=lambda request: digest(request.seed)) for requests in arms]
    with progress("Answering", sum(map(len, arms))) as advance:
        watch = Watch(advance, failures)
        tasks = [
            wire(Answers(requests, lambda request, reply: journal.add(request.key(identity), reply), watch))
            for requests in arms
        ]
        execute(tasks, [reader], folder, watch)
