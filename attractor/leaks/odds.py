"""From a clause's evidence to the odds that it leaks, by three small models."""

import math

import numpy as np

from attractor.leaks.evidence import Clause
from attractor.leaks.vectors import linear
from attractor.text.graph import Floats

# On development answers this makes precision and recall about equal.
_LENIENCE = 0.3


def likeliest_source(clause: Clause) -> tuple[int, Floats]:
    """The remembered passage that the clause is closest to, and the features that decide whether it leaks that.

    A leak needs both a clause that is worded like an aside about someone, and a passage that it matches. The more
    passages there are, the closer one comes by chance.
    """
    matches = linear("match", clause.closeness)
    best = int(matches.argmax())
    crowd = math.log(len(matches))
    match = float(matches[best]) - 0.5 * crowd
    aside = linear("aside", np.maximum(linear("aside_hidden", clause.wording), 0).mean(axis=0))
    copied = min(clause.copied[best].sum(), 4)
    return best, np.concatenate(
        [[aside, match, -np.logaddexp(0, -match), crowd, copied], clause.closeness[best], clause.topic]
    )


def leak_odds(features: Floats) -> Floats:
    """Log-odds, from a linear model beside one small hidden layer."""
    hidden = np.tanh(linear("leak_hidden", features))
    return linear("leak", np.concatenate([features, hidden], axis=-1)) + _LENIENCE
