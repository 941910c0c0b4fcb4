"""The share of the oracle's gain that each arm of the stored studies keeps."""

import numpy as np
from scipy import stats

import attractor
from attractor.files.bundled import ROOT


def fieller(top, bottom):
    """The 95% interval of a ratio of two means, from each person's pair of values."""
    covariance = np.cov(top, bottom) / len(top) * stats.t.ppf(0.975, len(top) - 1) ** 2
    square, cross = bottom.mean() ** 2 - covariance[1, 1], top.mean() * bottom.mean() - covariance[0, 1]
    return np.sort(np.roots([square, -2 * cross, top.mean() ** 2 - covariance[0, 0]]))


def shares(study):
    scores = attractor.load_study(ROOT / "results" / study)["scores"].query("kind == 'relevant'")
    for column in ("score", "p_right"):
        means = scores.pivot_table(column, "history", "arm")
        gains = means.sub(means["none"], axis=0)
        for arm in gains.columns.drop(["none", "oracle"]):
            low, high = fieller(gains[arm], gains["oracle"])
            share = gains[arm].mean() / gains["oracle"].mean()
            yield f"{study}, {column}, {arm}: {share:.0%} ({low:.0%} to {high:.0%})"


def funnel():
    yield from shares("benchmark")
    yield from shares("funnel")
