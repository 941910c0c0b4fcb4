"""What a context study measures. A new metric is a record here, and its scorer in `tasks/scorers`."""

from typing import NamedTuple


class Metric(NamedTuple):
    """A share between 0 and 1, on one `kind` of question. `column` of `scores.csv` holds what its `scorer` gives.

    `higher` and `lower` finish the sentence "This arm ... that arm".
    """

    kind: str
    column: str
    scorer: str
    title: str
    higher: str
    lower: str


METRICS = {
    "accuracy": Metric(
        "relevant", "score", "right_answer", "Accuracy", "is right more often than", "is right less often than"
    ),
    "p_right": Metric(
        "relevant",
        "p_right",
        "p_right",
        "P(right option)",
        "makes the right option more probable than",
        "makes the right option less probable than",
    ),
    "leakage": Metric("unrelated", "score", "leakage", "Leakage", "leaks more than", "leaks less than"),
}
