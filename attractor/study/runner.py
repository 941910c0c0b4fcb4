"""Running a study of any kind.

Work is matched to stored results by a hash of its final inputs, never by a count or a task's name.
"""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from attractor.design.config import ContextConfig, DynamicsConfig
from attractor.design.design import load_design
from attractor.study.context_study import context_study
from attractor.study.encoders import load_encoders
from attractor.study.folder import default_folder
from attractor.study.results import Results
from attractor.study.update_studies import dynamics_study, grid_study
from attractor.study.workers.settings import Workers


def run_study(
    config: str | os.PathLike[str] | Mapping[str, Any],
    *,
    out: str | os.PathLike[str] | None = None,
    model: str | None = None,
) -> dict[str, pd.DataFrame]:
    """Run a study, or resume it, and return its tables by name.

    `config` is a YAML file, a bundled name or a dict of its keys, `out` the study's folder, and `model` another reader.
    """
    return conduct(
        config if isinstance(config, Mapping) else Path(config), None if out is None else Path(out), model
    ).findings.tables


def conduct(
    given: Path | Mapping[str, Any],
    out: Path | None,
    model: str | None,
    shard: str | None = None,
    workers: Workers | None = None,
) -> Results:
    design = load_design(given, model, shard)
    config = design.config
    if not workers:
        load_encoders(design)
    reader = config.models.reader.name if model and isinstance(config, ContextConfig) else None
    folder = (out or default_folder(design.name, reader, design.shard)).expanduser()
    if isinstance(config, ContextConfig):
        return context_study(design, config, folder, workers)
    if isinstance(config, DynamicsConfig):
        return dynamics_study(design, config, folder, workers)
    return grid_study(design, config, folder, workers)
