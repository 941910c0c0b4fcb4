"""What external systems recalled, kept as it comes, so that a rerun or another reader need not call them."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

FILE = "recalls.jsonl"
_FORMAT = 1


class Recalls:
    """Records by key. Those of all the folders are read, and the cache of the first of `folders` gets new ones."""

    def __init__(self, folders: Sequence[Path], reused: Path | None) -> None:
        paths = [
            path for folder in filter(None, (*folders, reused)) for path in (folder / "cache" / FILE, folder / FILE)
        ]
        self._path = paths[0] if folders else None
        self._records: dict[str, dict[str, Any]] = {}
        self._only_in_folder: set[str] = set()
        self.used: dict[str, dict[str, Any]] = {}
        for path in (path for path in reversed(paths) if path.is_file()):
            with path.open("rb") as file:
                for line in file:
                    with suppress(ValueError, KeyError, TypeError):  # Half written, and so recalled again.
                        if (record := json.loads(line))["format"] == _FORMAT:
                            self._records[record["key"]] = record
                            if path == self._path:
                                self._only_in_folder.discard(record["key"])
                            elif path == paths[1]:
                                self._only_in_folder.add(record["key"])

    def get(self, key: str) -> dict[str, Any] | None:
        if key in self._records:
            self.used[key] = self._records[key]
        return self._records.get(key)

    def add(self, key: str, **content: object) -> None:
        self.used[key] = self._records[key] = {"format": _FORMAT, "key": key, **content}
        self._append(self._records[key])

    def set_aside(self) -> None:
        """Call before the folder's file is written anew. What only that holds was paid for, used now or not."""
        for key in self._only_in_folder - self.used.keys():
            self._append(self._records[key])

    def _append(self, record: dict[str, Any]) -> None:
        if self._path:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.touch(mode=0o600)
            with self._path.open("a", encoding="utf-8") as file:
                # The line break comes first, to end any line that a kill left half written.
                file.write("\n" + json.dumps(record))
