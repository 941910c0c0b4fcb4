"""Files of JSON lines that grow as a study runs, and that a kill may cut anywhere."""

import json
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Append:
    """Adds a record to a file in `folder`, if there is one. Only its owner can read it."""

    folder: Path | None

    def __call__(self, name: str, record: Mapping[str, object]) -> None:
        if self.folder is None:
            return
        self.folder.mkdir(parents=True, exist_ok=True)
        with open(self.folder / name, "a", encoding="utf-8", opener=_private) as file:
            # The line break comes first, to end any line that a kill left half written.
            file.write("\n" + json.dumps(record))


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def appended_records(path: Path, version: int | None = None) -> Iterator[dict[str, Any]]:
    """The whole ones, and only those whose `format` is `version` if one is given."""
    if not path.is_file():
        return
    with path.open("rb") as file:
        for line in file:
            try:
                record = json.loads(line)
            except ValueError:
                continue
            if isinstance(record, dict) and version in (None, record.get("format")):
                yield record
