"""Reads the files of `people/`, `turns/` and `pairs/`. The README beside this file gives their formats."""

import re
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).parent
_PERSON_LINE = re.compile(r"([\d,]*)([.>~?]) (.+)")


@dataclass
class Request:
    """`kind` is `relevant`, `near miss` or `unrelated`. `needed` holds positions in the person's notes."""

    text: str
    kind: str
    needed: list


@dataclass
class Person:
    notes: list = field(default_factory=list)
    requests: list = field(default_factory=list)


def _lines(path):
    lines = (line.strip() for line in path.read_text(encoding="utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("//")]


def read_people(path):
    people = []
    for line in _lines(path):
        if line.startswith("#"):
            people.append(Person())
            continue
        numbers, mark, text = _PERSON_LINE.fullmatch(line).groups()
        if mark == ".":
            people[-1].notes.append(text)
            assert int(numbers) == len(people[-1].notes), line
        elif mark == ">":
            people[-1].requests.append(Request(text, "relevant", [int(n) - 1 for n in numbers.split(",")]))
        else:
            people[-1].requests.append(Request(text, "near miss" if mark == "~" else "unrelated", []))
    return people


def read_turns(path):
    """Each conversation as a list of marks with their sentences."""
    conversations = []
    for line in _lines(path):
        if line.startswith("#"):
            conversations.append([])
        else:
            conversations[-1].append(tuple(line.split(" ", 1)))
    return conversations


def read_pairs(path):
    """Each pair as its label, the earlier note and the later one."""
    return [tuple(line.split(" | ")) for line in _lines(path)]
