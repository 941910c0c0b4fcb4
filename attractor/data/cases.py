"""A history as one study uses it."""

from dataclasses import dataclass

from attractor.data.dataset import History, Question
from attractor.sources.conversation import Conversation


@dataclass(frozen=True)
class Case:
    """A history, the questions that this study asks of it, and after how many conversations they are asked."""

    history: History
    questions: tuple[Question, ...]
    cutoffs: tuple[int, ...]

    def conversations(self) -> tuple[Conversation, ...]:
        return self.history.timeline[: self.cutoffs[-1]]
