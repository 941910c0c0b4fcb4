"""Starting a local Ray or joining a cluster, and how many workers of what size it can take."""

import logging
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from unittest.mock import patch
from urllib.parse import urlsplit

import psutil
import ray

from attractor.design.config import ContextConfig
from attractor.errors import AttractorError
from attractor.memory.wording import one_line
from attractor.models.embedded.provider import EmbeddedAPI
from attractor.models.embedded.weights import available_memory, gigabytes, memory_for
from attractor.study.workers.groups import Spread
from attractor.study.workers.settings import Workers

# Inspect, a group's samples and the encoders.
_WORKER_BYTES = 1_300_000_000
_OBJECT_STORE_BYTES = 250_000_000
_SECONDS_TO_CONNECT = 10


class Capacity(NamedTuple):
    """`cores` is for each worker's embedded models, and `needs` is what Ray must set aside for each."""

    workers: int
    cores: int
    needs: dict[str, Any]


@contextmanager
def connected(workers: Workers, spread: Spread[Any]) -> Iterator[Capacity]:
    if workers.count and (limit := _connection_limit(spread)) and min(workers.count, spread.most_groups) > limit:
        raise AttractorError(
            f"'connections' is the total for all workers, and {limit} is too few for {workers.count}. Raise it."
        )
    if workers.cluster:
        _join(workers.cluster.strip())
        try:
            yield _capacity_of_cluster(workers.count, spread)
        finally:
            ray.shutdown()
        return
    capacity = _capacity_here(workers.count or 1, spread)
    # Ray's sockets go in this folder, and a socket's path must be short.
    with TemporaryDirectory(prefix="ray-", dir="/tmp" if os.name == "posix" else None) as scratch:
        try:
            with without_usage_reporter():
                ray.init(
                    "local",
                    num_cpus=capacity.workers,
                    num_gpus=0,
                    resources={"TPU": 0},
                    object_store_memory=_OBJECT_STORE_BYTES,
                    include_dashboard=False,
                    logging_level=logging.ERROR,
                    _temp_dir=scratch,
                )
            yield capacity
        finally:
            ray.shutdown()


def without_usage_reporter() -> Any:
    """With statistics and dashboard off, Ray still starts a process that asks cloud metadata addresses where it is."""
    return patch("ray._private.node.Node.start_api_server")


def _join(address: str) -> None:
    try:
        # Ray itself would go on trying a wrong address for many minutes.
        if (place := urlsplit(address if "://" in address else f"//{address}")).port:
            socket.create_connection((place.hostname, place.port), _SECONDS_TO_CONNECT).close()
        ray.init(address, logging_level=logging.ERROR)
    except Exception as error:  # Ray has a class for each way of failing, and no common one.
        raise AttractorError(f"Cannot use the Ray cluster at {address}: {one_line(str(error), 400)}") from error


def _connection_limit(spread: Spread[Any]) -> int | None:
    """None if nothing in the study holds a connection."""
    config = spread.design.config
    services = isinstance(config, ContextConfig) and any(system.http for system in config.systems.values())
    remote = any(not (choice.embedded or choice.batch) for choice in config.models.choices())
    return config.connections if remote or services else None


def _model_bytes(spread: Spread[Any]) -> int:
    """For the embedded models of the stage that needs most."""
    needs = [0]
    for models in spread.stages:
        files = {model.api.weights.path for model in models if isinstance(model.api, EmbeddedAPI)}
        needs.append(sum(memory_for(file.stat().st_size) for file in files))
    return max(needs)


def _capacity_here(count: int, spread: Spread[Any]) -> Capacity:
    count, each = min(count, spread.most_groups), _WORKER_BYTES + _model_bytes(spread)
    _require_room(count, each, available_memory() // each, f"{gigabytes(available_memory())} is available")
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    cores = min(allowed, psutil.cpu_count(logical=False) or allowed)
    return Capacity(count, max(1, cores // count), {"num_cpus": 1})


def _capacity_of_cluster(count: int | None, spread: Spread[Any]) -> Capacity:
    nodes = [node["Resources"] for node in ray.nodes() if node["Alive"] and node["Resources"].get("CPU", 0) >= 1]
    cores, models = sum(int(node["CPU"]) for node in nodes), _model_bytes(spread)
    if not nodes and (models or not count):
        raise AttractorError(
            "The cluster has no node with a CPU yet. Start one, or give --workers if it scales itself."
        )
    # One copy of an embedded model uses a node's cores as well as several would.
    wanted = count or min(len(nodes) if models else cores, _connection_limit(spread) or cores)
    count = min(wanted, spread.most_groups)
    if not models:
        return Capacity(count, 1, {"num_cpus": 1})
    each = _WORKER_BYTES + models
    roomy = [node for node in nodes if node.get("memory", 0) >= each]
    _require_room(count, each, sum(int(node["memory"] // each) for node in roomy), "the cluster's nodes lack it")
    share = max(1, min(sum(int(node["CPU"]) for node in roomy) // count, *(int(node["CPU"]) for node in roomy)))
    return Capacity(count, share, {"num_cpus": share, "memory": each})


def _require_room(count: int, each: int, fitting: int, lack: str) -> None:
    if count > fitting:
        advice = f"Use --workers {fitting}." if fitting else "Run it without workers, or name a smaller model."
        raise AttractorError(f"{count} workers need about {gigabytes(each)} of memory each, and {lack}. {advice}")
