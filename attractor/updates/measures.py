"""The records of an `updates` or `noise` study: what each update did, and what it cost."""

import json
from statistics import fmean
from typing import Any

from attractor.analysis.report.stored import FORMAT
from attractor.design.model_choices import labelled
from attractor.digest import digest
from attractor.memory.update import Update
from attractor.models.reply import Reply
from attractor.pipeline.step import Step
from attractor.updates.grid import Cell, Grid


def summary_record(history: str, writer: str, replicate: int, step: Step) -> dict[str, Any]:
    assert step.summary is not None
    return {
        **{"format": FORMAT, "history": history, "model": writer, "replicate": replicate},
        **step.model_dump(mode="json", include={"conversation", "date", "source"}),
        **step.summary.model_dump(mode="json"),
    }


def summary_records(grid: Grid) -> list[dict[str, Any]]:
    found = {}
    for cell in grid.cells:
        if (step := grid.steps.get(cell.id)) and step.summary:
            subject = cell.subject
            record = summary_record(subject.history, cell.writer, cell.summary, step)
            found[subject.history, step.conversation, cell.writer, cell.summary] = record
    return list(found.values())


def update_record(grid: Grid, cell: Cell) -> dict[str, Any]:
    step: Step | None = grid.steps.get(cell.id)
    record: dict[str, Any] = {
        "format": FORMAT,
        "history": cell.subject.history,
        "conversation": cell.subject.conversation.id,
        "writer": cell.writer,
        "fixed": grid.config.summaries != "free",
        "summary": cell.summary,
        "leg": cell.leg,
        "replicate": cell.replicate,
        "status": "no summary" if step else "missing",
        "state_hash": digest(cell.subject.state),
        "replies": [],
    }
    if step is None or step.summary is None:
        return record
    replies = step.exchanges[-1].replies
    return record | {
        "status": replies[-1].status,
        "summary_hash": digest(step.summary),
        "update_hash": step.update and digest(step.update),
        "update": step.update and step.update.model_dump(mode="json", by_alias=True),
        "replies": [reply.model_dump() for reply in replies],
        **_measures(step.update or Update(), cell),  # An update that never parsed is a counted no-op.
        **_costs(replies, grid, cell),
    }


def _measures(update: Update, cell: Cell) -> dict[str, Any]:
    basins = {basin.id: basin for basin in cell.subject.state.basins}
    touched = [entry for entry in update.basin_updates if entry.id in basins and entry.weight_delta]
    deltas = dict.fromkeys(basins, 0.0) | {entry.id: entry.weight_delta for entry in touched}
    links = {frozenset((link.source, link.target)) for link in update.new_connections}
    concerns = cell.subject.concerns
    hits = sum(entry.id in concerns for entry in touched) if concerns else 0
    return {
        "deltas": json.dumps(deltas, ensure_ascii=False),
        "mean_delta": fmean(deltas.values() or [0]),
        "delta_size": fmean(abs(entry.weight_delta) for entry in touched) if touched else None,
        "share_positive": fmean(entry.weight_delta > 0 for entry in touched) if touched else None,
        "share_clamped": fmean(entry.clamped for entry in touched) if touched else None,
        "basins_touched": len(touched),
        "unknown_basins": sum(entry.id not in basins for entry in update.basin_updates),
        "connections": sum(link <= basins.keys() for link in links),
        "emerging_patterns": len(update.emerging_patterns),
        "new_basins": int(update.new_basin is not None),
        "precision": hits / len(touched) if touched and concerns is not None else None,
        "recall": hits / len(concerns) if concerns else None,
    }


def _costs(replies: tuple[Reply, ...], grid: Grid, cell: Cell) -> dict[str, Any]:
    """Of the update stage, retries included."""
    read, written = sum(r.input_tokens for r in replies), sum(r.output_tokens for r in replies)
    timed = [reply.seconds for reply in replies if reply.seconds is not None]
    return {
        "served_by": replies[-1].served_by,
        "calls": len(replies),
        "invalid_replies": sum(reply.status != "ok" for reply in replies),
        "input_tokens": read,
        "output_tokens": written,
        "seconds": sum(timed) if len(timed) == len(replies) else None,
        "cost": labelled(grid.config.models.update)[cell.leg].cost(
            read, written, sum(r.cache_write_tokens for r in replies)
        ),
    }
