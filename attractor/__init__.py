"""Does a memory help an LLM, how much of it is enough, and does it leak?

The names in `__all__` are the public API. Every submodule is private.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

if _TYPE_CHECKING:
    from attractor.analysis.paired import paired_difference
    from attractor.analysis.report.rebuild import load_study
    from attractor.context.render import render_context
    from attractor.context.selection import select
    from attractor.leaks.find import find_leaks
    from attractor.memory.rules import apply_update, seed
    from attractor.memory.update import parse_update
    from attractor.study.runner import run_study

__all__ = [
    "apply_update",
    "find_leaks",
    "load_study",
    "paired_difference",
    "parse_update",
    "render_context",
    "run_study",
    "seed",
    "select",
]

# Loaded on first use, because Inspect, pandas and ONNX take seconds to import.
_HOMES = {
    "apply_update": "memory.rules",
    "find_leaks": "leaks.find",
    "load_study": "analysis.report.rebuild",
    "paired_difference": "analysis.paired",
    "parse_update": "memory.update",
    "render_context": "context.render",
    "run_study": "study.runner",
    "seed": "memory.rules",
    "select": "context.selection",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'attractor' has no attribute {name!r}")
    return getattr(_import_module(f"attractor.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
