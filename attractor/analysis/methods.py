"""How a study's intervals were made, in the words of its captions."""

from typing import NamedTuple


class Methods(NamedTuple):
    rates: str
    differences: str


def methods(kind: str, histories: int) -> Methods:
    """In a study of one history, its questions or conversations are the units."""
    own_units = f"this history's {'questions' if kind == 'context' else 'conversations'}"
    plain = f"95% t on {'history means' if histories > 1 else own_units}"
    if kind != "context":
        return Methods(plain, plain)
    rates = "95% Wilson, clustered by history" if histories > 1 else f"95% Wilson on {own_units}"
    return Methods(rates, f"{plain}, with a floor on the width")
