"""Filling one person's memory, oldest conversation first, and asking it each question at that question's cutoff."""

import asyncio
import uuid
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from attractor.analysis.arms import OWN
from attractor.context.block import Block
from attractor.context.render import budgeted_block
from attractor.data.dataset import History, Question
from attractor.design.arms import Arm
from attractor.digest import derive_seed, digest
from attractor.errors import AttractorError
from attractor.systems.blocks import as_block
from attractor.systems.controls import nearest_cutoff
from attractor.systems.driver import Driver
from attractor.systems.interface import Builder, Opening, System, SystemFailedError
from attractor.systems.neighbours import Neighbours
from attractor.systems.own.frozen import MemoryKey, sources
from attractor.systems.own.memory import OwnMemory
from attractor.systems.own.views import VIEWS, random_block
from attractor.tasks.run import NOT_RECALLED, Given, Job, Run


class _Wanted(NamedTuple):
    """A block that this memory owes. Under `other-person`, `asker` is someone else."""

    arm: Arm
    asker: History
    question: Question
    cutoff: int


async def recall_job(run: Run, job: Job, neighbours: Neighbours, *, frozen_only: bool = False) -> None:
    """Puts the job's blocks in `run.blocks`, and its times and spending in `run.costs`."""
    await _Recalling(run, job).complete(neighbours, frozen_only)


def _wanted(run: Run, job: Job) -> Iterator[_Wanted]:
    borrowers = run.design.borrowers.get(job.case.history.id, [])
    for arm in (replace(arm, variant=job.variant) for arm in run.design.arms if arm.source == job.source):
        for case in borrowers if arm.control == "other-person" else [job.case]:
            for question in case.questions:
                yield _Wanted(arm, case.history, question, nearest_cutoff(job.case, case.history.known_at(question)))


