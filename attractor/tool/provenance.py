"""What a run keeps: its line of the original log, and all that a replay needs."""

from sqlite3 import Connection
from typing import Any

from inspect_ai.model import Model

from attractor.memory.record import Record
from attractor.memory.state import State
from attractor.memory.wording import one_line
from attractor.pipeline.proposal import update_request
from attractor.pipeline.stage import Exchange, Request
from attractor.pipeline.step import Step
from attractor.pipeline.summary import Summary
from attractor.sources.conversation import text_hash
from attractor.sources.original import engine_and_model, stamp, update_json
from attractor.store import runs
from attractor.tool.sending import Sendable

_PREVIEW_CHARS = 120


class Provenance(Record):
    """`start` is the map that the update model saw; the notes that it saw are in `request`.

    The conversation itself is not kept, so it is the update stage that can be replayed.
    """

    start: State
    summary: Summary
    request: Request
    scope: tuple[Any, ...]
    summary_model: str
    update_model: str
    settings: dict[str, Any]
    exchanges: tuple[Exchange, ...]


def provenance_of(
    start: State, step: Step, scope: tuple[Any, ...], summarizer: Model | str, updater: Model
) -> Provenance:
    assert step.summary is not None
    return Provenance(
        start=start.replace(notes=()),
        summary=step.summary,
        request=update_request(start, step.summary),
        scope=scope,
        summary_model=str(summarizer),
        update_model=str(updater),
        settings=updater.config.model_dump(exclude_none=True),
        exchanges=step.exchanges,
    )


def log_run(
    db: Connection, sent: Sendable, step: Step, provenance: Provenance, before: State, after: State, change: int | None
) -> int:
    """Only a run with an update is logged: people's scripts expect one on every line."""
    assert step.update is not None
    text = sent.text
    record = {
        "ts": stamp(step.date),
        **engine_and_model(provenance.update_model),
        "transcript": text_hash(text),
        "transcriptChars": len(text),
        "preview": one_line(text[: 20 * _PREVIEW_CHARS])[:_PREVIEW_CHARS],
        "summary": provenance.summary.text,
        "vibes": provenance.summary.vibes,
        "update": update_json(step.update),
        "entropyBefore": before.entropy,
        "entropyAfter": after.entropy,
        "trajectoryAfter": after.trajectory,
        "applied": change is not None,
    }
    return runs.add(db, runs.render(record), sent.part, change, provenance.model_dump_json())
