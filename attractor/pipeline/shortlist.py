"""Which of a user's sentences may become notes, for models too small to write their own.

Such models pick among all of a conversation's sentences hardly better than chance, so a classifier goes first.
"""

from collections.abc import Sequence

from attractor.pipeline.pieces import spans
from attractor.text.learned import ABOUT_THE_USER, lasting

_MIN_BYTES = 12
# The log-odds of being lasting that a sentence needs, if it is a statement about the user and if it is not.
_PERSONAL, _OTHER = -1.5, 0.5


def shortlist(user_turns: Sequence[str], most: int) -> tuple[list[str], list[str]]:
    """The sentences to keep outright, and those for the model to pick from. One of the two is empty."""
    said = list(dict.fromkeys(s for turn in user_turns for s in spans(turn) if len(s.encode()) >= _MIN_BYTES))
    likely = [s for s in said if lasting(s) > (_PERSONAL if _is_personal(s) else _OTHER)]
    best = set(sorted(likely, key=lambda sentence: -lasting(sentence))[:most])
    return ([s for s in likely if s in best], []) if best else ([], said)


def _is_personal(sentence: str) -> bool:
    return bool(ABOUT_THE_USER.search(sentence)) and not sentence.endswith(("?", "？"))
