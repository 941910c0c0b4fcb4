"""The driver's side: handing groups to Ray, and keeping what the workers send in the study's folder."""

import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import ray
from ray.exceptions import RayActorError, RayError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from attractor.design.config import AnyConfig, ContextConfig
from attractor.errors import AttractorError, PausedError
from attractor.files.appending import Append
from attractor.files.bundled import package_hash
from attractor.files.writing import write_bytes
from attractor.memory.wording import one_line
from attractor.models.embedded.provider import unload_all_but
from attractor.models.names import fingerprint
from attractor.progress import progress, spending
from attractor.study.folder import Workspace
from attractor.study.workers.cluster import Capacity, connected
from attractor.study.workers.groups import Spread, design_of
from attractor.study.workers.relay import News, Relay
from attractor.study.workers.settings import Workers
from attractor.study.workers.shipping import pack, variables
from attractor.study.workers.worker import Finished, Setup, run_group
from attractor.systems.recalls import Recalls

_RERUNS_OF_A_GROUP = 3
_SECONDS_BETWEEN_NEWS = 0.2
# A cancelled worker gets ten seconds to close its users' memories.
_SECONDS_TO_STOP = 12
_SECONDS_WITHOUT_NODES = 600
_RESUME = "Run the same command to resume."


def run_groups(spread: Spread[Any], workers: Workers, space: Workspace) -> None:
    unload_all_but()  # An embedded judge has had its trial, and the workers need the memory.
    fingerprints: dict[str, set[str]] = {}
    for model in (model for stage in spread.stages for model in stage):
        fingerprints.setdefault(str(model), set()).add(fingerprint(model))
    shipment = pack(spread.design) if workers.cluster else None
    with connected(workers, spread) as capacity:
        setup = Setup(package_hash(), fingerprints, space.format, capacity.cores, shipment)
        try:
            _Dispatch(spread, space, capacity, setup).run()
        except RayActorError as error:
            raise AttractorError(f"The process that holds the study's ledger has died. {_RESUME}") from error
        except RayError as error:
            cause = one_line(str(getattr(error, "cause", None) or error), 400)
            raise AttractorError(f"A worker failed, and could not be replaced: {cause} {_RESUME}") from error


