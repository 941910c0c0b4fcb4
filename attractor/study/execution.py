"""Running the tasks of `evals/` through Inspect, inside a study's folder."""

import asyncio
import runpy
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import inspect_ai
from inspect_ai import Task
from inspect_ai.model import Model

from attractor.errors import AttractorError
from attractor.memory.wording import one_line
from attractor.models.embedded.provider import unload_all_but
from attractor.models.names import is_embedded
from attractor.study.bundled import ROOT
from attractor.study.watch import Watch


def wiring(name: str) -> Callable[..., Task]:
    """The function of `evals/NAME.py` that puts its task together. The folder is no package."""
    wire: Callable[..., Task] = runpy.run_path(str(ROOT / "evals" / f"{name}.py"))["wire"]
    return wire


def execute(tasks: Sequence[Task], models: Sequence[Model], folder: Path, watch: Watch) -> None:
    """Embedded models take one task at a time, with its samples in order, for their prefix cache. Remote ones
    take all tasks at once, so that an outage hits every arm alike."""
    local = all(map(is_embedded, models))
    if any(map(is_embedded, models)):
        unload_all_but(models)
    run = partial(
        inspect_ai.eval,
        list(tasks),
        model=models[0],
        log_dir=str(folder / "logs"),
        display="none",
        max_tasks=1 if local else len(tasks),
        # More samples than connections, so that none stands idle while a sample is scored and logged.
        max_samples=3 * max(model.config.max_connections or model.api.max_connections() for model in models) // 2,
        adaptive_connections=False,
        ctl_server=False,
        log_realtime=False,
        log_buffer=200,
        log_header_only=True,
        score_display=False,
    )
    logs = ThreadPoolExecutor(1).submit(run).result() if _inside_event_loop() else run()
    if watch.fatal:
        raise watch.fatal
    for log in logs:
        if log.status == "error" and log.error:
            raise AttractorError(f"The task {log.eval.task} failed: {one_line(log.error.message, 300)}")
    if len(logs) < len(tasks) or any(log.status != "success" for log in logs):
        raise KeyboardInterrupt  # Inspect takes Ctrl-C itself, and returns what it has.


def _inside_event_loop() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True
