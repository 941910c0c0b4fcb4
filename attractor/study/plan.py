"""What a study would take from scratch, and what it could detect. No model is loaded or called."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from statistics import harmonic_mean

from attractor.analysis.inference import ASSUMED_VARIANCES, chance_of_passing, smallest_effect
from attractor.analysis.sheets import Sheet
from attractor.context.render import render_context
from attractor.memory.notes import file_notes
from attractor.memory.state import Note, State
from attractor.models.embedded.catalog import DEFAULT_READER, check_name
from attractor.models.embedded.weights import runs_openvino
from attractor.models.prompts import Prompt
from attractor.models.thinking import thinking
from attractor.pipeline.proposal import update_request
from attractor.pipeline.shortlist import shortlist
from attractor.pipeline.summary import Summary, summary_prompts
from attractor.sources.conversation import Conversation
from attractor.study.choices import ModelChoice, labelled
from attractor.study.config import BuildConfig, ContextConfig, GridConfig
from attractor.study.design import Design
from attractor.study.grid_inputs import subjects
from attractor.study.judging import Charge, planted_charges
from attractor.study.leak_sources import shown_sources
from attractor.study.memories import Frozen, Memory, MemoryKey, Snapshot, reuse_memories
from attractor.study.outside import planned_arms
from attractor.study.records import criterion
from attractor.study.requests import plan_requests
from attractor.text.tokens import count_tokens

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
_TYPICAL_SUMMARY = "The user worked through one problem with the assistant, and settled on an approach. " * 2


class _Tally:
    """Calls, tokens, seconds and cost, by role and model."""

    def __init__(self, connections: int) -> None:
        self.connections = connections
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


def plan_study(design: Design) -> tuple[Sheet, list[str]]:
    config, tally = design.config, _Tally(design.config.connections)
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
            _answers(design, config, frozen, tally)
            lines += _power(design, config, frozen.builds)
    return _sheet(design, tally), [*dict.fromkeys(lines), *design.cautions]


def _stand_in_summary(conversation: Conversation) -> Summary:
    """The notes that the rule for small models would keep, which is enough to size a prompt or a block."""
    sure, others = shortlist([turn.text for turn in conversation.turns if turn.role == "user"], 4)
    notes = (Note(text=s, quote=s, conversation=conversation.id, date=conversation.date) for s in sure or others[:2])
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
    if config.memories:
        return reuse_memories(design.beside(config.memories), design.cases)
    memories: dict[MemoryKey, Memory] = {}
    legs = labelled(config.models.update)
    names = [variant.name for variant in config.variants()] or [""]
    for case in design.cases:
        states = [case.history.start(config.rule[0])]
        for conversation in case.conversations() if config.models.summary else ():
            assert config.models.summary is not None
            summary = _stand_in_summary(conversation)
            tally.summarize(config.models.summary, conversation, config.notes, config.builds)
            for variant in config.variants():
                tally.update(legs[variant.leg], states[-1], summary, config.builds)
            states.append(file_notes(states[-1], summary.notes))
        snapshots = [Snapshot(conversations=n, source="", state=states[min(n, len(states) - 1)]) for n in case.cutoffs]
        memory = Memory(history=case.history.id, snapshots=tuple(snapshots))
        memories |= {MemoryKey(n, b + 1, memory.history): memory for n in names for b in range(config.builds)}
    return Frozen(names, config.builds, memories)


def _answers(design: Design, config: ContextConfig, frozen: Frozen, tally: _Tally) -> None:
    # The user's function might call a model, so its block is taken to be as large as ours.
    arms = [
        replace(arm, source=lambda view: render_context(view.state).text) if arm.kind == "python" else arm
        for arm in planned_arms(design, config)
    ]
    judge = config.models.judge
    choice_tokens = 1 if config.models.reader.embedded else _REPLY_TOKENS["choice"]
    charges = list(planted_charges().values())
    for request in (request for some in plan_requests(design, config, arms, frozen) for request in some):
        if request.arm.kind == "none" and request.probe.memory.variant != frozen.variants[0]:
            continue
        reply = choice_tokens if request.options else config.answer_tokens
        tally.add("reader", config.models.reader, request.prompt, reply)
        question = request.probe.question
        if judge and not request.options and not (question.rubric and question.rubric.checkable):
            charges.append(Charge(question.kind, question.text, shown_sources(criterion(request), ""), "word " * reply))
    if judge:
        for charge in charges:
            tally.add("judge", judge, charge.request().prompt, _REPLY_TOKENS["judge"])


def _power(design: Design, config: ContextConfig, builds: int) -> Iterator[str]:
    counts = [n for case in design.whole if (n := sum(question.kind == "relevant" for question in case.questions))]
    if counts:
        size = (len(counts), harmonic_mean(counts), config.replicates * builds)
        yield (
            f"With {sum(counts)} relevant questions, the smallest difference in accuracy "
            f"found with 80% power is {math.ceil(100 * smallest_effect(*size))} points."
        )
        yield (
            f"A budget that is as good as full has a {chance_of_passing(*size, config.margin / 100):.0%} chance of "
            f"passing as no worse within {config.margin:g} points, if full beats none."
        )
        yield "Both assume variances of {} between histories, {} between questions and {} between replicates.".format(
            *ASSUMED_VARIANCES
        )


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
