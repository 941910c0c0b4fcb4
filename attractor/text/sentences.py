"""Sentence boundaries, in spaced and unspaced scripts."""

import re

_BOUNDARY = re.compile(r"(?<=[.!?])(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\b[DM]r\.)(?<!\bMs\.)\s+|(?<=[。！？।؟])|\n")


def sentences(text: str) -> list[str]:
    return [sentence for part in _BOUNDARY.split(text) if (sentence := part.strip())]
