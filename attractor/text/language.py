"""What common words tell of a text. A prompt's hook has no time to load a language detector."""

import json
import re
from functools import cache
from pathlib import Path

WORDS_FILE = Path(__file__).with_name("common_words.json")
# The first person, in several languages, and the words of a standing instruction.
_ABOUT_THE_USER = re.compile(
    r"\b(?:i|me|my|mine|myself|always|never|prefers?|from now on"
    r"|ich|mein\w*|mir|ik|mijn|je|j|mon|mes|yo|mis?|eu|meu|minha|io|mio|mia|я|мне|меня|мой|моя)\b|[我私僕]|저는|나는",
    re.IGNORECASE,
)
_LAST_LATIN_LETTER = "\u024f"


@cache
def _common_words(group: str) -> frozenset[str]:
    """The commonest `english` words, or the `foreign` ones that are rare in English. `training/fit.py` lists them."""
    return frozenset(json.loads(WORDS_FILE.read_bytes())[group].split())


def is_personal_statement(sentence: str) -> bool:
    """A rough test, for where there are too many sentences to give each to a model."""
    return bool(_ABOUT_THE_USER.search(sentence)) and not sentence.endswith(("?", "？"))


def is_common(word: str) -> bool:
    return any(word.casefold() in _common_words(group) for group in ("english", "foreign"))


def is_english(text: str) -> bool:
    """Unless its common words, or its letters, say otherwise."""
    english = foreign = 0.0
    for word in re.findall(r"[^\W\d]+", text.casefold()):
        if word in _common_words("english"):
            english += 1
        elif word in _common_words("foreign") or max(word) > _LAST_LATIN_LETTER:
            foreign += 1
        elif not word.isascii():
            foreign += 0.5
    return english >= foreign
