"""What `--workers` and `--cluster` ask for, and the settings that Ray reads when it is imported."""

import os
import secrets
from dataclasses import dataclass
from importlib.util import find_spec

from attractor.errors import AttractorError

MAX_WORKERS = 1000


@dataclass(frozen=True)
class Workers:
    """With no `cluster`, they run on this machine. With no `count`, there are as many as the cluster can use."""

    count: int | None
    cluster: str | None

    def __post_init__(self) -> None:
        if self.count is not None and not 1 <= self.count <= MAX_WORKERS:
            raise AttractorError(f"--workers takes a number from 1 to {MAX_WORKERS:,}, not {self.count}.")
        if self.cluster is not None and self.cluster.strip().lower() in ("", "local"):
            raise AttractorError(
                "--cluster takes the address of a running Ray cluster, such as 10.0.0.1:6379, or auto."
            )
        if find_spec("ray") is None:
            flag = "--cluster" if self.cluster else "--workers"
            raise AttractorError(f"{flag} needs Ray. In Attractor's folder, install the extra: pip install '.[ray]'")

    def prepare_environment(self) -> None:
        """Call before Ray is imported."""
        os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
        # Under `uv run`, Ray would upload the whole working folder.
        os.environ["RAY_ENABLE_UV_RUN_RUNTIME_ENV"] = "0"
        if not self.cluster:
            # Despite its name, this is what keeps Ray on loopback on Linux too.
            os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
            # Without a token, any user of this machine could run code in the workers, which hold the keys.
            os.environ |= {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(32)}
