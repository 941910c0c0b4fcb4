"""A study's arms, with the user's own file or function loaded for those that need one."""

import runpy
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from attractor.context.block import Frame
from attractor.errors import AttractorError
from attractor.sources.conversation import Conversation
from attractor.sources.limits import MB, check_size
from attractor.study.arms import ARM_KINDS, Arm, View
from attractor.study.config import ContextConfig
from attractor.study.design import Design


def planned_arms(design: Design, config: ContextConfig) -> list[Arm]:
    frame, sources = Frame(config.frame.tag, config.frame.intro), {}
    if config.file:
        sources["file"] = _file(design.beside(config.file))
    if config.python:
        path, _, name = config.python.rpartition(":")
        sources["python"] = _function(design.beside(path), name)
    return [
        Arm(kind, budget, frame, sources.get(kind, Arm.source))
        for kind in config.arms
        for budget in (config.budgets if ARM_KINDS[kind].budgeted else (None,))
    ]


def _file(path: Path) -> Callable[[View], str]:
    try:
        check_size(str(path), path.stat().st_size, MB)
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise AttractorError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise AttractorError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    return lambda view: text


def _function(path: Path, name: str) -> Callable[[View], str]:
    sys.path.insert(0, str(path.parent))  # So that it can import its neighbours, as a script can.
    try:
        function = runpy.run_path(str(path)).get(name)
    except Exception as error:
        raise AttractorError(f"Could not load {path}: {type(error).__name__}: {error}") from error
    finally:
        sys.path.remove(str(path.parent))
    if not callable(function):
        raise AttractorError(f"{path} has no function '{name}'.")

    @cache  # It may be costly, and builds and variants ask alike.
    def text(conversations: tuple[Conversation, ...], question: str) -> str:
        try:
            block = function([conversation.model_dump(mode="json") for conversation in conversations], question)
        except Exception as error:
            raise AttractorError(f"{path.name}:{name} failed with {type(error).__name__}: {error}") from error
        if not isinstance(block, str):
            raise AttractorError(f"{path.name}:{name} must return a string, not {type(block).__name__}.")
        return block

    return lambda view: text(view.conversations, view.question)
