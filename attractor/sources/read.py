"""From what the user names to conversations."""

import sys
from datetime import UTC, datetime
from pathlib import Path

from attractor.errors import AttractorError, NotFoundError
from attractor.sources.conversation import Transcript
from attractor.sources.exports import read_export
from attractor.sources.sessions import read_session, session_files
from attractor.sources.text import read_text


def read_source(source: str | None, *, session: bool = False) -> list[Transcript]:
    """The conversations in which the user said something. With `session`, `source` filters the sessions."""
    if session:
        for file in session_files(source or ""):
            if found := _spoken([read_session(file)]):
                return found
        raise AttractorError(f"No Claude Code session {f'matches {source!r}' if source else 'was found'}.")
    if source is None:
        raise AttractorError("Name a file, - for standard input, or --session.")
    if found := _spoken(_read(source)):
        return found
    raise AttractorError(f"{'Standard input' if source == '-' else source} holds nothing that the user said.")


def read_many(source: Path) -> list[Transcript]:
    """An export, or a folder of sessions and text files. A text file is dated by when it was last changed."""
    files = _files(source)
    if not files or any(source.glob("conversations*.json")):
        return read_source(str(source))
    found = []
    for file in files:
        (transcript,) = _read(str(file))
        changed = datetime.fromtimestamp(file.stat().st_mtime, UTC)
        found.append(transcript if transcript.raw is None else transcript.replace(date=changed))
    return _spoken(found) or read_source(str(files[0]))


def find_in(folder: Path, name: str) -> Path:
    """The session or text file of that name. The name is only compared, so it can lead nowhere else, nor can a link."""
    named = [file for file in _files(folder) if file.stem == name]
    inside = [file for file in named if file.is_file() and file.resolve().is_relative_to(folder.resolve())]
    if len(inside) != 1:
        raise NotFoundError(f"The source has {'several conversations' if inside else 'no conversation'} of that id.")
    return inside[0]


def _files(folder: Path) -> list[Path]:
    return sorted(file for pattern in ("*.jsonl", "*/*.jsonl", "*.txt") for file in folder.glob(pattern))


def _read(source: str) -> list[Transcript]:
    path, now = Path(source), datetime.now(UTC)
    if source == "-":
        return [read_text(sys.stdin.buffer, "Standard input", now)]
    if path.suffix.lower() == ".jsonl":
        return [read_session(path)]
    if path.is_dir() or path.suffix.lower() in (".zip", ".json"):
        return read_export(path)
    with path.open("rb") as file:
        return [read_text(file, source, now)]


def _spoken(transcripts: list[Transcript]) -> list[Transcript]:
    return [transcript for transcript in transcripts if any(turn.role == "user" for turn in transcript.turns)]
