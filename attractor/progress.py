"""Progress and time left on standard error: a bar in a terminal, and a line now and then in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, Protocol

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

_SECONDS_BETWEEN_LINES = 20


def download_bar() -> type[Any]:
    """For the Hugging Face client, whose own bar stays hidden in a log."""
    from tqdm import tqdm

    class Shown(tqdm):  # type: ignore[misc]
        def __init__(self, *args: Any, **settings: Any) -> None:
            pause = 0.1 if sys.stderr.isatty() else _SECONDS_BETWEEN_LINES
            super().__init__(*args, **settings | {"disable": False, "mininterval": pause, "maxinterval": 2 * pause})

    return Shown


class Advance(Protocol):
    def __call__(self, units: int = 1, /) -> None: ...


def spending(spent: float) -> str:
    return f", {spent:,.2f} spent" if spent else ""


@contextmanager
def progress(title: str, total: int, note: Callable[[], str] = lambda: "") -> Iterator[Advance]:
    """Yields the function to call as units are done. `note` gives the end of the line."""
    console = Console(stderr=True, highlight=False)
    columns = (title, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "left{task.fields[note]}")
    bar = Progress(*columns, console=console, speed_estimate_period=300, disable=not console.is_terminal)
    bar.add_task(title, total=total, note=note())
    (task,) = bar.tasks
    shown = time.monotonic()

    def line() -> None:
        nonlocal shown
        shown = time.monotonic()
        left = f", about {timedelta(seconds=task.time_remaining)} left" if task.time_remaining else ""
        console.print(f"{title}: {task.completed:.0f}/{total}{left}{note()}")

    def advance(units: int = 1, /) -> None:
        bar.update(task.id, advance=units, note=note())
        if bar.disable and ((units and task.finished) or time.monotonic() - shown > _SECONDS_BETWEEN_LINES):
            line()

    if bar.disable:
        line()
        yield advance
    else:
        with bar:
            yield advance
