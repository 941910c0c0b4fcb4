"""Taking forgotten text out of every table: notes, runs, their inputs, and every map that undo could restore."""

import json
from collections.abc import Collection, Iterator, Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from attractor.digest import digest
from attractor.memory.notes import plain_text
from attractor.memory.state import Note
from attractor.sources.original import Json
from attractor.store import exports, runs, tombstones
from attractor.text.phrases import REDACTED, Redactor, phrase_of

# Where a person's or a model's words stand in our JSON. All other values are structure, and stay.
_SENTENCES = {"label", "description", "summary", "preview", "reason"}
_TERMS = {"keywords", "new_keywords", "remove_keywords", "emerging", "emerging_patterns", "vibes", "patterns"}
_BASIN_IDS = {"id", "from", "to", "connections"}
_TELLING_CHARS = 6


class Scrubbed(NamedTuple):
    notes: list[Note]
    deleted: int
    blanked: int
    maps: int


def every_note(db: Connection) -> list[Note]:
    """Superseded ones too, which undo could bring back."""
    return [Note.model_validate_json(note) for (note,) in db.execute("SELECT note FROM notes")]


def conversation_of(run: runs.Run) -> str:
    """A run of the original tool is known by its transcript alone."""
    return run.conversation or str((run.record or {}).get("transcript", ""))


def scrub(db: Connection, texts: Sequence[str], notes: Sequence[Note], conversations: Collection[str]) -> Scrubbed:
    """`texts` must be buried already."""
    redactor = tombstones.redactor(db)
    gone = [n for n in every_note(db) if n in notes or redactor.finds(n.text, n.quote)]
    db.executemany("DELETE FROM notes WHERE note = ?", [(note.model_dump_json(),) for note in gone])
    sources = {note.conversation for note in (*gone, *notes)}

    logged = list(runs.all_runs(db))
    doomed = [run for run in logged if conversation_of(run) in conversations]
    others = [run for run in logged if conversation_of(run) not in conversations]
    terms = _terms(doomed) - _terms(others) - _held_before(db, doomed)
    mentions = Redactor(filter(None, map(phrase_of, (*terms, *(note.text for note in notes)))))
    for run in doomed:
        runs.rewrite(db, run, None)
    blanked = 0
    for run in others:
        is_source = conversation_of(run) in sources
        line = _line(run, redactor, terms, texts, is_source)
        if line != run.line:
            runs.rewrite(db, run, line)
        inputs = list(_strings(json.loads(runs.provenance(db, run) or "null")))
        if inputs and (is_source or redactor.finds(*inputs) or mentions.finds(*inputs)):
            db.execute("UPDATE runs SET provenance = NULL WHERE id = ?", (run.id,))
            blanked += 1
        else:
            blanked += line != run.line

    maps = 0
    for number, *texts in db.execute("SELECT id, map, history FROM changes").fetchall():
        contents = [json.loads(text) for text in texts]
        if (cleaned := _cleaned(contents, redactor, terms)) != contents:
            values = [json.dumps(content, ensure_ascii=False) for content in cleaned]
            db.execute("UPDATE changes SET map = ?, history = ? WHERE id = ?", (*values, number))
            maps += 1
    for note in every_note(db):
        if note.basin and redactor.finds(note.basin):
            moved = note.replace(basin=_cleaned(note.basin, redactor, (), "id")).model_dump_json()
            db.execute("UPDATE notes SET note = ? WHERE note = ?", (moved, note.model_dump_json()))
    for number, error in db.execute("SELECT id, error FROM jobs WHERE error IS NOT NULL").fetchall():
        db.execute("UPDATE jobs SET error = ? WHERE id = ?", (redactor.redact(error), number))
    exports.mark_state_stale(db)
    return Scrubbed(gone, len(doomed), blanked, maps)


def _line(run: runs.Run, redactor: Redactor, terms: Collection[str], texts: Sequence[str], is_source: bool) -> bytes:
    if run.record is None:
        text = run.line.decode(errors="replace")
        return redactor.redact(text).encode() if redactor.finds(text) else run.line
    record: Json = _cleaned(run.record, redactor, terms)
    if is_source:  # A summary may say the same in other words.
        record |= {"summary": REDACTED, "preview": REDACTED}
    elif any(_ends_inside(str(record.get("preview")), text) for text in texts):
        record["preview"] = REDACTED
    return run.line if record == run.record else runs.render(record)


def _ends_inside(preview: str, text: str) -> bool:
    """Whether the preview was cut off partway through the text."""
    end, start = plain_text(preview), plain_text(text)[: len(preview)]
    return any(end.endswith(start[:length]) for length in range(_TELLING_CHARS, len(start) + 1))


def _held_before(db: Connection, logged: Sequence[runs.Run]) -> set[str]:
    """The keywords on the map before the first of these runs, which are not theirs to take away."""
    first = min((run.change for run in logged if run.change), default=None)
    query = "SELECT map FROM changes WHERE id < ? OR kind = 'seed' ORDER BY id"
    maps = (json.loads(text) for (text,) in db.execute(query, (first,)))
    return {keyword.casefold() for held in maps for basin in held["basins"] for keyword in basin["keywords"]}


def _terms(logged: Sequence[runs.Run]) -> set[str]:
    """The keywords and emerging patterns that these runs put on the map."""
    updates = [run.record["update"] for run in logged if run.record]
    lists = [update.get("emerging_patterns") for update in updates]
    lists += [entry.get("new_keywords") for update in updates for entry in update["basin_updates"]]
    return {term.casefold() for term in _strings(lists)}


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)


def _cleaned(value: Any, redactor: Redactor, terms: Collection[str], key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _cleaned(item, redactor, terms, name) for name, item in value.items()}
    if isinstance(value, list) and key in _TERMS:
        return [v for v in value if not any(s.casefold() in terms or redactor.finds(s) for s in _strings(v))]
    if isinstance(value, list):
        return [_cleaned(item, redactor, terms, key) for item in value]
    if isinstance(value, str) and key in _BASIN_IDS and redactor.finds(value):
        return f"forgotten-{digest(value)[:4]}"
    return redactor.redact(value) if isinstance(value, str) and key in _SENTENCES else value
