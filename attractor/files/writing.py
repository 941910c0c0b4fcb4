"""Writing a file whole or not at all."""

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import NamedTemporaryFile


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_lines(path: Path, records: Iterable[Mapping[str, object]]) -> None:
    _write(path, (f"{json.dumps(record)}\n".encode() for record in records))


def write_bytes(path: Path, content: bytes) -> None:
    _write(path, [content])


def _write(path: Path, parts: Iterable[bytes]) -> None:
    """Replace the file in one step. Only its owner can read it, since it may hold someone's memory."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", suffix=".tmp", delete=False) as file:
        try:
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
            file.close()
            Path(file.name).replace(path)
        finally:
            Path(file.name).unlink(missing_ok=True)
