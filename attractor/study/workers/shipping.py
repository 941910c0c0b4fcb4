"""What a cluster's workers need from the driver's machine: the user's files, and the variables that hold keys."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from attractor.design.config import ContextConfig
from attractor.design.design import Design
from attractor.errors import AttractorError
from attractor.files.bundled import locate
from attractor.sources.limits import MB
from attractor.systems.secrets import variables_in

_MAX_BYTES, _MAX_FILES = 100 * MB, 10_000
# A folder that holds one of these is an environment or a study, and no part of a user's system.
_MARKS = ("pyvenv.cfg", "conda-meta", "scores.csv", "cache/study.lock")
_CACHES = ("__pycache__", "node_modules")


@dataclass(frozen=True)
class Shipment:
    """Paths are the driver's absolute ones without their root, so that the files keep their places to each other.

    `named` has them by what the config calls them.
    """

    files: dict[Path, bytes]
    named: dict[str, Path]
    working_folder: Path

    @contextmanager
    def unpacked(self, design: Design, root: Path) -> Iterator[Design]:
        """Yields the design as it reads from the copies. They last no longer than the group."""
        root.mkdir(mode=0o700)
        try:
            for path, content in self.files.items():
                (root / path).parent.mkdir(parents=True, exist_ok=True)
                (root / path).write_bytes(content)
            (root / self.working_folder).mkdir(parents=True, exist_ok=True)
            with chdir(root / self.working_folder):
                yield replace(design, copies={name: root / path for name, path in self.named.items()})
        finally:
            shutil.rmtree(root, ignore_errors=True)


def pack(design: Design) -> Shipment:
    """Prompts, and the whole folder of each Python file, whose code may import or read its neighbours."""
    config, texts, code = design.config, [], []
    if isinstance(config, ContextConfig):
        texts = [config.system_prompt, config.file, *(system.system_prompt for system in config.systems.values())]
        targets = [config.python, *(system.python for system in config.systems.values())]
        code = [target.rpartition(":")[0] for target in targets if target]
    named = {name: _absolute(design.resolve(name)) for name in (*texts, *code) if name}
    dataset = locate("dataset", config.dataset, design.path.parent) if config.dataset else None
    sizes = {path: path.stat().st_size for path in named.values()}
    for folder in dict.fromkeys(named[name].parent for name in code):
        total = sum(sizes.values())
        for path in _files_under(folder, dataset):
            total += 0 if path in sizes else sizes.setdefault(path, path.stat().st_size)
            if total > _MAX_BYTES or len(sizes) > _MAX_FILES:
                raise AttractorError(
                    f"A cluster is sent the folder of each Python file, and {folder} is over the limit of "
                    f"{_MAX_BYTES // MB} MB or {_MAX_FILES:,} files. Give the file a folder of its own."
                )
        print(f"Sending the files in {folder} to the cluster.", file=sys.stderr)
    return Shipment(
        {_rootless(path): path.read_bytes() for path in sizes},
        {name: _rootless(path) for name, path in named.items()},
        _rootless(Path.cwd()),
    )


def _files_under(folder: Path, dataset: Path | None) -> Iterator[Path]:
    """Without hidden files, which is where keys are kept, and without the dataset, of which a worker gets its part."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name in _CACHES or path.resolve() == dataset:
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink() and not any((path / mark).exists() for mark in _MARKS):
            yield from _files_under(path, dataset)


def variables(design: Design) -> dict[str, str]:
    """Those of the providers that the config names, and those that it names itself."""
    config, prefixes = design.config, set()
    for choice in config.models.choices():
        provider, _, model = choice.name.partition("/")
        if provider not in ("embedded", "claude-cli"):
            service = model.partition("/")[0] if provider == "openai-api" else provider
            prefixes.add(re.sub(r"\W", "_", service).upper() + "_")
    names = {name for name in os.environ if name.startswith(tuple(prefixes))}
    for system in config.systems.values() if isinstance(config, ContextConfig) else ():
        names |= variables_in([system.options, system.headers, system.http])
    return {name: os.environ[name] for name in names if name in os.environ}


def _absolute(path: Path) -> Path:
    """Unlike `resolve`, this leaves a linked file beside the neighbours that it has where the link is."""
    return path.parent.resolve() / path.name


def _rootless(path: Path) -> Path:
    return path.relative_to(path.anchor)
