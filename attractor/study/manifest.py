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
from attractor.study.memories import Memory
from attractor.text.embeddings import EMBEDDER
from attractor.text.tokens import TOKENIZER

_PACKAGES = ("attractor", "inspect-ai", "anthropic", "xllamacpp", "onnxruntime", "wordfreq")


def manifest(
    design: Design, reader: Model, memories: Mapping[str, Memory], answers: Sequence[Mapping[str, Any]]
) -> dict[str, Any]:
    package = Path(attractor.__file__).parent
    # Manifests get published, so they hold no address and no absolute path.
    config = design.config.model_dump(mode="json", exclude_none=True)
    for choice in config["models"].values():
        choice.pop("base_url", None)
    for key in ("dataset", "memories"):
        if key in config and PurePath(config[key]).is_absolute():
            config[key] = PurePath(config[key]).name
    return {
        "format": FORMAT,
        "name": design.name,
        "finished": datetime.now(UTC).isoformat(timespec="seconds"),
        "config": config,
        "dataset": {
            "hash": digest([case.history for case in design.cases]),
            "credit": design.card.credit,
            "histories": len(design.cases),
        },
        "reader": {
            "name": str(reader),
            "fingerprint": fingerprint(reader),
            "sha256": reader.api.weights.sha256 if isinstance(reader.api, EmbeddedAPI) else None,
            "served_by": sorted({answer["served_by"] for answer in answers if "served_by" in answer}),
            "input_tokens": sum(answer.get("input_tokens", 0) for answer in answers),
            "output_tokens": sum(answer.get("output_tokens", 0) for answer in answers),
        },
        "memories": {
            name: {
                "models": memory.models,
                "recipe": memory.recipe,
                "snapshots": {snapshot.conversations: snapshot.hash for snapshot in memory.snapshots},
            }
            for name, memory in memories.items()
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
