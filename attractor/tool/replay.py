"""Sending a run's update request again."""

from dataclasses import dataclass

from inspect_ai.model import GenerateConfig

from attractor.errors import AttractorError
from attractor.memory.update import Update, parse_update
from attractor.models.names import load_without_config
from attractor.pipeline.stage import Caller
from attractor.store import runs
from attractor.store.store import Store
from attractor.tool.provenance import Provenance


@dataclass(frozen=True)
class Replayed:
    run: int
    provenance: Provenance
    recorded: Update
    again: Update


async def replay(store: Store, name: str) -> Replayed:
    """`name` is a run's number, or the start of a transcript's hash for its latest run. Nothing is saved."""
    with store.reading() as db:
        logged = [run for run in runs.all_runs(db) if run.record]
        by_hash = [run for run in logged if len(name) >= 4 and run.record and run.record["transcript"].startswith(name)]
        found = [run for run in logged if str(run.id) == name.removeprefix("#")] or by_hash
        if not found:
            raise AttractorError(f"There is no run '{name}'. `attractor runs` lists them.")
        run, stored = found[-1], runs.provenance(db, found[-1])
    if stored is None or run.record is None:
        reason = "held text that has been forgotten" if run.conversation else "were not recorded by the original tool"
        raise AttractorError(f"Run {run.id} cannot be replayed: its inputs {reason}.")
    provenance = Provenance.model_validate_json(stored)
    model = load_without_config(provenance.update_model, GenerateConfig(**provenance.settings))
    again, exchange = await Caller(model, provenance.scope).ask(provenance.request, parse_update)
    if again is None:
        raise AttractorError(exchange.complaint())
    return Replayed(run.id, provenance, Update.model_validate(run.record["update"]), again)
