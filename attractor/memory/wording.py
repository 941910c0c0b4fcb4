"""Making users' and models' text safe to store, show and put in a prompt."""

import re

# Control codes, lone surrogates, and the marks that reverse the direction of text.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_TAG_START = re.compile(r"<(?=\s*/|[^\s\d=-])")


def one_line(text: str, limit: int | None = None) -> str:
    """The text on one line with no control codes, cut to `limit` characters."""
    line = " ".join(_UNSAFE.sub(" ", text).split())
    return line if limit is None or len(line) <= limit else line[: limit - 1].rstrip() + "…"


def storable(text: str) -> str:
    """JSON can hold half of a surrogate pair, which no file can. It becomes `?`."""
    return text.encode(errors="replace").decode()


def inert(text: str, limit: int | None = None) -> str:
    """One line that can neither open nor close a tag, so it stays inside a prompt's frame."""
    return _TAG_START.sub("&lt;", one_line(text, limit))
