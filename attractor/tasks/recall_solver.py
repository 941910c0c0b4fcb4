"""The recalling task's samples and its solver: one sample for each memory."""

import asyncio
from collections import Counter

import anyio
from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput
from inspect_ai.solver import Generate, Solver, TaskState, solver

from attractor.analysis.arms import OWN
from attractor.errors import AttractorError, suggestion
from attractor.systems.driver import Outage
from attractor.systems.neighbours import KEPT_OPEN, Neighbours
from attractor.systems.own.frozen import MemoryKey, write_memory
from attractor.tasks.monitor import MONITORS
from attractor.tasks.recalling import recall_job
from attractor.tasks.run import RUNS, Job, Run

# After Ctrl-C or a fatal error.
_SECONDS_TO_CLOSE = 10


def all_jobs(run: Run, system: str | None = None) -> list[Job]:
    return [job for source, variant in run.systems if system in (None, source) for job in run.jobs(source, variant)]


def recall_samples(run: Run, system: str | None) -> list[Sample]:
    if not (jobs := all_jobs(run, system)):
        raise AttractorError(f"There is no memory '{system or ''}' to fill. {suggestion(system or '', run.sources)}")
    return [Sample(id=job.name, input=f"Recall after {list(job.case.cutoffs)} conversations.") for job in jobs]


@solver
def fill_memory(folder: str) -> Solver:
    run = RUNS[folder]
    jobs = {job.name: job for job in all_jobs(run)}
    left = Counter(job.source for job in jobs.values())
    outages = run.monitor.trouble.outages
    # Plain `inspect eval` may run only some samples, so there the last one is not known.
    neighbours = {
        source: Neighbours(KEPT_OPEN if folder in MONITORS else 0, outages.setdefault(source, Outage()))
        for source in left
    }
    slots = {key: asyncio.Semaphore(system.concurrency) for key, system in run.systems.items()}

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        job = jobs[str(state.sample_id)]
        try:
            async with slots[job.source, job.variant]:
                with run.monitor.guard(job.name, job.source):
                    await recall_job(run, job, neighbours[job.source])
        except BaseException:
            with anyio.move_on_after(_SECONDS_TO_CLOSE, shield=True):
                await neighbours[job.source].close()
            raise
        left[job.source] -= 1
        if not left[job.source]:
            await neighbours[job.source].close()
        built = run.builds.memories.get(MemoryKey(job.variant, job.build, job.case.history.id))
        if job.source == OWN and built and folder not in MONITORS:
            write_memory(built.key.path(run.folders[0]), built)  # The runner does this only when a study is finished.
        state.output = ModelOutput.from_content(job.source, run.monitor.failures.get(job.name, "Done."))
        return state

    return solve
