"""The systems that an arm can name with no entry under `systems`, other than Attractor's own memory."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from attractor.context.block import Frame
from attractor.errors import AttractorError
from attractor.files.text import read_utf8
from attractor.systems.adapters import retrieval, transcript
from attractor.systems.interface import System
from attractor.systems.loading import load_from_file


class _Function:
    """A function of all the conversations so far and a question."""

    def __init__(self, function: Callable[[list[dict[str, Any]], str], Any]) -> None:
        self._function = function
        self._conversations: list[dict[str, Any]] = []

    def add(self, conversation: dict[str, Any]) -> None:
        self._conversations.append(conversation)

    def recall(self, question: str, budget: int | None) -> Any:
        return self._function(list(self._conversations), question)


def transcript_system(max_tokens: int, frame: Frame) -> System:
    return System("transcript", lambda opening: transcript.Memory(opening.user, max_tokens, frame))


def retrieval_system(frame: Frame) -> System:
    return System("retrieval", lambda opening: retrieval.Memory(opening.user, frame))


def file_system(path: Path) -> System:
    text = read_utf8(path)
    return System("file", lambda opening: _Function(lambda conversations, question: text))


def function_system(resolve: Callable[[str], Path], given: str) -> System:
    _, function = load_from_file(resolve, given)
    if isinstance(function, type):
        raise AttractorError(
            f"{given} is a class, which goes under 'systems'. The key 'python' alone takes a function."
        )
    return System("python", lambda opening: _Function(function), external=True)
