"""Claude Code's session transcripts. A transcript is a tree of records, of which the user kept one branch."""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Any

from attractor.errors import AttractorError
from attractor.sources.conversation import Role, Transcript, clean_turns, without_injected
from attractor.sources.limits import MAX_FILE_BYTES, check_size
from attractor.sources.messages import block_text, block_texts, keyword, moment
from attractor.sources.skips import Skips

_NOT_SPEECH = ("isMeta", "isCompactSummary", "isApiErrorMessage")
# Commands and their output are recorded as the user's words, with no flag.
_COMMAND_TEXT = (
    "<local-command-",
    "<bash-",
    "<task-notification>",
    "<user-prompt-submit-hook>",
    "[Request interrupted",
)
_ARGUMENTS = re.compile(r"<command-args>(.*)</command-args>", re.DOTALL)
_DAMAGED = "damaged lines of a transcript"


@dataclass(frozen=True)
class _Record:
    """`parent` is a position among the records. `reply` is the id that the blocks of one reply share."""

    parent: int | None
    role: Role | None
    text: str
    date: datetime | None
    reply: str | None
    is_queued: bool


def session_files(wanted: str = "") -> list[Path]:
    """Newest first. `wanted` is part of the project folder's name, or the start of a session's id."""
    files = [file for file in (claude_folder() / "projects").glob("*/*.jsonl") if file.is_file()]
    matching = [file for file in files if _as_folder(wanted) in _as_folder(file.parent.name)]
    matching = matching or [file for file in files if file.stem.startswith(wanted.lower())]
    return sorted(matching, key=lambda file: file.stat().st_mtime, reverse=True)


def claude_folder() -> Path:
    return Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home() / ".claude")


def _as_folder(name: str) -> str:
    """As Claude Code writes a project's path."""
    return re.sub(r"[^a-z0-9]", "-", name.rstrip("/\\").lower())


def read_session(path: Path, skips: Skips | None = None) -> Transcript:
    check_size(str(path), path.stat().st_size, MAX_FILE_BYTES)
    with path.open("rb") as file:
        changed = datetime.fromtimestamp(path.stat().st_mtime, UTC)
        return session_in(file, str(path), changed, Skips() if skips is None else skips)


def session_in(file: IO[bytes], name: str, undated: datetime, skips: Skips) -> Transcript:
    records: list[_Record] = []
    positions: dict[str, int] = {}
    session = ""
    for line in _lines(file, name, skips):
        try:
            if line.get("isSidechain") or line.get("uuid") in positions:
                continue
            line["type"] = keyword(line.get("type"))
            if "message" in line and line["type"] not in ("user", "assistant"):
                skips["messages of an unknown type"] += 1
            if "uuid" in line or line.get("type") in ("user", "assistant", "attachment"):
                records.append(_record(line, positions, len(records)))
                session = session or str(line.get("sessionId") or "")
            if line.get("uuid"):
                positions[line["uuid"]] = len(records) - 1
        except (AttributeError, KeyError, TypeError, ValueError, OverflowError):
            skips[_DAMAGED] += 1
    kept = _kept(records)
    said, date = [], undated
    for position, record in enumerate(records):
        if record.role and record.text.strip() and position in kept:
            said.append((record.role, record.text))
            date = record.date or date
        elif record.role == "user" and record.text.strip():
            skips["prompts that were taken back"] += 1
    return Transcript(id=session, date=date, turns=clean_turns(said))


def _record(line: dict[str, Any], positions: dict[str, int], position: int) -> _Record:
    before = position - 1 if position else None
    # A record whose parent was on a damaged line, or that follows a compaction, goes on from the one before it.
    parent = positions.get(line.get("parentUuid") or line.get("logicalParentUuid") or "", before)
    if line.get("type") == "user" and line.get("parentUuid", "") is None and not line.get("isCompactSummary"):
        parent = None  # The user went back to the very start.
    attachment = line.get("attachment") or {}
    is_queued = attachment.get("type") == "queued_command" and attachment.get("commandMode") == "prompt"
    role: Role | None = None
    text, reply = "", None
    if not any(line.get(flag) or attachment.get(flag) for flag in _NOT_SPEECH):
        if line.get("type") == "assistant":
            role, reply = "assistant", line["message"].get("id")
            text = block_text(line["message"]["content"])
        elif (is_queued or line.get("type") == "user") and _is_human(line) and _is_human(attachment):
            role, text = "user", _typed(attachment["prompt"] if is_queued else line["message"]["content"])
    return _Record(parent, role, text, moment(line.get("timestamp")), reply, is_queued)


def _is_human(line: dict[str, Any]) -> bool:
    return (line.get("origin") or {}).get("kind") in (None, "human", "user")


def _typed(content: Any) -> str:
    """Of a slash command, only what the user typed after it."""
    parts = []
    for text in (without_injected(block).strip() for block in block_texts(content)):
        if text.startswith("<command-"):
            parts += _ARGUMENTS.findall(text)
        elif not text.startswith(_COMMAND_TEXT):
            parts.append(text)
    return "\n\n".join(filter(None, parts))


def _kept(records: list[_Record]) -> set[int]:
    """The branch that ends in the last thing said, with what hangs off it but was not taken back."""
    spoken = (i for i in reversed(range(len(records))) if records[i].text.strip() and not records[i].is_queued)
    kept, position = set(), next(spoken, None)
    last = -1 if position is None else position
    while position is not None:
        kept.add(position)
        position = records[position].parent
    replies = {records[i].reply for i in kept} - {None}
    for position, record in enumerate(records):
        follows = (record.is_queued or position > last) and (record.parent is None or record.parent in kept)
        if follows or record.reply in replies:
            kept.add(position)
    return kept


def _lines(file: IO[bytes], name: str, skips: Skips) -> Iterator[Any]:
    read = damaged = 0
    for line in (line for part in file for line in part.splitlines(keepends=True)):
        try:
            if line.strip():
                yield json.loads(line)
                read += 1
        except (ValueError, RecursionError):
            # The last line of a live session may be half written.
            damaged += line.endswith((b"\n", b"\r")) or not read
    if damaged and not read:
        raise AttractorError(f"{name} is no Claude Code session: none of its lines is JSON in UTF-8.")
    if damaged:
        skips[_DAMAGED] += damaged
