"""What external systems recalled, kept as it comes, so that a rerun or another reader need not call them."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from attractor.files.appending import Append, appended_records

FILE = "recalls.jsonl"
_FORMAT = 1


class Recalls:
    """Records by key. Those of all the folders are read, and the cache of the first of `folders` gets new ones."""

    def __init__(self, folders: Sequence[Path], reused: Path | None) -> None:
        paths = [
            path for folder in filter(None, (*folders, reused)) for path in (folder / "cache" / FILE, folder / FILE)
        ]
        self.append: Callable[[str, dict[str, object]], None] = Append(folders[0] / "cache" if folders else None)
        self._records: dict[str, dict[str, Any]] = {}
        self._only_in_folder: set[str] = set()
        self.used: dict[str, dict[str, Any]] = {}
        for path in reversed(paths):
            for record in appended_records(path, _FORMAT):
                self._records[record["key"]] = record
                if path == paths[0]:
                    self._only_in_folder.discard(record["key"])
                elif path == paths[1]:
                    self._only_in_folder.add(record["key"])

    def get(self, key: str) -> dict[str, Any] | None:
        if key in self._records:
            self.used[key] = self._records[key]
        return self._records.get(key)

    def add(self, key: str, **content: object) -> None:
        self.used[key] = self._records[key] = {"format": _FORMAT, "key": key, **content}
        self.append(FILE, self._records[key])

    def set_aside(self) -> None:
        """Call before the folder's file is written anew. What only that holds was paid for, used now or not."""
        for key in self._only_in_folder - self.used.keys():
            self.append(FILE, self._records[key])
