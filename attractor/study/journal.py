"""Replies kept as they arrive, by the key of their request, so that a killed study loses none.

Inspect's own cache leaves refusals out, so a resumed study would ask them again and count too few.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from attractor.models.calls import Reply


class Journal:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "cache" / "replies.jsonl"
        self.replies = dict(_read(self._path))
        # A folder that was shared without its cache still holds the answers of its last run.
        for key, reply in _read(folder / "answers.jsonl"):
            if key not in self.replies:
                self.add(key, reply)

    def add(self, key: str, reply: Reply) -> None:
        self.replies[key] = reply
        with self._path.open("a", encoding="utf-8") as file:
            # The line break comes first, to end any line that a kill left half written.
            file.write("\n" + json.dumps({"key": key, **reply.model_dump()}))


def _read(path: Path) -> Iterator[tuple[str, Reply]]:
    if not path.exists():
        return
    with path.open("rb") as file:
        for line in file:
            try:
                record = json.loads(line)
                yield record["key"], Reply.model_validate(record)
            except (ValueError, KeyError, TypeError):
                continue  # Half written, or a missing answer: either is asked again.
