"""The update stage: a model proposes how the map should change, and where the new notes belong."""

from collections.abc import Sequence
from typing import Any

from attractor.memory.state import KEYWORD_CHARS, LABEL_CHARS, MAX_KEYWORDS, SENTENCE_CHARS, Basin, Note, State
from attractor.memory.update import Update, parse_update
from attractor.memory.wording import inert
from attractor.models.prompts import Prompt
from attractor.models.schemas import array, object_schema, one_of, text
from attractor.pipeline.revisions import rivals_of
from attractor.pipeline.stage import Caller, Exchange, Request, prompt
from attractor.pipeline.summary import Summary

# Notes past this number are kept unfiled, so that a long conversation cannot overflow the prompt.
_MAX_NOTES_FILED = 20


def update_request(state: State, summary: Summary) -> Request:
    """A function of these two alone, so that all models given one summary get the same bytes."""
    notes = summary.notes[:_MAX_NOTES_FILED]
    rivals = [[rival.note for rival in some] for some in rivals_of(notes, state.notes)]
    return Request(stage="update", prompt=_prompt(state, summary, notes, rivals), shape=_schema(state, rivals))


async def propose_update(state: State, summary: Summary, caller: Caller) -> tuple[Update | None, Exchange]:
    update, exchange = await caller.ask(update_request(state, summary), parse_update)
    return update and _with_exact_ids(update, state), exchange


def _with_exact_ids(update: Update, state: State) -> Update:
    """A remote model is not held to the basins' ids, and may write one in another letter case, or its label."""
    ids = {basin.label.casefold(): basin.id for basin in state.basins}
    ids |= {basin.id.casefold(): basin.id for basin in state.basins}

    def exact(name: str) -> str:
        return ids.get(name.strip().casefold(), name)

    return update.replace(
        basin_updates=[entry.replace(id=exact(entry.id)) for entry in update.basin_updates],
        new_connections=[c.replace(source=exact(c.source), target=exact(c.target)) for c in update.new_connections],
        filings=[filing.replace(basin=filing.basin and exact(filing.basin)) for filing in update.filings],
    )


def _prompt(state: State, summary: Summary, notes: Sequence[Note], rivals: Sequence[list[Note]]) -> Prompt:
    note_lines = []
    for number, (note, some) in enumerate(zip(notes, rivals, strict=True), 1):
        note_lines.append(f"{number}. {inert(note.text)}")
        note_lines.extend(f"   earlier note {rival.id}: {inert(rival.text)}" for rival in some)
    return prompt(
        "update",
        basins="\n".join(map(_basin_line, state.basins)),
        patterns="; ".join(f"{inert(p.text, SENTENCE_CHARS)} ({p.count})" for p in state.patterns) or "none",
        summary=inert(summary.text),
        vibes=inert(", ".join(summary.vibes)) or "none",
        notes="\n".join(note_lines) or "none",
    )


def _basin_line(basin: Basin) -> str:
    keywords = ", ".join(inert(keyword, KEYWORD_CHARS) for keyword in basin.keywords[-MAX_KEYWORDS:])
    parts = [
        f"- {inert(basin.id, LABEL_CHARS)} ({basin.weight:.2f}) {inert(basin.label, LABEL_CHARS)}",
        inert(basin.description, SENTENCE_CHARS),
        keywords and f"keywords: {keywords}",
        basin.connections and f"connected to: {inert(', '.join(basin.connections))}",
    ]
    return " | ".join(part for part in parts if part)


def _schema(state: State, rivals: Sequence[list[Note]]) -> dict[str, Any]:
    ids = [basin.id for basin in state.basins]
    basin = one_of(ids) if ids else text(LABEL_CHARS)
    keywords = array(text(30), 3)
    earlier = list(dict.fromkeys(rival.id for some in rivals for rival in some))
    filing = object_schema(
        note=one_of(range(1, max(1, len(rivals)) + 1)),
        basin=array(basin, 1),
        replaces=array(one_of(earlier), 1) if earlier else array(text(1), 0),
    )
    entry = object_schema(id=basin, weight_delta={"type": "number"}, new_keywords=keywords, remove_keywords=keywords)
    return object_schema(
        basin_updates=array(entry, min(len(ids), 6)),
        filings=array(filing, len(rivals), least=len(rivals)),
        new_connections=array(object_schema(**{"from": basin, "to": basin, "reason": text(100)}), 2),
        emerging_patterns=array(text(80), 3),
        new_basin=array(object_schema(label=text(40), description=text(120), keywords=keywords), 1),
        phase_shift={"type": "boolean"},
    )
