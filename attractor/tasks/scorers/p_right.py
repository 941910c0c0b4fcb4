"""The right option's share of the probability that an embedded reader gives to all the options."""

import math

from inspect_ai.scorer import Score, Scorer, Target, scorer
from inspect_ai.solver import TaskState

from attractor.tasks.options import LETTERS


# With a metric, the log of every other reader would show a blank one.
@scorer(metrics=[])
def p_right() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score | None:
        logprobs = (state.store.get("reply") or {}).get("option_logprobs")
        if not logprobs:
            return None
        shares = {letter: math.exp(value - max(logprobs.values())) for letter, value in logprobs.items()}
        return Score(value=shares[LETTERS[state.metadata["options"].index(target.text)]] / sum(shares.values()))

    return score
