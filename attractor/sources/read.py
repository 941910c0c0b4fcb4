"""From what the user names, or uploads, to conversations."""

import sys
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from attractor.errors import AttractorError, NotFoundError
from attractor.sources.conversation import Transcript
from attractor.sources.exports import export_files, export_in, read_export
from attractor.sources.sessions import read_session, session_files, session_in
from attractor.sources.skips import Skips
from attractor.sources.text import read_text


def read_source(source: str | None, *, session: bool = False, skips: Skips | None = None) -> list[Transcript]:
    """The conversations in which the user said something. With `session`, `source` filters the sessions."""
    skips = Skips() if skips is None else skips
    if session:
        for file in session_files(source or ""):
            skips.clear()
            if found := _spoken([read_session(file, skips)], skips):
                return found
        raise AttractorError(f"No Claude Code session {f'matches {source!r}' if source else 'was found'}.")
    if source is None:
        raise AttractorError("Name a file, - for standard input, or --session.")
    return _some(_read(source, skips), "Standard input" if source == "-" else source, skips)


def read_upload(name: str, content: bytes, skips: Skips) -> list[Transcript]:
    """As `read_source` reads a file of this name, with nothing written to disk."""
    file, now = BytesIO(content), datetime.now(UTC)
    if name.lower().endswith((".zip", ".json")):
        return _some(export_in([(name, file, len(content))], name, skips), name, skips)
    is_session = name.lower().endswith(".jsonl")
    return _some([session_in(file, name, now, skips) if is_session else read_text(file, name, now)], name, skips)


def read_many(source: Path, skips: Skips) -> list[Transcript]:
    """An export, or a folder of sessions and text files. A text file is dated by when it was last changed."""
    files = _files(source)
    if not files or export_files(source):
        return read_source(str(source), skips=skips)
    found = []
    for file in files:
        try:
            (transcript,) = _read(str(file), skips)
        except AttractorError:
            if len(files) == 1:
                raise
            skips["files that are not a conversation in UTF-8"] += 1
            continue
        changed = datetime.fromtimestamp(file.stat().st_mtime, UTC)
        found.append(transcript if transcript.raw is None else transcript.replace(date=changed))
    return _some(found, str(source), skips)


def find_in(folder: Path, name: str) -> Path:
    """The session or text file of that name. The name is only compared, so it can lead nowhere else, nor can a link."""
    named = [file for file in _files(folder) if file.stem == name]
    inside = [file for file in named if file.is_file() and file.resolve().is_relative_to(folder.resolve())]
    if len(inside) != 1:
        raise NotFoundError(f"The source has {'several conversations' if inside else 'no conversation'} of that id.")
    return inside[0]


def _files(folder: Path) -> list[Path]:
    patterns = ("*.[jJ][sS][oO][nN][lL]", "*/*.[jJ][sS][oO][nN][lL]", "*.[tT][xX][tT]")
    return sorted(file for pattern in patterns for file in folder.glob(pattern))


def _read(source: str, skips: Skips) -> list[Transcript]:
    path, now = Path(source), datetime.now(UTC)
    if source == "-":
        return [read_text(sys.stdin.buffer, "Standard input", now)]
    if path.suffix.lower() == ".jsonl":
        return [read_session(path, skips)]
    if path.is_dir() or path.suffix.lower() in (".zip", ".json"):
        return read_export(path, skips)
    with path.open("rb") as file:
        return [read_text(file, source, now)]


def _spoken(transcripts: list[Transcript], skips: Skips) -> list[Transcript]:
    spoken = [transcript for transcript in transcripts if any(turn.role == "user" for turn in transcript.turns)]
    if spoken and len(spoken) < len(transcripts):
        skips["conversations in which the user said nothing"] += len(transcripts) - len(spoken)
    return spoken


def _some(transcripts: list[Transcript], name: str, skips: Skips) -> list[Transcript]:
    if found := _spoken(transcripts, skips):
        return found
    raise AttractorError(f"{name} holds nothing that the user said. {skips.sentence()}".strip())
