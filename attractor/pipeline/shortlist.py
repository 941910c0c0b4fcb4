"""Which of a user's sentences may become notes, for models too small to write their own.

Such models pick among all of a conversation's sentences hardly better than chance, so a rule goes first.
"""

import re
from collections.abc import Sequence

from attractor.pipeline.pieces import spans

_MIN_BYTES = 12
# The first person, in several languages, and the words of a standing instruction.
_ABOUT_THE_USER = re.compile(
    r"\b(?:i|me|my|mine|myself|always|never|prefers?|from now on"
    r"|ich|mein\w*|mir|ik|mijn|je|j|mon|mes|yo|mis?|eu|meu|minha|io|mio|mia|я|мне|меня|мой|моя)\b|[我私僕]|저는|나는",
    re.IGNORECASE,
)


def shortlist(user_turns: Sequence[str], most: int) -> tuple[list[str], list[str]]:
    """The sentences to keep outright, and those for the model to pick from. One of the two is empty."""
    said = list(dict.fromkeys(s for turn in user_turns for s in spans(turn) if len(s.encode()) >= _MIN_BYTES))
    personal = [s for s in said if _ABOUT_THE_USER.search(s) and not s.endswith(("?", "？"))]
    if 0 < len(personal) <= most:
        return personal, []
    return [], personal or said
