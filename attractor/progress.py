"""Progress and time left on standard error: a bar in a terminal, and a line now and then in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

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


@contextmanager
def progress(title: str, total: int) -> Iterator[Callable[[], None]]:
    """Yields the function to call as each unit is done."""
    console = Console(stderr=True, highlight=False)
    columns = (title, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "left")
    bar = Progress(*columns, console=console, speed_estimate_period=300, disable=not console.is_terminal)
    bar.add_task(title, total=total)
    (task,) = bar.tasks
    shown = time.monotonic()

    def line() -> None:
        nonlocal shown
        shown = time.monotonic()
        left = f", about {timedelta(seconds=task.time_remaining)} left" if task.time_remaining else ""
        console.print(f"{title}: {task.completed:.0f}/{total}{left}")

    def advance() -> None:
        bar.advance(task.id)
        if bar.disable and (task.finished or time.monotonic() - shown > _SECONDS_BETWEEN_LINES):
            line()

    if bar.disable:
        line()
        yield advance
    else:
        with bar:
            yield advance
