"""Recognising a phrase from its hash alone, so that forgotten text can be kept out without being kept."""

import hashlib
import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import regex

from attractor.text.scripts import LETTER, UNSPACED

REDACTED = "[forgotten]"

# Our own escape of `<` is no word, and nor is our own mark.
_WORD = regex.compile(rf"(?:&lt;|\[forgotten\])(*SKIP)(*FAIL)|{UNSPACED}|{LETTER}+", regex.VERSION1)


class Phrase(NamedTuple):
    """`head` is a few bits of the first word's hash, which spares hashing at nearly every other position."""

    words: int
    head: int
    hash: str


def _plain(word: str) -> str:
    return unicodedata.normalize("NFKC", word).casefold()


def _head(word: str) -> int:
    return zlib.crc32(word.encode()) % 256


def _hash(words: Sequence[str]) -> str:
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:32]


def phrase_of(text: str) -> Phrase | None:
    """None if the text has no word."""
    words = [_plain(word) for word in _WORD.findall(text)]
    return Phrase(len(words), _head(words[0]), _hash(words)) if words else None


class Redactor:
    """Matches whole words in order, whatever their case, spacing and punctuation."""

    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self._by_head: dict[int, list[Phrase]] = defaultdict(list)
        for phrase in sorted(phrases, reverse=True):
            self._by_head[phrase.head].append(phrase)

    def redact(self, text: str) -> str:
        matches = list(_WORD.finditer(text)) if self._by_head else []
        words = [_plain(match[0]) for match in matches]
        parts, copied = [], 0
        for i, word in enumerate(words):
            for phrase in self._by_head.get(_head(word), ()):
                if _hash(words[i : i + phrase.words]) == phrase.hash:
                    if matches[i].start() >= copied:
                        parts += [text[copied : matches[i].start()], REDACTED]
                    copied = max(copied, matches[i + phrase.words - 1].end())
        return "".join([*parts, text[copied:]])

    def finds(self, *texts: str) -> bool:
        return any(self.redact(text) != text for text in texts)