class _Dispatch:
    """Ray places each group, and runs it again if its worker dies. This only keeps as many going as there are shares
    of the study's connections."""

    def __init__(self, spread: Spread[Any], space: Workspace, capacity: Capacity, setup: Setup) -> None:
        self._spread, self._space, self._capacity = spread, space, capacity
        self._groups = spread.groups(capacity.workers)
        self._steps = [sum(spread.steps[name] for name in group) for group in self._groups]
        self._setup = ray.put(setup)
        self._variables = variables(spread.design) if setup.shipment else {}
        # On any other node, the relay could die while the study lives. Ray ignores a soft wish for an actor of no CPU.
        here = NodeAffinitySchedulingStrategy(ray.get_runtime_context().get_node_id(), soft=False)
        relay: Any = ray.remote(Relay)
        relay = relay.options(num_cpus=0, enable_task_events=False, scheduling_strategy=here)
        self._relay = relay.remote(
            space.monitor.journal.ledger, spread.run.recalls if spread.run else Recalls([], None)
        )
        self._task: Any = ray.remote(max_retries=_RERUNS_OF_A_GROUP, **capacity.needs)(run_group)
        self._append = Append(space.folder / "cache")
        # By each running task, the number of its group and of its share.
        self._running: dict[Any, tuple[int, int]] = {}
        self._done = [0] * len(self._groups)
        self._written, self._spent = 0, 0.0
        self._paused: PausedError | None = None
        self._nodes_seen = time.monotonic()

    def run(self) -> None:
        count, waiting = self._capacity.workers, deque(range(len(self._groups)))
        print(f"Workers: {count}, for {len(waiting)} groups of histories.", file=sys.stderr)
        try:
            with progress(self._spread.title, sum(self._steps), lambda: spending(self._spent)) as advance:
                for share in range(count):
                    self._start(waiting.popleft(), share)
                while self._running:
                    ready, _ = ray.wait(list(self._running), timeout=_SECONDS_BETWEEN_NEWS)
                    for group, done in self._fetch_news().done.items():
                        self._count(group, done, advance)
                    for task in ready:
                        group, share = self._running.pop(task)
                        self._finish(ray.get(task))
                        if not self._paused:
                            self._count(group, self._steps[group], advance)
                        if waiting and not self._paused:
                            self._start(waiting.popleft(), share)
                    advance(0)
                    self._require_nodes()
        finally:
            self._stop()
        if self._paused:
            raise self._paused
        if self._spread.run:
            self._spread.run.recalls.used |= ray.get(self._relay.used_recalls.remote())

    def _start(self, group: int, share: int) -> None:
        design = design_of(self._spread.design, self._groups[group])
        work = self._spread.work(design)
        design = replace(design, config=_share_of(design.config, share, self._capacity.workers))
        task = self._task.remote(
            self._setup, self._variables, design, work, self._space.monitor.trouble, self._relay, group
        )
        self._running[task] = group, share

    def _fetch_news(self) -> News:
        news: News = ray.get(self._relay.news.remote(self._written))
        for name, record in news.lines:
            self._append(name, record)
            self._written += 1
        self._spent = news.spent
        return news

    def _count(self, group: int, done: int, advance: Callable[[int], None]) -> None:
        """A group that runs again counts from zero, and the bar waits for it to catch up."""
        if (more := min(done, self._steps[group]) - self._done[group]) > 0:
            self._done[group] += more
            advance(more)

    def _finish(self, finished: Finished) -> None:
        monitor = self._space.monitor
        for name, log in finished.logs.items():
            write_bytes(self._space.folder / "logs" / name, log)
        monitor.failures |= finished.failures
        if not monitor.trouble.early_stop.reason(is_choice=True):
            monitor.trouble = finished.trouble
        if isinstance(finished.result, PausedError):
            # The other workers' calls in flight are paid for, so they are left to finish.
            self._paused = self._paused or finished.result
            self._relay.halt.remote(str(self._paused))
        elif isinstance(finished.result, AttractorError):
            raise finished.result
        else:
            self._spread.receive(finished.result)

    def _require_nodes(self) -> None:
        """Ray would wait for ever. A cluster that is only busy is waited for."""
        if time.monotonic() - self._nodes_seen < _SECONDS_WITHOUT_NODES / 10:
            return
        if ray.cluster_resources().get("CPU", 0) >= self._capacity.needs["num_cpus"]:
            self._nodes_seen = time.monotonic()
        elif time.monotonic() - self._nodes_seen > _SECONDS_WITHOUT_NODES:
            raise AttractorError(f"The cluster has had no node for a worker for ten minutes. {_RESUME}")

    def _stop(self) -> None:
        """Keeps all that the relay has, even if a second Ctrl-C cuts the wait short."""
        with suppress(RayError):
            try:
                self._relay.halt.remote("The study was stopped.")
                for task in self._running:
                    ray.cancel(task, recursive=False)
                if self._running:
                    ray.wait(list(self._running), num_returns=len(self._running), timeout=_SECONDS_TO_STOP)
            finally:
                self._fetch_news()


def _share_of(config: AnyConfig, share: int, count: int) -> AnyConfig:
    """With this worker's part of each limit on what may run at once. It has at least one of each."""

    def part(total: int) -> int:
        return max(1, total // count + (share < total % count))

    changes: dict[str, object] = {"connections": part(config.connections)}
    if isinstance(config, ContextConfig) and config.systems:
        changes["systems"] = {
            name: system.changed(concurrency=part(system.concurrency)) if system.concurrency else system
            for name, system in config.systems.items()
        }
    return config.changed(**changes)
