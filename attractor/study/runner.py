"""Running a study of any kind.

Work is matched to stored results by a hash of its final inputs, never by a count or a task's name.
"""

import os
from pathlib import Path

import pandas as pd

from attractor.leaks.encoder import load_encoder
from attractor.study.config import ContextConfig, DynamicsConfig
from attractor.study.context_study import context_study
from attractor.study.design import load_design
from attractor.study.dynamics_study import dynamics_study
from attractor.study.folder import default_folder
from attractor.study.grid_study import grid_study
from attractor.study.results import Results
from attractor.text.embeddings import embed
from attractor.text.tokens import count_tokens


def run_study(
    config: str | os.PathLike[str], *, out: str | os.PathLike[str] | None = None, model: str | None = None
) -> dict[str, pd.DataFrame]:
    """Run a study, or resume it, and return its tables by name.

    `config` is a YAML file or a bundled name, `out` the study's folder, and `model` another reader.
    """
    return conduct(Path(config), None if out is None else Path(out), model).findings.tables


def conduct(path: Path, out: Path | None, model: str | None, shard: str | None = None) -> Results:
    design = load_design(path, model, shard)
    config = design.config
    # A missing network shows now, and not after the first calls are paid for.
    count_tokens("ready")
    embed("ready")
    if any(question.kind == "unrelated" for case in design.cases for question in case.questions):
        load_encoder()
    reader = config.models.reader.name if model and isinstance(config, ContextConfig) else None
    folder = (out or default_folder(design.name, reader, design.shard)).expanduser()
    if isinstance(config, ContextConfig):
        return context_study(design, config, folder)
    if isinstance(config, DynamicsConfig):
        return dynamics_study(design, config, folder)
    return grid_study(design, config, folder)
