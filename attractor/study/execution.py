"""Running a study's tasks through Inspect, inside its folder."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

import inspect_ai
from inspect_ai import Task
from inspect_ai.hooks import Hooks, SampleEnd, hooks
from inspect_ai.log import EvalSample
from inspect_ai.model import Model

from attractor.errors import AttractorError
from attractor.memory.wording import one_line
from attractor.models.embedded.provider import unload_all_but
from attractor.models.names import is_embedded
from attractor.tasks.monitor import Monitor

# Inspect runs one evaluation at a time in a process, so there is at most one.
_listeners: list[Callable[[EvalSample], None]] = []


class _Results(Hooks):
    def enabled(self) -> bool:
        return bool(_listeners)

    def needs_full_sample(self) -> bool:
        return False

    async def on_sample_end(self, data: SampleEnd) -> None:
        for listener in _listeners:
            listener(data.sample)


@cache
def _register_hook() -> None:
    """Not on import: Inspect prints the hooks that it knows of when it loads its first model, amid our output."""
    hooks(name="study_results", description="Hands each finished sample to the running Attractor study.")(_Results)


def execute(
    tasks: Sequence[Task],
    models: Sequence[Model],
    folder: Path,
    monitor: Monitor,
    *,
    finished: Callable[[EvalSample], None] = lambda sample: None,
    judge: Model | None = None,
    at_once: int = 1,
) -> None:
    """The first of `models` is the one under evaluation. At least `at_once` samples may run together.

    Embedded models take one task at a time, with its samples in order, for their prefix cache. Remote ones take all
    tasks at once, so that an outage hits every arm alike.
    """
    used = [*models, *filter(None, [judge])]
    if any(map(is_embedded, used)):
        unload_all_but(used)
    connections = max((model.config.max_connections or model.api.max_connections() for model in used), default=1)
    run = partial(
        inspect_ai.eval,
        list(tasks),
        model=models[0] if models else None,
        model_roles={"judge": judge} if judge else None,
        log_dir=str(folder / "logs"),
        display="none",
        max_tasks=1 if all(map(is_embedded, models)) else len(tasks),
        # More samples than connections, so that none stands idle while a sample is scored and logged.
        max_samples=max(at_once, 3 * connections // 2),
        adaptive_connections=False,
        ctl_server=False,
        log_realtime=False,
        log_buffer=200,
        log_header_only=True,
        score_display=False,
    )
    _register_hook()
    _listeners[:] = [finished]
    try:
        logs = ThreadPoolExecutor(1).submit(run).result() if _inside_event_loop() else run()
    finally:
        _listeners.clear()
    if monitor.fatal:
        raise monitor.fatal
    for log in logs:
        if log.status == "error" and log.error:
            raise AttractorError(f"The task {log.eval.task_display_name} failed: {one_line(log.error.message, 300)}")
    if len(logs) < len(tasks) or any(log.status != "success" for log in logs):
        raise KeyboardInterrupt  # Inspect takes Ctrl-C itself, and returns what it has.


def _inside_event_loop() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True
