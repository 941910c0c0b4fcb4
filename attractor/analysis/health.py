"""The health check of a context study: what went wrong in the run, arm by arm, and what to do about it."""

from collections.abc import Iterator, Mapping

import pandas as pd

from attractor.analysis.arms import Arms
from attractor.analysis.causes import CAUSES, empty_share
from attractor.analysis.differences import over
from attractor.analysis.reading import in_words, size_in_words
from attractor.analysis.scores import STATUSES, completed

REMEDIES = {
    "truncated": "Raise 'answer_tokens' in the config (choices get at least 512), or ask for less with 'answer_words'.",
    "malformed": "They name no option, or several. Read some in answers.jsonl, and try another reader.",
    "refused": "Read some in answers.jsonl.",
    "empty": "Try another reader.",
    "missing": "The study's health check says why. Mend that, and run it again.",
    "unjudged": "Name another model as 'judge'.",
    "unsupported": "Name a 'judge' that can.",
    "empty memory": "Find out why it holds nothing.",
    "mixed people": "See 'foreign' in answers.jsonl.",
    "other scorer": "Run the old study's config again with this version and judge, which reuses its stored replies.",
    "same blocks": "Try a larger budget, or questions that the memory bears on.",
    "reader": "Try a stronger reader.",
    "easy questions": "Ask questions that only the memory can answer.",
}
_MAY_BE_CONSTANT = ("file", "map-only")


def context_health(scores: pd.DataFrame, tables: Mapping[str, pd.DataFrame]) -> list[str]:
    by_arm = {str(arm): rows for arm, rows in completed(scores).groupby("arm", sort=False)}
    faults = [*_replies(scores), *_blocks(by_arm, Arms.of(tables["arms"]), tables["differences"])]
    if not faults:
        faults = ["No reply was cut, unreadable, refused or missing, and no memory was empty."]
    return [*faults, *_ceiling(tables)]


def _replies(scores: pd.DataFrame) -> Iterator[str]:
    for status in (name for name in REMEDIES if name in STATUSES):
        for kind, rows in scores.groupby("kind"):
            counts = (rows["status"] == status).groupby(rows["arm"], sort=False).agg(["sum", "size"])
            parts = [f"{count} of {planned} in {arm}" for arm, count, planned in counts.itertuples() if count]
            # The run itself says why answers are missing, and whether to ask again.
            remedy = "" if status == "missing" else f" {REMEDIES[status]}"
            if parts:
                yield f"On {kind} questions, some {CAUSES[status]}: {in_words(parts)}.{remedy}"


def _blocks(scores: Mapping[str, pd.DataFrame], arms: Arms, differences: pd.DataFrame) -> Iterator[str]:
    shares = {arm: empty_share(rows) for arm, rows in scores.items()}
    if empty := [arm for arm, share in shares.items() if share == 1]:
        yield f"The memory was empty in {in_words(empty)}: it had no note or text to send, for anyone."
    for arm, rows in scores.items():
        if arm in empty or not arms.is_memory(arm):
            continue
        if shares[arm]:
            people = rows.dropna(subset="block_tokens")["history"].nunique()
            yield f"In {arm}, the memory of {round(shares[arm] * people)} of {people} people was empty."
        if (
            rows["block_hash"].nunique() == 1 < rows["history"].nunique()
            and rows["notes"].isna().all()
            and arms[arm].system not in _MAY_BE_CONSTANT
        ):
            yield f"{arm} sent everyone the very same block."
        if (cut := rows["block_cut"].mean()) > 0:
            yield f"{cut:.0%} of {arm}'s blocks were over its budget, and were cut to fit."
        tokens = rows.loc[rows["kind"] == "relevant", "block_tokens"].dropna()
        if (tokens == 0).any():
            yield f"{arm} sent no block for {(tokens == 0).mean():.0%} of the relevant questions."
    for arm, row in over(differences, "accuracy", arms.whole_of).items():
        if arm not in empty and row["identical_blocks"] >= 0.5:
            share = f"{row['identical_blocks']:.0%} of the relevant questions"
            yield f"{arm} sent the same block as {row['baseline']} for {share}."


def _ceiling(tables: Mapping[str, pd.DataFrame]) -> Iterator[str]:
    accuracy = tables["arms"].set_index("arm")["accuracy"]
    faults = set(tables["differences"]["cause"]) & {"reader", "easy questions"}
    arms = Arms.of(tables["arms"])
    for arm, row in over(tables["differences"], "accuracy", arms.none_of).items():
        if arms[arm].control != "oracle" or row["verdict"] == "withheld":
            continue
        seen = (
            f"Given the exact evidence ({arm}), the reader is right {accuracy[arm]:.0%} of the time, against "
            f"{accuracy[row['baseline']]:.0%} with no memory: {size_in_words(row)}."
        )
        if row["verdict"] == "higher":
            yield f"{seen} So this study can detect an effect."
        elif faults:
            yield f"{seen} {CAUSES[min(faults)].capitalize()}. {REMEDIES[min(faults)]}"
        else:
            yield f"{seen} Even that is not shown to help."