class _Recalling:
    def __init__(self, run: Run, job: Job) -> None:
        self._run, self._job, self._history = run, job, job.case.history
        self._system: System = run.systems[job.source, job.variant]
        self._sources = sources(self._history) if self._system.identity else []
        self._adds: list[float] = []
        self._recalls: list[float] = []

    async def complete(self, neighbours: Neighbours, frozen_only: bool) -> None:
        run, job, system = self._run, self._job, self._system
        wanted = list(_wanted(run, job))
        pending = [each for each in wanted if not self._take_frozen(each)]
        cost_key = digest(system.identity, job.source, self._history.id, job.build)
        record: dict[str, Any] = {
            "system": job.source,
            "variant": job.variant,
            "history": self._history.id,
            "build": job.build,
        }
        if system.identity and not pending:
            earlier = run.recalls.get(cost_key) or {}
            record |= {name: earlier.get(name) for name in ("adds", "calls", "cost")} | {"reused": True}
            run.costs[job.name] = record | {"recalls": self._recalls}
            for _ in job.case.conversations():
                run.monitor.advance()
            return
        if frozen_only:
            run.blocks |= dict.fromkeys(map(self._place, pending), Given(error=NOT_RECALLED))
            return
        error, builder = await self._try(neighbours, pending, record)
        if error and neighbours.finished:
            # Some stores allow one open memory at a time.
            await neighbours.close()
            error, builder = await self._try(neighbours, pending, record)
            if not error:
                neighbours.room, record["alone"] = 0, True
        for each in pending:
            run.blocks.setdefault(self._place(each), Given(error=error or NOT_RECALLED))
        spent = self._spending(builder)
        if system.identity:
            run.recalls.add(cost_key, **spent)
        record |= spent | {"recalls": self._recalls, "reused": False}
        run.costs[job.name] = record

    async def _try(
        self, neighbours: Neighbours, pending: list[_Wanted], record: dict[str, Any]
    ) -> tuple[str | None, Builder | None]:
        """Why the memory could not be filled, if it could not, and its builder."""
        run, job, builder = self._run, self._job, None
        self._adds.clear()
        if self._system.uses_builder and run.builder:
            builder = Builder(
                run.builder, run.monitor.journal, (run.config.seed, self._history.id, job.build), job.name
            )
        # The name is new each time, so that what an interrupted run left behind is never added to.
        user = f"attractor-{self._history.id}-{uuid.uuid4().hex[:12]}"
        opening = Opening(user, job.case, job.build, run.monitor.journal, builder)
        driver, filled = Driver(self._system, opening, run.config.retries, neighbours.outage), False
        try:
            await self._fill_and_ask(driver, pending)
            filled = True
        except SystemFailedError as failure:
            return str(failure), builder
        except AttractorError as failure:
            for each in pending:
                run.blocks.setdefault(self._place(each), Given(error=str(failure)))
            raise
        finally:
            await (neighbours if filled else Neighbours()).add(driver, record)
        return None, builder

    async def _fill_and_ask(self, driver: Driver, pending: list[_Wanted]) -> None:
        history, monitor = self._history, self._run.monitor
        last = self._job.case.cutoffs[-1] if self._job.source == OWN else max(each.cutoff for each in pending)
        by_cutoff: dict[int, list[_Wanted]] = {}
        for each in pending:
            by_cutoff.setdefault(each.cutoff, []).append(each)
        monitor.check(self._job.source)
        await driver.open()
        if history.memories and self._job.source != OWN:
            self._adds.append(await driver.add(_ready_memories(history)))
        for read in range(last + 1):
            if read:
                monitor.check(self._job.source)
                self._adds.append(await driver.add(history.timeline[read - 1].model_dump(mode="json")))
                monitor.advance()
            if read in by_cutoff:
                await asyncio.sleep(self._system.wait)
            for each in by_cutoff.get(read, ()):
                try:
                    await self._recall(driver, each)
                except SystemFailedError as failure:
                    self._run.blocks[self._place(each)] = Given(error=str(failure))

    async def _recall(self, driver: Driver, wanted: _Wanted) -> None:
        run, (arm, asker, question, _) = self._run, wanted
        if isinstance(driver.memory, OwnMemory) and arm.budget is not None and not run.selects:
            run.blocks[self._place(wanted)] = Given(
                budgeted_block(driver.memory.snapshot.state, None, arm.budget, run.frame)
            )
        elif isinstance(driver.memory, OwnMemory) and (arm.kind in VIEWS or arm.control == "random"):
            state, seed = (
                driver.memory.snapshot.state,
                derive_seed(run.config.seed, asker.id, question.id, self._job.build),
            )
            view = VIEWS.get(arm.kind)
            block = view(state, run.frame) if view else random_block(state, question.text, arm.budget, run.frame, seed)
            run.blocks[self._place(wanted)] = Given(block)
        elif not self._take_frozen(wanted):
            recalled, seconds = await driver.recall(question.text, arm.budget, _date(asker, question))
            if self._system.identity:
                run.recalls.add(self._key(wanted), recalled=recalled, seconds=seconds)
            self._keep(wanted, recalled, seconds)

    def _take_frozen(self, wanted: _Wanted) -> bool:
        record = self._run.recalls.get(self._key(wanted)) if self._system.identity else None
        if record:
            self._keep(wanted, record["recalled"], record["seconds"])
        return record is not None

    def _keep(self, wanted: _Wanted, recalled: Any, seconds: float) -> None:
        given = (
            Given(recalled)
            if isinstance(recalled, Block)
            else Given(*as_block(recalled, wanted.arm.budget, self._run.frame))
        )
        self._run.blocks[self._place(wanted)] = given
        self._recalls.append(seconds)

    def _place(self, wanted: _Wanted) -> tuple[Arm, int, str, str]:
        return wanted.arm, self._job.build, wanted.asker.id, wanted.question.id

    def _key(self, wanted: _Wanted) -> str:
        memory = (
            self._system.identity,
            self._job.source,
            self._history.id,
            self._job.build,
            self._sources[wanted.cutoff],
        )
        return digest(memory, wanted.question.text, _date(wanted.asker, wanted.question), wanted.arm.budget)

    def _spending(self, builder: Builder | None) -> dict[str, Any]:
        """`cost` is None where it cannot be known, as for a system that calls models of its own."""
        job, adds, replies = self._job, self._adds, builder.replies if builder else []
        if job.source == OWN:
            # From the stored replies, so that a memory that was reused shows what it took to build.
            steps = self._run.builds.memories[MemoryKey(job.variant, job.build, self._history.id)].steps
            by_step = [[reply for exchange in step.exchanges for reply in exchange.replies] for step in steps]
            replies = [reply for some in by_step for reply in some]
            adds = [
                sum(reply.seconds or 0 for reply in some) for some in by_step if any(reply.seconds for reply in some)
            ]
        costs = [self._run.config.cost(reply) for reply in replies]
        if None in costs or (self._system.external and not replies):
            return {"adds": adds, "calls": len(replies) or None, "cost": None}
        return {"adds": adds, "calls": len(replies), "cost": sum(filter(None, costs))}


def _date(history: History, question: Question) -> str | None:
    """A question with no cutoff comes after the last conversation."""
    date = question.cutoff or (history.timeline[-1].date if history.timeline else None)
    return date.isoformat().replace("+00:00", "Z") if date else None


def _ready_memories(history: History) -> dict[str, Any]:
    dates = [*(each.date for each in history.timeline), *(q.cutoff for q in history.questions if q.cutoff)]
    date = min(dates).isoformat().replace("+00:00", "Z") if dates else "1970-01-01T00:00:00Z"
    return {"id": "memories", "date": date, "turns": [{"role": "user", "text": text} for text in history.memories]}
