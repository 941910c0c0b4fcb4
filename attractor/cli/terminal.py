"""Printing. Text from users and models is never read as markup or as control codes."""

import json
import re
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from attractor.memory.wording import one_line

if TYPE_CHECKING:
    from rich.console import Console

    from attractor.analysis.sheets import Sheet

_BAR = 20
_NARROWEST_COLUMN = 20


def _console() -> "Console":
    from rich.console import Console

    return Console(highlight=False, markup=False, emoji=False)


def say(text: str = "", style: str = "", indent: int = 0) -> None:
    """A paragraph, wrapped to the terminal, or to 80 columns in a pipe."""
    from rich.text import Text

    console = _console()
    for line in Text(one_line(text), style=style).wrap(console, console.width - indent):
        line.rstrip()
        console.print(Text(" " * indent) + line, soft_wrap=True)


def notice(text: str) -> None:
    print(one_line(text), file=sys.stderr)


def verbatim(text: str) -> None:
    """Text with its own lines and spacing."""
    print(re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", "\ufffd", text))


def print_json(content: object) -> None:
    print(json.dumps(content, indent=2))


def bar(weight: float, width: int = _BAR) -> str:
    return ("█" * round(weight * width)).ljust(width, "·")


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Headings wrap first, and a cell is folded rather than cut. A cell may have several lines."""
    from rich import box
    from rich.cells import cell_len
    from rich.table import Table
    from rich.text import Text

    cells = [["\n".join(map(one_line, cell.split("\n"))) for cell in row] for row in rows]
    shown = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for number, name in enumerate(map(one_line, header)):
        lines = (*name.split(), *(line for row in cells for line in row[number].split("\n")))
        shown.add_column(Text(name), overflow="fold", max_width=max(map(cell_len, lines), default=1))
    for row in cells:
        shown.add_row(*map(Text, row))
    _console().print(shown)


def side_by_side(columns: Sequence[tuple[str, dict[str, str]]]) -> None:
    """A column for each (title, cells by row name). Those that do not fit go in further tables."""
    names = list(dict.fromkeys(name for _, cells in columns for name in cells))
    fit = max(1, (_console().width - 14) // _NARROWEST_COLUMN)
    for start in range(0, len(columns), fit):
        some = columns[start : start + fit]
        table(["", *(title for title, _ in some)], [[n, *(cells.get(n, "") for _, cells in some)] for n in names])
        say()


def show_list(title: str, lines: Sequence[str]) -> None:
    if lines:
        say()
        say(title, "bold")
    for line in lines:
        say(f"- {line}")


def show_sheet(sheet: "Sheet") -> None:
    say(sheet.title, "bold")
    table(sheet.header, sheet.rows)
    if sheet.note:
        say(sheet.note, "dim")
