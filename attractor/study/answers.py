"""A context study's answers, kept on disk as they come from any number of groups, and read back in one order."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import IO, Any

from attractor.study.records import Row, crossings
from attractor.systems.isolation import Isolation
from attractor.tasks.run import Run


class Answers:
    """The order is by arm, build and history. `file` is an empty one, open for reading and writing."""

    def __init__(self, run: Run, file: IO[bytes]) -> None:
        self._file = file
        self._numbers = {case.history.id: number for number, case in enumerate(run.design.cases)}
        # Where in the file each stretch of rows starts, and its length.
        self._stretches: dict[tuple[int, int, int], tuple[int, int]] = {}
        self._criteria: dict[str, tuple[str, ...]] = {}
        people = [case.history for case in run.design.whole]
        external = any(system.external for system in run.systems.values())
        # Mix-ups are looked for here, and not by a worker, which knows only its own group's people.
        self._isolation = Isolation(people) if external and len(people) > 1 else None

    def add(self, rows: Iterable[Row], criteria: Mapping[tuple[str, ...], str]) -> None:
        for place, stretch in groupby(rows, self._place):
            start = self._file.tell()
            for row in stretch:
                found = crossings(self._isolation, row) if self._isolation else {}
                self._file.write(json.dumps(row.record | found).encode() + b"\n")
            self._stretches[place] = start, self._file.tell() - start
        self._criteria |= {name: lines for lines, name in criteria.items()}

    def _place(self, row: Row) -> tuple[int, int, int]:
        return row.arm, row.record["build"], self._numbers[row.record["history"]]

    def __iter__(self) -> Iterator[dict[str, Any]]:
        for _, (start, length) in sorted(self._stretches.items()):
            self._file.seek(start)
            yield from map(json.loads, self._file.read(length).splitlines())

    def criteria(self) -> dict[str, tuple[str, ...]]:
        """By id, in the order of their first use."""
        return {name: self._criteria[name] for answer in self if (name := answer["criterion"])}
