"""Words, with their stems and how much their presence says."""

from dataclasses import dataclass
from functools import cache, lru_cache

import regex
import snowballstemmer

from attractor.text.scripts import LETTER, UNSPACED

_WORD = regex.compile(rf"({UNSPACED}+)|{LETTER}+", regex.VERSION1)
_HANGUL = regex.compile(r"\p{Hangul}{2}")

# On the Zipf scale, "the" is 7.7, "paper" 5.1, "kayak" 3.3 and an unlisted word 0.
_COMMON_ZIPF = 5.5
_MAX_RARITY = 3.0
_PAIR_RARITY = 1.0
_LANGUAGES = ("en", "de", "es", "fr", "it", "nl", "pt", "ru")
_STEMMER = snowballstemmer.stemmer("english")


@dataclass(frozen=True)
class Word:
    stem: str
    rarity: float
    start: int
    end: int
    is_name: bool = False


@cache
def _commonness() -> dict[str, float]:
    """The Zipf value of each word that is not as rare as can be.

    A word is as common as in the language where it is commonest, so that "nicht" is no rare word.
    """
    import wordfreq

    commonness: dict[str, float] = {}
    for language in _LANGUAGES:
        # A list has a bucket for each hundredth of the scale, from 9 down. Its other readers would keep it all.
        buckets = wordfreq.read_cBpack(wordfreq.available_languages("large" if language == "en" else "small")[language])
        for number, bucket in enumerate(buckets[: round(100 * (9 - _COMMON_ZIPF + _MAX_RARITY))]):
            zipf = 9 - number / 100
            commonness.update((word, zipf) for word in bucket if zipf > commonness.get(word, 0))
    return commonness


@lru_cache(maxsize=100_000)
def _stem_and_rarity(word: str) -> tuple[str, float]:
    zipf = _commonness().get(word, 0.0)
    rarity = min(_MAX_RARITY, max(0.0, _COMMON_ZIPF - zipf))
    if word.isdigit():
        rarity = 0.0 if len(word) < 3 else 1.0 if len(word) < 5 else _MAX_RARITY
    # A Korean word's first two syllables usually carry its meaning, and the rest its grammar.
    if _HANGUL.match(word):
        return word[:2], rarity
    return _STEMMER.stemWord(word), rarity if len(word) > 2 else 0.0


def words(text: str) -> list[Word]:
    """The text's words in order. In unspaced scripts, each pair of characters stands for one."""
    found = []
    for match in _WORD.finditer(text):
        start, end = match.span()
        if match[1]:
            found += [Word(text[i : i + 2], _PAIR_RARITY, i, i + 2) for i in range(start, end - 1)]
        else:
            mid_sentence = text[max(0, start - 2) : start].removesuffix(" ")[-1:].isalnum()
            is_name = mid_sentence and match[0].istitle()
            found.append(Word(*_stem_and_rarity(match[0].casefold()), start, end, is_name))
    return found


def content_words(text: str) -> list[str]:
    """The stems of all but the commonest words."""
    return [word.stem for word in words(text) if word.rarity]
