"""ChatGPT and Claude.ai exports: a zip, its unpacked folder, or one of its JSON files."""

import codecs
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import IO, Any

import ijson

from attractor.errors import AttractorError
from attractor.sources.chats import read_chat
from attractor.sources.conversation import Transcript
from attractor.sources.limits import MAX_CONVERSATIONS, MAX_DEPTH, MAX_EXPANSION, MAX_FILE_BYTES, MB, check_size

_PART = re.compile(r"conversations(-\d+)?\.json", re.IGNORECASE)


def read_export(path: Path) -> list[Transcript]:
    """Oldest first. The JSON is streamed, so only what was said is held."""
    found: list[Transcript] = []
    try:
        for name, file in _parts(path):
            for number, chat in enumerate(_items(file, name), 1):
                if len(found) == MAX_CONVERSATIONS:
                    raise AttractorError(f"{path} is over the limit of {MAX_CONVERSATIONS:,} conversations.")
                try:
                    found.append(read_chat(chat))
                except (AttributeError, KeyError, TypeError, ValueError, OverflowError) as error:
                    raise AttractorError(
                        f"{name}: entry {number} is not a dated conversation of a ChatGPT or Claude.ai export."
                    ) from error
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise AttractorError(f"{path} is not a readable zip file: {error}") from error
    return sorted(found, key=lambda transcript: transcript.date)


def _parts(path: Path) -> Iterator[tuple[str, IO[bytes]]]:
    if path.suffix.lower() == ".zip" and path.is_file():
        with zipfile.ZipFile(path) as archive:
            members = [m for m in archive.infolist() if _PART.fullmatch(m.filename.rpartition("/")[2])]
            size = _checked(path, [member.file_size for member in members])
            # A member that holds more than it declares fails when it is read.
            if size > max(50 * MB, MAX_EXPANSION * sum(member.compress_size for member in members)):
                raise AttractorError(f"{path} would expand over {MAX_EXPANSION} times, which no real export does.")
            for member in members:
                with archive.open(member) as file:
                    yield f"{path}/{member.filename}", file
    else:
        paths = sorted(p for p in path.iterdir() if _PART.fullmatch(p.name)) if path.is_dir() else [path]
        _checked(path, [part.stat().st_size for part in paths])
        for part in paths:
            with part.open("rb") as file:
                yield str(part), file


def _checked(path: Path, sizes: list[int]) -> int:
    if not sizes:
        raise AttractorError(f"{path} holds no conversations.json.")
    check_size(f"{path}, unpacked,", sum(sizes), MAX_FILE_BYTES)
    return sum(sizes)


def _items(file: IO[bytes], name: str) -> Iterator[Any]:
    depth, builder = 0, ijson.ObjectBuilder()
    try:
        # Only `read` decodes. Given the whole object, ijson would reach the raw file through `readinto`.
        decoded = SimpleNamespace(read=codecs.EncodedFile(file, "utf-8", "utf-8-sig").read)
        events = ijson.basic_parse(decoded, use_float=True, buf_size=MB)
        if next(events)[0] != "start_array":
            raise AttractorError(f"{name} is not a ChatGPT or Claude.ai export, which is a list of conversations.")
        for event, value in events:
            depth += event.startswith("start_") - event.startswith("end_")
            if depth > MAX_DEPTH:
                raise AttractorError(f"{name} is nested over the limit of {MAX_DEPTH} levels.")
            if depth >= 0:
                builder.event(event, value)
            if depth == 0:
                yield builder.value
                builder = ijson.ObjectBuilder()
    except (ijson.JSONError, UnicodeError) as error:
        raise AttractorError(f"{name} is not complete JSON in UTF-8: {str(error).splitlines()[0]}") from error
