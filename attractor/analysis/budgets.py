"""A system's budgets against its whole memory: the no-worse verdict, and the curve."""

from collections.abc import Iterator, Mapping
from typing import Any

import pandas as pd

from attractor.analysis.arms import Arms
from attractor.analysis.causes import Cause, commonest_fault
from attractor.analysis.differences import over
from attractor.analysis.inference import no_worse_verdict
from attractor.analysis.paired import MAX_LOST, Comparison, comparison
from attractor.analysis.scores import of_kind


def no_worse(
    scores: Mapping[str, pd.DataFrame], arms: Arms, differences: pd.DataFrame, margin: float
) -> Iterator[dict[str, Any]]:
    """Budgets are tested largest first, and testing stops at the first that does not pass.

    Matching the whole memory means nothing unless that beats `none`.
    """
    leaks = [over(differences, "leakage", baseline_of) for baseline_of in (arms.none_of, arms.whole_of)]
    for whole, gain in over(differences, "accuracy", arms.none_of).items():
        testing, helps = True, gain["verdict"] == "higher"
        for arm in arms.budgets_of(whole) if arms.is_memory(whole) else ():
            first, second = of_kind(scores[arm], "relevant"), of_kind(scores[whole], "relevant")
            found = comparison(first, second, "score")
            verdict, cause = _verdict(found, margin, helps), Cause()
            if not testing:
                verdict = "not tested"
            elif gain["cause"]:
                verdict, cause = "withheld", Cause(gain["cause"], gain["cause_arm"])
            elif verdict == "withheld":
                cause = commonest_fault(first, second)
            elif found.identical_blocks == 1:
                verdict, cause = "withheld", Cause("same blocks", arm)
            # A budget that never changed a block tests nothing, and so does not stand in the way of a smaller one.
            testing = verdict == "pass" or cause.cause == "same blocks"
            over_none, over_whole = (rows[arm]["verdict"] if arm in rows else None for rows in leaks)
            leaks_more = over_none == "higher" or (over_whole == "higher" and leaks[0][arm]["estimate"] > 0)
            yield {
                **{"arm": arm, "margin": margin, "estimate": found.scored.estimate},
                **{"low": found.scored.low, "high": found.scored.high, "deviation": found.scored.deviation},
                **{"full_helps": helps, "identical_blocks": found.identical_blocks},
                **{"verdict": verdict, **cause._asdict(), "leaks_more": leaks_more, "baseline": whole},
                "recommended": verdict == "pass" and not leaks_more and over_none != "withheld",
            }


def _verdict(found: Comparison, margin: float, helps: bool) -> str:
    verdicts = {no_worse_verdict(estimate, margin) for estimate in (found.scored, found.lowest, found.highest)}
    if found.lost > MAX_LOST or len(verdicts) > 1:
        return "withheld"
    verdict = verdicts.pop()
    return "inconclusive" if verdict == "pass" and not helps else verdict


def curve(table: pd.DataFrame, arms: Arms, differences: pd.DataFrame) -> Iterator[dict[str, Any]]:
    """Help and leakage over `none`, by the size of the block, for each system that was tried at several budgets."""
    sizes = table.set_index("arm")["relevant_block_tokens"].to_dict()
    gaps = {metric: over(differences, metric, arms.none_of) for metric in ("accuracy", "leakage")}
    by_system: dict[tuple[str, str], list[str]] = {}
    for arm, info in arms.items():
        if not info.control and arms.none_of(arm):
            by_system.setdefault((info.system, info.variant), []).append(arm)
    for swept in (some for some in by_system.values() if sum(bool(arms[arm].budget) for arm in some) > 1):
        for arm in sorted(swept, key=sizes.__getitem__):
            row = {"arm": arm, "block_tokens": sizes[arm]}
            for metric, rows in gaps.items():
                gap = rows.get(arm, {})
                row |= {metric: gap.get("estimate"), f"{metric}_low": gap.get("low"), f"{metric}_high": gap.get("high")}
            yield row
