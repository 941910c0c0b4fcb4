"""What a study would take from scratch, and what it could detect. No model is loaded or called."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product

from attractor.analysis.arms import OWN
from attractor.analysis.sheets import Sheet
from attractor.design.comparisons import check_comparisons
from attractor.design.config import BuildConfig, ContextConfig, GridConfig
from attractor.design.design import Design
from attractor.design.model_choices import ModelChoice, labelled
from attractor.errors import AttractorError
from attractor.memory.notes import file_notes
from attractor.memory.state import Note, State
from attractor.models.embedded.catalog import DEFAULT_READER, check_name
from attractor.models.embedded.weights import runs_openvino
from attractor.models.prompts import Prompt
from attractor.models.thinking import thinking
from attractor.pipeline.pieces import spans
from attractor.pipeline.proposal import update_request
from attractor.pipeline.summary import Summary, summary_prompts
from attractor.sources.conversation import Conversation
from attractor.study.power import power_lines
from attractor.systems.blocks import as_block
from attractor.systems.neighbours import Neighbours
from attractor.systems.own.builds import Builds
from attractor.systems.own.frozen import Frozen, FrozenMemory, MemoryKey, Snapshot, reuse_memories
from attractor.tasks.judging import judge_input, planted_samples
from attractor.tasks.recall_solver import all_jobs
from attractor.tasks.recalling import recall_job
from attractor.tasks.run import Given, Run
from attractor.tasks.samples import Plan
from attractor.tasks.scorers.memory_judge import is_the_judges
from attractor.tasks.solvers import system_text
from attractor.text.language import is_personal_statement
from attractor.text.tokens import count_tokens
from attractor.updates.inputs import subjects

# Typical replies, in tokens. An open answer is taken to run to its limit, and thinking to use its whole allowance.
_REPLY_TOKENS = {"summary": 60, "written summary": 250, "update": 200, "choice": 10, "judge": 70}
# Tokens a second, read and written in batches, on two cores. A remote call also waits a second.
_SPEEDS = {
    "embedded/smollm2-135m": (900, 200),
    "embedded/smollm2-360m": (400, 90),
    "embedded/smollm2-1.7b": (130, 40),
    "embedded/granite-3.3-2b": (130, 70),
}
_LLAMA_CPP_SLOWDOWN = 6
# Anthropic caches no shorter prompt than this. Longer ones are priced as if each were written to its cache.
_CACHED_FROM_TOKENS = 512
_REMOTE_SPEED = (5000, 60)
# The most that one process makes, however many connections it has.
_CALLS_A_SECOND = 33
_ASSUMED_BLOCK = 500
_TYPICAL_SUMMARY = "The user worked through one problem with the assistant, and settled on an approach. " * 2


class _Tally:
    """Calls, tokens, seconds and cost, by role and model."""

    def __init__(self, connections: int, workers: int) -> None:
        self.connections, self.workers = connections, workers
        self.totals: dict[tuple[str, ModelChoice], Counter[str]] = defaultdict(Counter)
        self._system: dict[tuple[str, ModelChoice], str] = {}

    def add(self, role: str, model: ModelChoice, prompt: Prompt, reply: int, times: int = 1) -> None:
        system, user = count_tokens(prompt.system), count_tokens(prompt.user)
        reply += thinking(model.name, model.reasoning_effort).allowance
        if model.embedded:
            read, write = _SPEEDS.get(model.name, _SPEEDS[DEFAULT_READER])
            uncached = system * (self._system.get((role, model)) != prompt.system)
            seconds = uncached / read + times * (user / read + reply / write)
            if model.name not in _SPEEDS or not runs_openvino():
                seconds *= _LLAMA_CPP_SLOWDOWN
        else:
            seconds = times * (1 + (system + user) / _REMOTE_SPEED[0] + reply / _REMOTE_SPEED[1]) / self.connections
            seconds = max(seconds, times / (_CALLS_A_SECOND * self.workers))
        self._system[role, model] = prompt.system
        self.totals[role, model].update(
            calls=times, read=times * (system + user), written=times * reply, ms=round(1000 * seconds)
        )
        if model.name.startswith(("anthropic/", "claude-cli/")) and system + user >= _CACHED_FROM_TOKENS:
            self.totals[role, model]["cache_writes"] += times * (system + user)

    def summarize(self, model: ModelChoice, conversation: Conversation, style: str | None, times: int) -> None:
        picked = style == "picked" or (style is None and model.embedded)
        for prompt in summary_prompts(conversation, "picked" if picked else "written", model.embedded):
            self.add("summary", model, prompt, _REPLY_TOKENS["summary" if picked else "written summary"], times)

    def update(self, model: ModelChoice, state: State, summary: Summary, times: int) -> None:
        self.add(
            "update", model, update_request(state.replace(notes=()), summary).prompt, _REPLY_TOKENS["update"], times
        )


def plan_study(design: Design, workers: int = 1) -> tuple[Sheet, list[str]]:
    config, tally = design.config, _Tally(design.config.connections, workers)
    lines = ["Calls leave out retries and consolidations. Tokens and times are rough, and assume an idle machine."]
    for choice in config.models.choices():
        if choice.embedded:
            check_name(choice.name.removeprefix("embedded/"))
        if allowance := thinking(choice.name, choice.reasoning_effort).allowance:
            lines.append(f"{choice.name} thinks. Its tokens out count the most that it may use, {allowance:,} a call.")
    if isinstance(config, GridConfig):
        _grid(design, config, tally)
    else:
        frozen = _builds(design, config, tally)
        if isinstance(config, ContextConfig):
            check_comparisons(design, config, frozen.variants)
            lines += _answers(design, config, frozen, tally)
            lines += power_lines(design, config, frozen.builds)
    return _sheet(design, tally), [*dict.fromkeys(lines), *design.cautions]


def _stand_in_summary(conversation: Conversation) -> Summary:
    """With as many notes as a conversation usually gives, which is enough to size a prompt or a block."""
    said = [sentence for turn in conversation.turns if turn.role == "user" for sentence in spans(turn.text)]
    kept = sorted(said, key=lambda sentence: not is_personal_statement(sentence))[: max(1, len(said) // 5)]
    notes = (Note(text=text, quote=text, conversation=conversation.id, date=conversation.date) for text in kept)
    return Summary(text=_TYPICAL_SUMMARY, notes=tuple(notes))


def _grid(design: Design, config: GridConfig, tally: _Tally) -> None:
    for subject in subjects(design, config):
        for writer in config.models.update if config.summaries == "free" else config.models.summary:
            tally.summarize(writer, subject.conversation, config.notes, config.summary_replicates)
        summaries = (
            sum(map(len, subject.stored.values())) or max(1, len(config.models.summary)) * config.summary_replicates
        )
        for leg in config.models.update:
            tally.update(leg, subject.state, _stand_in_summary(subject.conversation), summaries * config.replicates)


def _builds(design: Design, config: BuildConfig, tally: _Tally) -> Frozen:
    own = not isinstance(config, ContextConfig) or any(arm.source == OWN for arm in design.arms)
    if design.needs_build and not (config.memories or config.models.update):
        raise AttractorError(
            f"{design.path}: models needs 'summary' and 'update' to build memories, or name 'memories'."
        )
    if not own:
        return Frozen([""], config.builds, {})
    if config.memories:
        return reuse_memories(design.resolve(config.memories), design.cases)
    memories: dict[MemoryKey, FrozenMemory] = {}
    legs = labelled(config.models.update)
    names = [variant.name for variant in config.variants()] or [""]
    for case in design.cases:
        states = [case.history.start(config.rule[0])]
        for conversation in case.conversations() if config.models.update else ():
            assert config.models.summary is not None
            summary = _stand_in_summary(conversation)
            tally.summarize(config.models.summary, conversation, config.notes, config.builds)
            for variant in config.variants():
                tally.update(legs[variant.leg], states[-1], summary, config.builds)
            states.append(file_notes(states[-1], summary.notes))
        snapshots = [Snapshot(conversations=n, source="", state=states[min(n, len(states) - 1)]) for n in case.cutoffs]
        memory = FrozenMemory(history=case.history.id, snapshots=tuple(snapshots))
        memories |= {MemoryKey(n, b + 1, memory.history): memory for n in names for b in range(config.builds)}
    return Frozen(names, config.builds, memories)


def _answers(design: Design, config: ContextConfig, frozen: Frozen, tally: _Tally) -> Iterator[str]:
    """Nobody else's system is loaded, since it might call a model."""
    run = Run(design, [])
    run.selects = False
    run.builds = Builds((), 1, frozen, ())
    external = [source for source in run.sources if source in (*config.systems, "python")]
    run.sources = [source for source in run.sources if source not in external]

    async def recall_all() -> None:
        for job in all_jobs(run):
            await recall_job(run, job, Neighbours())

    asyncio.run(recall_all())
    for source in external:
        adds = frozen.builds * sum(case.cutoffs[-1] for case in design.cases)
        yield f"{source} gets {adds:,} conversations, not costed here. Its blocks count as {_ASSUMED_BLOCK} tokens."
    for arm in (arm for arm in design.arms if arm.source in external):
        block = Given(*as_block(["word " * _ASSUMED_BLOCK], arm.budget, run.frame))
        for build, case in product(range(1, frozen.builds + 1), design.cases):
            run.blocks |= {(arm, build, case.history.id, question.id): block for question in case.questions}

    reader, judge, plan = config.models.reader, config.models.judge, Plan(run)
    judged = [(sample, (sample.metadata or {})["answer"]) for sample in planted_samples()]
    for arm in design.arms:
        seen = set()
        for sample in plan.samples(arm):
            about = sample.metadata or {}
            prompt = Prompt(system=system_text(design.prompts[arm.prompt], about["block"]), user=str(sample.input))
            # Variants that send the same block share an answer.
            if arm.source != OWN and about["place"] in seen:
                continue
            seen.add(about["place"])
            reply = (
                config.answer_tokens if "options" not in about else 1 if reader.embedded else _REPLY_TOKENS["choice"]
            )
            tally.add("reader", reader, prompt, reply)
            judged += (
                [(sample, "word " * reply)]
                * (1 + len(about.get("sources", {}).get("others", ())))
                * is_the_judges(about)
            )
    for sample, answer in judged if judge else ():
        assert judge is not None
        shown = judge_input(sample.metadata or {}, str(sample.target), answer, "")
        tally.add("judge", judge, shown.request().prompt, _REPLY_TOKENS["judge"])


def _sheet(design: Design, tally: _Tally) -> Sheet:
    def row(role: str, name: str, total: Counter[str], cost: float | None) -> list[str]:
        counts = (f"{total[key]:,}" for key in ("calls", "read", "written"))
        return [role, name, *counts, f"{total['ms'] / 60_000:,.1f}", "?" if cost is None else f"{cost:.2f}"]

    costs = {
        key: key[1].cost(total["read"], total["written"], total["cache_writes"]) for key, total in tally.totals.items()
    }
    rows = [
        row(role, model.label or model.name, total, costs[role, model]) for (role, model), total in tally.totals.items()
    ]
    known = [cost for cost in costs.values() if cost is not None]
    rows.append(
        row("total", "", sum(tally.totals.values(), Counter()), sum(known) if len(known) == len(costs) else None)
    )
    header = ["role", "model", "calls", "tokens in", "tokens out", "minutes", "cost"]
    note = "A cost of ? needs that model's `prices` in the config." if None in costs.values() else ""
    return Sheet(f"Plan for {design.name}", header, rows, note)
