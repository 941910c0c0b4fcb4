"""What a grid starts from: conversations, each with a frozen state, and maybe stored summaries of them."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import accumulate
from pathlib import Path

from attractor.analysis.report.stored import READABLE_FORMATS
from attractor.data.cases import Case
from attractor.design.config import GridConfig
from attractor.design.design import Design
from attractor.digest import digest
from attractor.errors import AttractorError
from attractor.memory.state import State
from attractor.pipeline.summary import Summary
from attractor.sources.conversation import Conversation
from attractor.sources.original import parse_run, parse_state_file
from attractor.systems.own.frozen import MemoryKey, check_source, read_memory
from attractor.text.phrases import REDACTED

# A run's `model` is the one that wrote its update.
_UNKNOWN_WRITER = "unrecorded (run log)"


@dataclass(frozen=True)
class Subject:
    """`concerns` is the ids of the basins that the dataset says it is about. `stored` is by writer."""

    history: str
    conversation: Conversation
    state: State
    concerns: frozenset[str] | None
    stored: dict[str, list[Summary]]


def subjects(design: Design, config: GridConfig) -> list[Subject]:
    found = list(_from_dataset(design, config) if config.dataset else _from_run_log(design, config))
    if not found:
        raise AttractorError(f"{design.path} leaves no conversation to run.")
    return found


def _from_dataset(design: Design, config: GridConfig) -> Iterator[Subject]:
    stored = _stored(design.resolve(config.summaries)) if config.stored else None
    for case in design.cases:
        for conversation, state in zip(case.conversations(), _states(design, config, case), strict=False):
            summaries = stored.get((case.history.id, digest(conversation)), {}) if stored else {}
            if stored is not None and not summaries:
                raise AttractorError(
                    f"{config.summaries} has no summary of {case.history.id}/{conversation.id} as the dataset now "
                    "has it. Use 'sample' to keep to the conversations that it covers."
                )
            yield Subject(case.history.id, conversation, state, case.history.concerns(conversation.id), summaries)


def _states(design: Design, config: GridConfig, case: Case) -> list[State]:
    """The state before each conversation: the seeds, or what another study's build had made by then."""
    if config.states is None:
        return [case.history.start(config.rule)] * case.cutoffs[-1]
    path = MemoryKey("", 1, case.history.id).path(design.resolve(config.states))
    memory = read_memory(path)
    check_source(path, memory.snapshots[-1], case.history)
    if len(memory.steps) < case.cutoffs[-1] - 1:
        raise AttractorError(f"{path} covers only {len(memory.steps)} conversations. Lower 'sample.conversations'.")
    start = case.history.start(memory.rule)
    return list(accumulate(memory.steps, lambda state, step: step.applied_to(state), initial=start))


def _stored(source: Path) -> dict[tuple[str, str], dict[str, list[Summary]]]:
    path = source / "summaries.jsonl" if source.is_dir() else source
    found: dict[tuple[str, str], dict[str, list[Summary]]] = defaultdict(lambda: defaultdict(list))
    for number, line in _lines(path):
        try:
            record = json.loads(line)
            if record["format"] not in READABLE_FORMATS:
                raise ValueError
            found[record["history"], record["source"]][record["model"]].append(Summary.model_validate(record))
        except (ValueError, KeyError, TypeError) as error:
            raise AttractorError(
                f"{path}, line {number}: not a study's summary that this version reads. For a runs.jsonl, leave out "
                "'dataset' and name a state.json in 'states'."
            ) from error
    return found


def _from_run_log(design: Design, config: GridConfig) -> list[Subject]:
    """One history. Each conversation has the first summary logged for it, and starts from the one state."""
    path, state_file = design.resolve(config.summaries), design.resolve(config.states or "")
    try:
        state, _ = parse_state_file(state_file.read_bytes())
    except AttractorError as error:
        raise AttractorError(f"{state_file} is not a state.json: {error}") from error
    found: dict[str, Subject] = {}
    for number, line in _lines(path):
        if (run := parse_run(line)) is None:
            raise AttractorError(f"{path}, line {number}: not a run.")
        if run["transcript"] not in found and run["summary"].strip() not in ("", REDACTED):
            summary = Summary(text=run["summary"], vibes=run.get("vibes") or ())
            conversation = Conversation(id=run["transcript"], date=datetime.fromtimestamp(0, UTC), turns=())
            found[conversation.id] = Subject("log", conversation, state, None, {_UNKNOWN_WRITER: [summary]})
    return list(found.values())[: config.sample.conversations]


def _lines(path: Path) -> Iterator[tuple[int, bytes]]:
    with path.open("rb") as file:
        yield from ((number, line) for number, line in enumerate(file, 1) if line.strip())
