"""ChatGPT and Claude.ai exports: a zip, zips within it, a folder of parts, or one JSON file."""

import codecs
import re
import shutil
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace
from typing import IO, Any

import ijson

from attractor.errors import AttractorError
from attractor.sources.chats import LeftOutError, read_chat
from attractor.sources.conversation import Transcript
from attractor.sources.limits import MAX_CONVERSATIONS, MAX_DEPTH, MAX_EXPANSION, MAX_FILE_BYTES, MB, check_size
from attractor.sources.skips import Skips

# A browser adds " (1)" to a second download of one name.
_PART = re.compile(r"conversations(-\d+)?( ?\(\d+\))?\.json|conversations.*\.zip", re.IGNORECASE)
_MAX_ZIP_DEPTH = 3
_MAX_PARTS = 10_000


def export_files(folder: Path) -> list[Path]:
    found = (path for pattern in ("*", "*/*") for path in folder.glob(pattern))
    return sorted(path for path in found if _PART.fullmatch(path.name) and path.is_file())


def read_export(path: Path, skips: Skips) -> list[Transcript]:
    def opened() -> Iterator[tuple[str, IO[bytes], int]]:
        for part in export_files(path) if path.is_dir() else [path]:
            with part.open("rb") as file:
                yield str(part), file, part.stat().st_size

    return export_in(opened(), str(path), skips)


def export_in(files: Iterable[tuple[str, IO[bytes], int]], name: str, skips: Skips) -> list[Transcript]:
    """Oldest first. Each file comes with its name and size. The JSON is streamed, so only what was said is held."""
    found: list[Transcript] = []
    unpacker, entries = _Unpacker(name), 0
    try:
        for part, file in (each for given in files for each in unpacker.json_files(*given)):
            for chat in _items(file, part):
                if (entries := entries + 1) > MAX_CONVERSATIONS:
                    raise AttractorError(f"{name} is over the limit of {MAX_CONVERSATIONS:,} conversations.")
                try:
                    found.append(read_chat(chat))
                except LeftOutError as reason:
                    skips[str(reason)] += 1
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise AttractorError(f"{name} is not a readable zip file: {error}") from error
    if not unpacker.found_json:
        raise AttractorError(
            f"{name} holds no conversations.json. If the export links to parts, such as conversations-000.zip, "
            "save them in one folder and name that."
        )
    return sorted(found, key=lambda transcript: transcript.date)


class _Unpacker:
    """Counts what all parts, at all levels, unpack to, against the bytes that they take on disk."""

    def __init__(self, name: str) -> None:
        self._name, self._packed, self._unpacked, self._parts = name, 0, 0, 0
        self.found_json = False

    def json_files(self, name: str, file: IO[bytes], size: int, depth: int = 0) -> Iterator[tuple[str, IO[bytes]]]:
        if not name.lower().endswith(".zip"):
            self._count(0 if depth else size, 0 if depth else size)
            self.found_json = True
            yield name, file
            return
        if depth == _MAX_ZIP_DEPTH:
            raise AttractorError(f"{self._name} has zips within zips over {_MAX_ZIP_DEPTH} deep.")
        with zipfile.ZipFile(file) as archive:
            members = [m for m in archive.infolist() if _PART.fullmatch(re.split(r"[/\\]", m.filename)[-1])]
            # A member that holds more than it declares fails when it is read.
            packed = 0 if depth else sum(member.compress_size for member in members)
            self._count(min(packed, size), sum(member.file_size for member in members))
            for member in members:
                with archive.open(member) as inner:
                    is_zip = member.filename.lower().endswith(".zip")
                    yield from self.json_files(
                        f"{name}/{member.filename}", _held(inner) if is_zip else inner, member.file_size, depth + 1
                    )

    def _count(self, packed: int, unpacked: int) -> None:
        self._packed, self._unpacked, self._parts = self._packed + packed, self._unpacked + unpacked, self._parts + 1
        check_size(f"{self._name}, unpacked,", self._unpacked, MAX_FILE_BYTES)
        if self._unpacked > max(50 * MB, MAX_EXPANSION * self._packed):
            raise AttractorError(f"{self._name} would expand over {MAX_EXPANSION} times, which no real export does.")
        if self._parts > _MAX_PARTS:
            raise AttractorError(f"{self._name} is over the limit of {_MAX_PARTS:,} parts.")


def _held(file: IO[bytes]) -> IO[bytes]:
    """A zip is read out of order, which inside another zip would mean unpacking it again and again."""
    held = BytesIO()
    shutil.copyfileobj(file, held)
    return held


def _items(file: IO[bytes], name: str) -> Iterator[Any]:
    """The entries of a list, or the one object of a file that holds a single conversation."""
    depth, builder = 0, ijson.ObjectBuilder()
    try:
        # Only `read` decodes. Given the whole object, ijson would reach the raw file through `readinto`.
        decoded = SimpleNamespace(read=codecs.EncodedFile(file, "utf-8", "utf-8-sig").read)
        for number, (event, value) in enumerate(ijson.basic_parse(decoded, use_float=True, buf_size=MB)):
            if number == 0 and event == "start_array":
                continue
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
