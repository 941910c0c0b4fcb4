"""Printing. Text from users and models is never read as markup or as control codes."""

import sys
from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from attractor.memory.wording import one_line


def _console() -> Console:
    return Console(highlight=False, markup=False, emoji=False)


def say(text: str = "", style: str = "") -> None:
    """A paragraph, wrapped in a terminal and left on one line in a pipe."""
    _console().print(Text(one_line(text), style=style), soft_wrap=not sys.stdout.isatty())


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Headings wrap first; a figure is folded rather than cut."""
    shown = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for number, name in enumerate(header):
        widest = max(len(cell) for cell in (*name.split(), *(row[number] for row in rows)))
        shown.add_column(Text(name), overflow="fold", max_width=widest)
    for row in rows:
        shown.add_row(*(Text(one_line(cell)) for cell in row))
    _console().print(shown)
