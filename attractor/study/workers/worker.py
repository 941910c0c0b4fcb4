"""Running one group of histories, in a worker's process."""

import gc
import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import Any, NamedTuple

from attractor.design.design import Design
from attractor.errors import AttractorError
from attractor.files.bundled import package_hash
from attractor.models.embedded.engine import Cores
from attractor.models.names import fingerprint
from attractor.study.encoders import load_encoders
from attractor.study.folder import Workspace
from attractor.study.workers.groups import Work
from attractor.study.workers.link import Link
from attractor.study.workers.shipping import Shipment
from attractor.tasks.monitor import Monitor, Trouble

# One place for all of a process's groups, since the modules that a user's system has imported remember theirs.
_COPIES = Path(gettempdir(), f"attractor-{secrets.token_hex(8)}")


@dataclass(frozen=True)
class Setup:
    """What all groups share. `code` and `fingerprints`, by model name, are as the driver has them."""

    code: str
    fingerprints: dict[str, set[str]]
    folder_format: int
    cores: int
    shipment: Shipment | None


class Finished(NamedTuple):
    """`result` is what the group's work returned, or the error that ended it. `logs` are Inspect's, by file name."""

    result: Any
    failures: dict[str, str]
    trouble: Trouble
    logs: dict[str, bytes]


def run_group(
    setup: Setup, variables: dict[str, str], design: Design, work: Work[Any], trouble: Trouble, relay: Any, group: int
) -> Finished:
    """`variables` come with the task and not with `setup`, which is in Ray's object store and may spill to disk."""
    os.environ |= variables
    gc.set_threshold(50_000)  # Imports and logs make objects by the million, and hardly a cycle.
    Cores.limit = setup.cores
    link = Link(relay, group)
    monitor = Monitor(link, deepcopy(trouble))

    @contextmanager
    def progress(title: str, total: int) -> Iterator[Callable[[], None]]:
        yield lambda: setattr(link, "done", link.done + 1)

    copies = setup.shipment.unpacked(design, _COPIES) if setup.shipment else nullcontext(design)
    with closing(link), TemporaryDirectory(prefix="attractor-") as scratch, copies as design:
        space = Workspace(Path(scratch), monitor, str(design.path), setup.folder_format, progress)
        try:
            if setup.shipment:
                _require_the_drivers_setup(setup, design)
            load_encoders(design)
            result = work(design, space, link.recalls)
        except AttractorError as error:
            result = error
        logs = {path.name: path.read_bytes() for path in space.folder.glob("logs/*.eval")}
    gc.collect()
    return Finished(result, monitor.failures, monitor.trouble, logs)


def _require_the_drivers_setup(setup: Setup, design: Design) -> None:
    """The manifest names the driver's code and models, so a worker with others would make it untrue."""
    if package_hash() != setup.code:
        raise AttractorError("A node of the cluster has another version of Attractor. Install the same on all.")
    for choice in design.config.models.choices():
        expected = setup.fingerprints.get(choice.name)
        if expected and fingerprint(design.config.load(choice)) not in expected:
            cause = "Its processor needs another engine" if choice.embedded else "Its environment has another address"
            raise AttractorError(f"{choice.name} is not the same model on a node of the cluster as here. {cause}.")
