"""Stable hashes, for identity and for seeds."""

import hashlib
import json

from pydantic_core import to_jsonable_python


def digest(*parts: object) -> str:
    """16 hex digits that depend on the parts' content alone."""
    text = json.dumps(to_jsonable_python(parts), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def derive_seed(*parts: object) -> int:
    """A seed of 31 bits, the widest that every provider takes."""
    return int(digest(*parts), 16) % 2**31
