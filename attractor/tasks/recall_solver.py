"""The recalling task's samples and its solver: one sample for each memory."""

import asyncio
from collections import defaultdict

from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput
from inspect_ai.solver import Generate, Solver, TaskState, solver

from attractor.analysis.arms import OWN
from attractor.errors import AttractorError, suggestion
from attractor.systems.driver import Outage
from attractor.systems.own.frozen import MemoryKey, write_memory
from attractor.tasks.monitor import MONITORS
from attractor.tasks.recalling import recall_job
from attractor.tasks.run import RUNS, Job, Run


def all_jobs(run: Run, system: str | None = None) -> list[Job]:
    return [job for source, variant in run.systems if system in (None, source) for job in run.jobs(source, variant)]


def recall_samples(run: Run, system: str | None) -> list[Sample]:
    if not (jobs := all_jobs(run, system)):
        raise AttractorError(f"There is no memory '{system or ''}' to fill. {suggestion(system or '', run.sources)}")
    return [Sample(id=job.name, input=f"Recall after {list(job.case.cutoffs)} conversations.") for job in jobs]


@solver
def fill_memory(folder: str) -> Solver:
    run = RUNS[folder]
    jobs, outages = {job.name: job for job in all_jobs(run)}, defaultdict[str, Outage](Outage)
    slots = {key: asyncio.Semaphore(system.concurrency) for key, system in run.systems.items()}

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        job = jobs[str(state.sample_id)]
        async with slots[job.source, job.variant]:
            with run.monitor.guard(job.name, job.source):
                await recall_job(run, job, outages[job.source])
        built = run.builds.memories.get(MemoryKey(job.variant, job.build, job.case.history.id))
        if job.source == OWN and built and folder not in MONITORS:
            write_memory(built.key.path(run.folders[0]), built)  # The runner does this only when a study is finished.
        state.output = ModelOutput.from_content(job.source, run.monitor.failures.get(job.name, "Done."))
        return state

    return solve
