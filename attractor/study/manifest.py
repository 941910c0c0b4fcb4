"""`manifest.json`: what a reader needs to trust a study's numbers, or to repeat them."""

import hashlib
import platform
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path, PurePath
from typing import Any

from inspect_ai.model import Model

from attractor.analysis.report.stored import FORMAT, Manifest
from attractor.design.config import ContextConfig
from attractor.design.design import Design
from attractor.digest import digest
from attractor.files.bundled import PACKAGE, package_hash
from attractor.models.embedded.provider import EmbeddedAPI
from attractor.models.names import fingerprint
from attractor.models.thinking import thinking
from attractor.study.records import build_counts
from attractor.systems.own.frozen import Frozen
from attractor.text import meanings
from attractor.text.embeddings import EMBEDDER
from attractor.text.english import MPNET
from attractor.text.multilingual import ENCODER
from attractor.text.tokens import TOKENIZER

_PACKAGES = ("attractor", "inspect-ai", "anthropic", "onnxruntime", "wordfreq")


def model_entry(model: Model, replies: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    def distinct(key: str) -> list[str]:
        return sorted({reply[key] for reply in replies if reply.get(key)})

    embedded = model.api if isinstance(model.api, EmbeddedAPI) else None
    implied = thinking(str(model), model.config.reasoning_effort)
    return {
        "name": str(model),
        "fingerprint": fingerprint(model),
        "sha256": embedded and embedded.weights.sha256,
        "engine": embedded and embedded.engine,
        "thinking_tokens": implied.allowance,
        "served_by": distinct("served_by"),
        "cli_versions": distinct("cli_version"),
    }


def _published(value: Any, key: str = "") -> Any:
    """Manifests get published, so they hold no address and no absolute path."""
    if isinstance(value, dict):
        return {name: _published(item, name) for name, item in value.items() if name != "base_url"}
    if isinstance(value, list):
        return [_published(item) for item in value]
    is_path = key in ("dataset", "memories", "summaries", "states", "file", "python", "system_prompt")
    return PurePath(value).name if is_path and isinstance(value, str) and PurePath(value).is_absolute() else value


def manifest(design: Design, frozen: Frozen | None, **run: object) -> Manifest:
    """`run` holds the keys that only the run knows. The hash of the scores is set when they are written."""
    return Manifest.model_validate(_described(design, frozen) | run)


def builder_roles(frozen: Frozen) -> dict[str, str]:
    models = [memory.models for memory in frozen.memories.values() if memory.models]
    return {role: ", ".join(dict.fromkeys(some[role] for some in models)) for role in ("summary", "update") if models}


def _inputs(design: Design) -> dict[str, str]:
    """Hashes of the other files that the config names, so that shards can be held to the same ones."""
    named = design.config.model_dump(include={"file", "python", "memories", "summaries", "states"}, exclude_none=True)
    paths = {key: design.resolve(name.rpartition(":")[0] if key == "python" else name) for key, name in named.items()}
    files = {key: [path] if path.is_file() else _frozen_files(path) for key, path in paths.items()}
    return {
        key: digest([hashlib.sha256(file.read_bytes()).hexdigest() for file in some])
        for key, some in files.items()
        if some
    }


def _frozen_files(folder: Path) -> list[Path]:
    study = folder.parent if folder.name == "memories" else folder
    return sorted([*study.glob("summaries.jsonl"), *study.glob("memories/**/*.json"), *study.glob("recalls.jsonl")])


def _described(design: Design, frozen: Frozen | None) -> dict[str, object]:
    config = design.config.model_dump(mode="json", exclude_none=True, exclude={"systems"})
    entries = design.config.systems if isinstance(design.config, ContextConfig) else {}
    systems = {name: _published(entry.published()) for name, entry in entries.items()}
    if entries:
        config["arms"] = design.of_kind(ContextConfig).arm_names
    return {
        "format": FORMAT,
        "name": design.name,
        "finished": datetime.now(UTC).isoformat(timespec="seconds"),
        **({"shard": design.shard} if design.shard else {}),
        "config": _published(config) | ({"systems": systems} if systems else {}),
        "dataset": {
            "hash": digest([digest(case.history) for case in design.whole]),
            "credit": design.info.credit,
            "histories": len(design.whole),
        },
        "inputs": _inputs(design) | ({"system prompts": digest(design.prompts)} if design.arms else {}),
        "scores": "",
        "builds": build_counts(frozen) if frozen else [],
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
            for file in sorted(PACKAGE.glob("*/prompts/*.md"))
        },
        "code": package_hash(),
        "tokenizer": str(TOKENIZER),
        "embedder": str(EMBEDDER),
        "selector": f"{MPNET}, tuned as {meanings.version().hex()}",
        "leak_scorer": hashlib.sha256((PACKAGE / "leaks" / "weights.npz").read_bytes()).hexdigest()[:16],
        "leak_encoder": str(ENCODER),
        "versions": {"python": platform.python_version(), **{name: version(name) for name in _PACKAGES}},
    }
