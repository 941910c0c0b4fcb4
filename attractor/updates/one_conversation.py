"""The verdict of `attractor compare`, in a line."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import comb

import numpy as np

from attractor.analysis.intervals import holm
from attractor.analysis.reading import in_words
from attractor.memory.update import Update
from attractor.text.graph import Floats
from attractor.updates.energy import NEW_BASIN, one_conversation_p


def _vectors(updates: Sequence[Update], basins: Sequence[str]) -> Floats:
    rows = []
    for update in updates:
        deltas = {entry.id: entry.weight_delta for entry in update.basin_updates}
        rows.append([*(deltas.get(basin, 0.0) for basin in basins), NEW_BASIN * (update.new_basin is not None)])
    return np.array(rows)


def verdict_line(legs: Sequence[tuple[str, Sequence[Update]]], basins: Sequence[str]) -> str:
    """Each leg is its name and its valid updates."""
    vectors: Mapping[int, Floats] = {i: _vectors(updates, basins) for i, (_, updates) in enumerate(legs) if updates}
    pairs = list(combinations(vectors, 2))
    if not pairs:
        return "Verdict: none, since fewer than two models gave an update."
    # Even where no update is like the other model's, shuffling gives a p of this much.
    enough = next(count for count in range(2, 100) if 2 / comb(2 * count, count) < 0.05 / len(pairs))
    if min(map(len, vectors.values())) < enough:
        return (
            "Verdict: cannot tell whether the models differ by more than each differs from itself. "
            f"That needs --replicates {enough} or more."
        )
    adjusted = holm([one_conversation_p(vectors[first], vectors[second]) for first, second in pairs])
    differ = [f"{legs[a][0]} differs from {legs[b][0]}" for (a, b), p in zip(pairs, adjusted, strict=True) if p < 0.05]
    if differ:
        return f"Verdict: on this conversation, {in_words(differ)} by more than each differs from itself."
    return "Verdict: on this conversation, the models are not shown to differ by more than each differs from itself."
