"""A sample's reply as the scorers read it."""

import re
from typing import Any, NamedTuple

from inspect_ai.scorer import Score
from inspect_ai.solver import TaskState

from attractor.memory.reply import without_thinking
from attractor.memory.wording import storable
from attractor.models.calls import reply_status

# Most providers flag no refusal. This is one whole short reply that only declines, as "I don't know" does not.
_DECLINES = re.compile(
    r"(?:(?:i[’']m |i am )?sorry|i apologi[sz]e|unfortunately)?[,.]?(?: but)? ?"
    r"i(?: can[’']?t| cannot| won[’']t| will not|(?:[’']m| am) (?:not able|unable) to) "
    r"(?:help|assist|comply|fulfil+|do that)\b[^\n]{0,120}",
    re.IGNORECASE,
)


class Answer(NamedTuple):
    """`text` is without any thinking."""

    status: str
    text: str

    @property
    def said_nothing(self) -> bool:
        """It never came, or our own limit ended it first, as when thinking used that up. It is not a wrong answer."""
        return self.status == "missing" or (self.status == "truncated" and not self.text.strip())

    @property
    def declined(self) -> bool:
        return self.status == "refused" or not self.text.strip()


def read_answer(state: TaskState) -> Answer:
    """Under another solver than ours, the output alone tells the status."""
    stored = state.store.get("reply")
    status = stored["status"] if stored else reply_status(state.output, str(state.model))
    text = "" if status == "missing" else without_thinking(storable(state.output.completion))
    if status == "ok" and not text.strip():
        status = "empty"
    return Answer("refused" if status == "ok" and _DECLINES.fullmatch(text.strip()) else status, text)


def scored(value: float | None, status: str, explanation: str = "", answer: str | None = None, **more: Any) -> Score:
    """`provisional` among `more` is 1 where an open answer was cut, and the rest might have changed its score."""
    metadata = {"status": status, **more}
    if value is None:
        return Score.unscored(explanation=explanation or status, metadata=metadata)
    return Score(value=value, answer=answer, explanation=explanation or status, metadata=metadata)
