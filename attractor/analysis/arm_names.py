"""What an arm's name says. In `budgeted-100@haiku`, the kind is `budgeted`, the budget 100 and the variant `@haiku`."""

import re

# These show what a result is due to. Every other arm is a memory that someone might ship.
_CONTROLS = ("none", "oracle", "random", "other-person", "seed-only")


def kind_of(arm: str) -> str:
    return re.sub(r"-\d+$", "", arm.partition("@")[0])


def variant_of(arm: str) -> str:
    return "".join(arm.partition("@")[1:])


def budget_of(arm: str) -> int:
    return int(arm.partition("@")[0].rpartition("-")[2])


def is_memory(arm: str) -> bool:
    return kind_of(arm) not in _CONTROLS


def can_leak(arm: str) -> bool:
    """An unrelated question has no evidence, so `oracle` sends it no block."""
    return kind_of(arm) not in ("none", "oracle")
