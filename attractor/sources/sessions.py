"""Claude Code's session transcripts."""

import json
import os
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from attractor.errors import AttractorError
from attractor.sources.conversation import Role, Transcript, clean_turns
from attractor.sources.limits import MAX_FILE_BYTES, check_size
from attractor.sources.messages import block_text, moment

_NOT_SPEECH = ("isMeta", "isCompactSummary", "isSidechain", "isApiErrorMessage")
# Commands and their output are recorded as the user's words, with no flag.
_COMMAND_TEXT = ("<command-", "<local-command-", "<bash-", "<task-notification>", "[Request interrupted")


def session_files(wanted: str = "") -> list[Path]:
    """Newest first. `wanted` is part of the project folder's name, or the start of a session's id."""
    projects = Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home() / ".claude") / "projects"
    files = [file for file in projects.glob("*/*.jsonl") if file.is_file()]
    matching = [file for file in files if wanted.casefold() in file.parent.name.casefold()]
    matching = matching or [file for file in files if file.stem.startswith(wanted)]
    return sorted(matching, key=lambda file: file.stat().st_mtime, reverse=True)


def read_session(path: Path) -> Transcript:
    check_size(str(path), path.stat().st_size, MAX_FILE_BYTES)
    said: list[tuple[Role, str]] = []
    seen = set()
    date, session = None, None
    for number, record in _records(path):
        try:
            if record.get("type") not in ("user", "assistant") or not _is_speech(record) or record.get("uuid") in seen:
                continue
            seen.add(record.get("uuid") or number)
            text = block_text(record["message"]["content"])
            if record["type"] == "assistant" or not text.lstrip().startswith(_COMMAND_TEXT):
                said.append((record["type"], text))
                date, session = moment(record.get("timestamp")) or date, session or record.get("sessionId")
        except (AttributeError, KeyError, TypeError, ValueError, OverflowError) as error:
            raise AttractorError(f"{path}, line {number}: not a record of a Claude Code session.") from error
    date = date or datetime.fromtimestamp(path.stat().st_mtime, UTC)
    return Transcript(id=str(session or ""), date=date, turns=clean_turns(said))


def _is_speech(record: dict[str, Any]) -> bool:
    return not any(map(record.get, _NOT_SPEECH)) and (record.get("origin") or {}).get("kind") != "hook"


def _records(path: Path) -> Iterator[tuple[int, Any]]:
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            try:
                if line.strip():
                    yield number, json.loads(line)
            except (ValueError, RecursionError) as error:
                # The last line of a live session may be half written.
                if line.endswith(b"\n") or number == 1:
                    raise AttractorError(f"{path}, line {number}: not valid JSON in UTF-8.") from error
