"""Finding a phrase in a text, whatever its typography, or most of a quote."""

from functools import lru_cache

import regex

from attractor.memory.notes import is_quoted, plain_text
from attractor.text.words import content_words

_ENOUGH_OF_A_QUOTE = 0.6
_FEWEST_WORDS = 4
_APOSTROPHES = regex.compile(r"[‘’‚‛ʼʹ′´]")
_QUOTATION_MARKS = regex.compile(r"[“”„‟«»″]")
# Emphasis in Markdown, invisible characters, and the commas of 15,000.
_IGNORED = regex.compile(r"[*`\p{Cf}]|(?<=\d),(?=\d{3}(?!\d))")
_JOINING_HYPHEN = regex.compile(r"(?<=\p{L})-(?=\p{L})|(?<=\d)-(?=\p{L})|_")
# Other scripts write no spaces, or join articles and particles to their words.
_WORD_LETTER = r"[\p{Latin}\p{Cyrillic}\p{Greek}\d]"


def loose(text: str) -> str:
    """The text without its case, emphasis, and style of quotation marks, dashes and spaces."""
    text = _QUOTATION_MARKS.sub('"', _APOSTROPHES.sub("'", _IGNORED.sub("", text)))
    text = regex.sub(r"[\p{Pd}−]", "-", text)
    return plain_text(_JOINING_HYPHEN.sub(" ", text))


def phrase_pattern(phrase: str, *, whole_words: bool) -> "regex.Pattern[str]":
    """Finds the phrase in `loose` text, from the start of a word. A number never matches a part of another."""
    wanted = loose(phrase) or phrase
    before = after = ""
    if regex.match(_WORD_LETTER, wanted[0]):
        before = rf"(?<!{_WORD_LETTER})"
    if wanted[0].isdigit():
        before += r"(?<!\d[.,])"
    if whole_words and regex.match(_WORD_LETTER, wanted[-1]):
        after = rf"(?!{_WORD_LETTER})"
    if wanted[-1].isdigit():
        after += r"(?!\d|[.,]\d*[1-9])"
    return regex.compile(before + regex.escape(wanted) + after)


@lru_cache(maxsize=20_000)
def stems(text: str) -> frozenset[str]:
    return frozenset(content_words(text))


def holds(text: str, quote: str) -> bool:
    """Whether the text has most of the quote's content words, or a quote of very few in full."""
    wanted = stems(quote)
    if len(wanted) < _FEWEST_WORDS:
        return is_quoted(quote, [text])
    return len(wanted & stems(text)) >= _ENOUGH_OF_A_QUOTE * len(wanted)
