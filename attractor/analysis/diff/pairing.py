"""The answers that two studies have in common, and what that leaves out."""

from dataclasses import dataclass

import pandas as pd

from attractor.analysis.arms import Arms
from attractor.analysis.reading import counted, in_words
from attractor.analysis.report.stored import Stored
from attractor.analysis.scores import ANSWER, completed
from attractor.errors import AttractorError

# A question whose words or kind have changed is another question.
_SAME_ANSWER = [*ANSWER, "question_hash", "kind"]


@dataclass(frozen=True)
class Paired:
    """`old` and `new` hold the same answers. `left_out` has a sentence for each study that has more."""

    old: pd.DataFrame
    new: pd.DataFrame
    left_out: list[str]


def pair(old: Stored, new: Stored) -> Paired:
    _check_kinds(old, new)
    scores = {"old": completed(old.scores), "new": completed(new.scores)}
    for column, what in (("arm", "arm"), ("history", "person")):
        if set(scores["old"][column]).isdisjoint(scores["new"][column]):
            names = [in_words(list(rows[column].unique()[:4])) for rows in scores.values()]
            raise AttractorError(
                f"The studies cannot be paired: they have no {what} in common. The old one has {names[0]}, and the "
                f"new one {names[1]}."
            )
    memories = [{arm for arm, info in Arms.of(rows).items() if not info.control} for rows in scores.values()]
    if any(memories) and memories[0].isdisjoint(memories[1]):
        names = [in_words(sorted(some)) if some else "no memory" for some in memories]
        raise AttractorError(
            f"The studies cannot be paired: they have no memory in common. The old one has {names[0]}, and the new "
            f"one {names[1]}. Arms are paired by name."
        )
    common = scores["old"][_SAME_ANSWER].merge(scores["new"][_SAME_ANSWER])
    if common.empty:
        raise AttractorError("The studies cannot be paired: no question has the same id, words and kind in both.")
    kept = {side: rows.merge(common) for side, rows in scores.items()}
    left_out = [_left_out(side, rows, kept[side]) for side, rows in scores.items() if len(kept[side]) < len(rows)]
    return Paired(kept["old"], kept["new"], left_out)


def _check_kinds(old: Stored, new: Stored) -> None:
    for study in (old, new):
        if (kind := study.manifest.config.kind) != "context":
            raise AttractorError(
                f"{study.folder} is a study of the kind '{kind}', which has no answers to pair. "
                "To compare update models, name both in one such study."
            )
    if old.manifest.config.form != new.manifest.config.form:
        raise AttractorError(
            f"The studies cannot be paired: the old one asked in the form '{old.manifest.config.form}' and the new "
            f"one in '{new.manifest.config.form}', which are scored differently."
        )


def _left_out(side: str, rows: pd.DataFrame, kept: pd.DataFrame) -> str:
    parts = []
    if arms := [arm for arm in rows["arm"].unique() if arm not in set(kept["arm"].unique())]:
        parts.append(f"all of {in_words(arms)}")
    if people := rows["history"].nunique() - kept["history"].nunique():
        parts.append(counted(people, "person", "people"))
    theirs = rows[rows["history"].isin(kept["history"])]
    asked, paired = (len(some.drop_duplicates(["history", "question"])) for some in (theirs, kept))
    if asked > paired:
        parts.append(f"{counted(asked - paired, 'question')} that the other lacks or words differently")
    if replicates := rows["replicate"].nunique() - kept["replicate"].nunique():
        parts.append(counted(replicates, "replicate"))
    missing = len(rows) - len(kept)
    detail = f": {in_words(parts)}" if parts else ""
    return f"Left out, for want of a partner: {missing:,} of the {side} study's {len(rows):,} answers{detail}."
