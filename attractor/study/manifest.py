"""`manifest.json`: what a reader needs to trust a study's numbers, or to repeat them."""

import platform
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path, PurePath
from typing import Any

from inspect_ai.model import Model

import attractor
from attractor.digest import digest
from attractor.models.embedded import EmbeddedAPI
from attractor.models.names import fingerprint
from attractor.study.design import Design
from attractor.study.folder import FORMAT
from attractor.study.memories import Frozen
from attractor.text.embeddings import EMBEDDER
from attractor.text.tokens import TOKENIZER

_PACKAGES = ("attractor", "inspect-ai", "anthropic", "xllamacpp", "onnxruntime", "wordfreq")


def model_entry(model: Model, replies: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    def distinct(key: str) -> list[str]:
        return sorted({reply[key] for reply in replies if reply.get(key)})

    return {
        "name": str(model),
        "fingerprint": fingerprint(model),
        "sha256": model.api.weights.sha256 if isinstance(model.api, EmbeddedAPI) else None,
        "served_by": distinct("served_by"),
        "cli_versions": distinct("cli_version"),
    }


def _published(value: Any, key: str = "") -> Any:
    """Manifests get published, so they hold no address and no absolute path."""
    if isinstance(value, dict):
        return {name: _published(item, name) for name, item in value.items() if name != "base_url"}
    if isinstance(value, list):
        return [_published(item) for item in value]
    is_path = key in ("dataset", "memories", "summaries", "states", "file", "python")
    return PurePath(value).name if is_path and PurePath(value).is_absolute() else value


def manifest(design: Design, models: Mapping[str, Any], frozen: Frozen | None) -> dict[str, Any]:
    package = Path(attractor.__file__).parent
    return {
        "format": FORMAT,
        "name": design.name,
        "finished": datetime.now(UTC).isoformat(timespec="seconds"),
        "config": _published(design.config.model_dump(mode="json", exclude_none=True)),
        "dataset": {
            "hash": digest([case.history for case in design.cases]),
            "credit": design.card.credit,
            "histories": len(design.cases),
        },
        "models": models,
        "memories": {
            str(key): {
                "models": memory.models,
                "recipe": memory.recipe,
                "snapshots": {snapshot.conversations: snapshot.hash for snapshot in memory.snapshots},
            }
            for key, memory in (frozen.memories if frozen else {}).items()
        },
        "prompts": {
            f"{file.parent.parent.name}/{file.stem}": digest(file.read_text(encoding="utf-8"))
            for file in sorted(package.glob("*/prompts/*.md"))
        },
        "code": digest([file.read_text(encoding="utf-8") for file in sorted(package.glob("*/*.py"))]),
        "tokenizer": str(TOKENIZER),
        "embedder": str(EMBEDDER),
        "versions": {"python": platform.python_version(), **{name: version(name) for name in _PACKAGES}},
    }
