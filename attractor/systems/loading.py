"""From a system's entry in a config to a system that can be run."""

import inspect
import pkgutil
import re
import sys
from collections.abc import Callable
from copy import deepcopy
from importlib import import_module
from importlib.metadata import entry_points
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

from attractor.digest import digest
from attractor.errors import AttractorError, suggestion
from attractor.files.bundled import code_hash
from attractor.systems import adapters
from attractor.systems.interface import USER_MODULE, Memory, Opening, System
from attractor.systems.secrets import expanded, without_credentials
from attractor.systems.service import Service
from attractor.systems.settings import SystemSettings

_TIMEOUT_SECONDS = 120


def load_system(
    name: str, settings: SystemSettings, resolve: Callable[[str], Path], connections: int, builder: str | None
) -> System:
    """`resolve` finds a path of the config. `builder` is the fingerprint of the study's builder model, if any."""
    options, concurrency = expanded(settings.options), 1
    source: object
    if settings.python:
        path, memory_class = load_from_file(resolve, settings.python)
        source = (code_hash([path]), settings.python.rpartition(":")[2])
    elif settings.http:
        source, memory_class, concurrency = expanded(settings.http), Service, connections
        if not re.match("https?://", source):
            raise AttractorError(f"The address of the system '{name}' must start with http:// or https://.")
    else:
        memory_class, source = _adapter(settings.use or "")
        concurrency = getattr(memory_class, "concurrency", 1)
    headers = {header: expanded(text) for header, text in settings.headers.items()}
    identity = (source, without_credentials([options, headers]), settings.wait, settings.version)
    if settings.http:
        options = {"url": source, "headers": headers, "options": options}
    uses_builder = _check_class(name, memory_class, options)
    if uses_builder and builder is None:
        raise AttractorError(f"The system '{name}' needs a model to build with. Name one as 'summary' under 'models'.")

    def open_memory(opening: Opening) -> Memory:
        more = {"builder": opening.builder} if uses_builder else {}
        memory: Memory = memory_class(opening.user, **deepcopy(options), **more)
        return memory

    return System(
        name,
        open_memory,
        external=True,
        identity=digest(identity, builder if uses_builder else None),
        is_async=any(inspect.iscoroutinefunction(getattr(memory_class, method)) for method in ("add", "recall")),
        uses_builder=uses_builder,
        # A model may be slow, or wait for a batch, and has its own limit.
        timeout=settings.timeout or (None if uses_builder else _TIMEOUT_SECONDS),
        wait=settings.wait,
        concurrency=settings.concurrency or concurrency,
        secrets=settings.secrets(),
    )


def load_from_file(resolve: Callable[[str], Path], given: str) -> tuple[Path, Callable[..., Any]]:
    """From `file.py:name`. The file runs anew each time, so two systems never share its globals by accident."""
    filename, _, name = given.rpartition(":")
    path = resolve(filename)
    spec = spec_from_file_location(USER_MODULE + digest(str(path)), path)
    if spec is None or not path.is_file():
        raise AttractorError(f"There is no Python file {path}.")
    module = sys.modules[spec.name] = module_from_spec(spec)
    # So that it can import its neighbours, as a script can, also from within a method.
    sys.path += [str(path.parent)] if str(path.parent) not in sys.path else []
    try:
        exec(compile(path.read_bytes(), path, "exec"), module.__dict__)  # Cached bytecode can miss a quick edit.
    except Exception as error:
        raise AttractorError(f"Could not load {path}: {type(error).__name__}: {error}") from error
    found = getattr(module, name, None)
    if not callable(found):
        raise AttractorError(f"{path} has no function or class '{name}'.")
    return path, found


def _adapter(name: str) -> tuple[Callable[..., Any], object]:
    """Its class, and what tells its versions apart. Other packages add theirs as entry points."""
    ours = [module.name for module in pkgutil.iter_modules(adapters.__path__)]
    theirs = {point.name.lower(): point for point in entry_points(group="attractor.systems")}
    if name in ours:
        module = import_module(f"{adapters.__name__}.{name}")
        return module.Memory, (code_hash([Path(inspect.getfile(module))]), getattr(module, "VERSION", ""))
    if name not in theirs:
        raise AttractorError(f"There is no adapter '{name}'. {suggestion(name, [*ours, *theirs])}")
    point = theirs[name]
    try:
        return point.load(), (point.value, point.dist and point.dist.version)
    except Exception as error:
        raise AttractorError(f"Could not load the adapter '{name}': {type(error).__name__}: {error}") from error


def _check_class(name: str, memory_class: Callable[..., Any], options: dict[str, Any]) -> bool:
    """Finds what would fail for every history, before any is tried. Returns whether it takes a builder."""
    for method in ("add", "recall"):
        if not callable(getattr(memory_class, method, None)):
            raise AttractorError(
                f"The system '{name}' must be a class with the methods add and recall. It has no {method}."
            )
    signature = inspect.signature(memory_class)
    builder = {"builder": None} if "builder" in signature.parameters and "builder" not in options else {}
    try:
        signature.bind("user", **options, **builder)
    except TypeError as error:
        raise AttractorError(f"The system '{name}' cannot be made from a user and its options: {error}.") from None
    return bool(builder)
