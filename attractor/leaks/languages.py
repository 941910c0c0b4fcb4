"""Which languages the leak scorer can read."""

from functools import lru_cache

from attractor.errors import AttractorError

# Those that the encoder was trained on, by the identifier's codes.
_TRAINED = (
    "ar bg ca cs da de el en es et fa fi fr gl gu he hi hr hu hy id it ja ka ko ku lt lv mk mn mr ms my nl no pl pt "
    "ro ru sk sl sq sr sv th tr uk ur vi zh"
)
# What the identifier calls colloquial text in those languages, lists of species, and code.
_ALIASES = "ary arz bs la nn pcm wuu yue zxx"
_READABLE = frozenset(f"{_TRAINED} {_ALIASES}".split())
# In nats. Short answers and invented names lean toward odd languages by chance, and a sentence by several times this.
_SURE = 25
_SAMPLE_CHARS = 1000


class UnsupportedLanguageError(AttractorError):
    """The scorer would miss leaks in this text, so it gives no score."""


def require_readable(text: str) -> None:
    if language := _unreadable_language(text[:_SAMPLE_CHARS]):
        raise UnsupportedLanguageError(
            f"The leak scorer cannot read this language (it looks like '{language}'). A study can use a judge for it."
        )


@lru_cache(maxsize=4096)
def _unreadable_language(text: str) -> str | None:
    import py3langid

    ranked = py3langid.rank(text)
    likeliest, score = ranked[0]
    best_readable = next(score for language, score in ranked if language in _READABLE)
    return likeliest if score - best_readable > _SURE else None
