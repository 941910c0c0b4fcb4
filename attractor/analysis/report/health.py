"""The health check of a study of any kind, which stands above its findings."""

from collections.abc import Iterator, Mapping

import pandas as pd

from attractor.analysis.health import context_health
from attractor.analysis.report.stored import Stored


def health_check(study: Stored, tables: Mapping[str, pd.DataFrame]) -> list[str]:
    manifest = study.manifest
    lines = context_health(study.scores, tables) if manifest.config.kind == "context" else list(_legs(tables))
    lines += [*manifest.failures, *_run(study, tables), *manifest.cautions]
    return lines or ["Every request drew a valid reply."]


def _legs(tables: Mapping[str, pd.DataFrame]) -> Iterator[str]:
    for leg in tables["legs"].to_dict("records") if "legs" in tables else ():
        if leg["no_ops"] or leg["unreached"]:
            yield (
                f"Of {leg['leg']}'s {leg['planned']} updates on summaries by {leg['writer']}, {leg['no_ops']} were "
                f"cut, unreadable or refused, and count as no change. {leg['unreached']} never ran."
            )


def _run(study: Stored, tables: Mapping[str, pd.DataFrame]) -> Iterator[str]:
    if study.manifest.shard:
        yield "This is one shard. For the study's tables, give the folders of all its shards to `attractor report`."
    if "builds" in tables and (failed := tables["builds"]["failed"].sum()):
        yield f"{failed} requests of the build drew no valid reply, so the memories lack their part."
    if "judge" in tables and not tables["judge"]["passed"].all():
        yield "The judge failed its trial, so what only a judge can score is not scored. Leaks are scored by code."
    elif "judge" in tables:
        yield "The judge passed its trial. It scored leaks, and the open answers that code cannot check."
    if study.audit and study.labels is not None:
        yield (
            f"Rates and differences of open answers are corrected by {len(study.labels)} labels from an audit. "
            "Their intervals allow for any answers that have no label."
        )
    elif study.audit:
        yield "The audit is of other scores than these, so its labels correct nothing. Audit this run."
