"""Whether OpenVINO suits this processor.

With the VNNI instructions it multiplies in 8-bit integers, where a row's result does not depend on its batch. Without
them it falls back to floats, which are no faster than llama.cpp and would make a seeded reply depend on other calls.
"""

import numpy as np

from attractor.models.embedded.graph import linear
from attractor.models.embedded.network import SETTINGS
from attractor.models.embedded.offline import ops, ov

_WIDTH = 1024
_BATCHES = (1, 2, 5, 16)


def multiplies_in_integers() -> bool:
    chance = np.random.default_rng(0)
    weights = chance.integers(-127, 128, (_WIDTH, _WIDTH), np.int8)
    rows = chance.standard_normal((64, _WIDTH), np.float32)
    given = ops.parameter([-1, _WIDTH], np.float32)
    product = linear(given, ops.constant(weights), ops.constant(np.full((_WIDTH, 1), 0.001, np.float32)))
    try:
        model = ov.Core().compile_model(ov.Model([product], [given]), "CPU", SETTINGS)
        first = model(rows)[0][0]
        repeats = all(np.array_equal(model(rows[:batch])[0][0], first) for batch in _BATCHES)
    except RuntimeError:  # It has no kernel for this processor.
        return False
    # Rounding the input to 8 bits moves the results by about 0.01, and floats by under 0.0001.
    return repeats and bool(np.abs(first - 0.001 * weights @ rows[0]).max() > 0.002)
