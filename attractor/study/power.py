"""What a context study of this size could detect, and whether its gates can pass."""

import math
from collections.abc import Iterator
from statistics import harmonic_mean

from attractor.analysis.gate_power import (
    ASSUMED_FALSE_ALARMS,
    POWER,
    Size,
    chance_of_passing,
    least_reach,
    people_needed,
    questions_needed,
)
from attractor.analysis.gates import Gate, gate_name, is_harm
from attractor.analysis.inference import ASSUMED_VARIANCES, smallest_effect
from attractor.analysis.metrics import METRICS
from attractor.analysis.reading import counted
from attractor.design.config import ContextConfig
from attractor.design.design import Design


def power_lines(design: Design, config: ContextConfig, builds: int) -> Iterator[str]:
    def counts(kind: str) -> list[int]:
        return [n for case in design.whole if (n := sum(question.kind == kind for question in case.questions))]

    def size(kind: str) -> Size:
        return Size(len(counts(kind)), harmonic_mean(counts(kind)), config.replicates * builds)

    if relevant := counts("relevant"):
        yield (
            f"With {sum(relevant)} relevant questions, the smallest difference in accuracy "
            f"found with 80% power is {math.ceil(100 * smallest_effect(*size('relevant')))} points."
        )
    wholes = {arm.source for arm in design.arms if not arm.budget and not arm.control}
    if relevant and any(arm.budget and arm.source in wholes for arm in design.arms):
        chance = chance_of_passing(size("relevant"), config.margin / 100)
        yield (
            f"A budget that is as good as its whole memory has a {chance:.0%} chance of "
            f"passing as no worse within {config.margin:g} points, if that memory beats none."
        )
    for gate in config.gates:
        margin = (config.margin if gate.margin is None else gate.margin) / 100
        yield _gate_line(Gate(gate.metric, gate.arm, gate.baseline, margin), size(METRICS[gate.metric].kind))
    if relevant:
        variances = "{} between histories, {} between questions and {} between replicates".format(*ASSUMED_VARIANCES)
        yield f"For accuracy, these assume variances of {variances}. Two arms that mostly answer alike vary less."
    if any(is_harm(gate.metric) for gate in config.gates):
        yield f"For leakage, they assume that {ASSUMED_FALSE_ALARMS:.0%} of clean answers are flagged by chance."


def _gate_line(gate: Gate, size: Size) -> str:
    of_leaks, name = is_harm(gate.metric), gate_name(gate._asdict())
    if not gate.margin and of_leaks:
        return f"Gate: {name}. It passes only if {gate.baseline} leaks, and {gate.arm} is shown to leak less."
    if not gate.margin:
        gain = math.ceil(100 * smallest_effect(*size))
        return f"Gate: {name}. It has an {POWER:.0%} chance of passing if {gate.arm} is better by {gain} points."
    least = least_reach(size.histories, size.histories * size.questions, clumps=of_leaks and size.histories > 1)
    passes = chance_of_passing(size, gate.margin, of_leaks=of_leaks)
    chance = f"It has a {passes:.0%} chance of passing when nothing is wrong."
    chance += "" if of_leaks else " That is for two equally good arms, and a better one passes sooner."
    if least >= gate.margin:
        unless = "" if of_leaks else f", unless {gate.arm} is better than {gate.baseline}"
        chance = (
            f"Warning: it cannot pass at this size{unless}. Even if the two arms score exactly alike, "
            f"the interval reaches {100 * least:.1f} points."
        )
    people, questions = (count(size, gate.margin, of_leaks=of_leaks) for count in (people_needed, questions_needed))
    ways = []
    if people < math.inf:
        ways.append(f"{people:,.0f} people with {counted(round(size.questions), 'question')} each")
    if questions < math.inf:
        ways.append(f"{counted(int(questions), 'question')} for each of these {size.histories}")
    needs = f"{POWER:.0%} needs {', or '.join(ways)}." if ways else "No likely size is enough: widen its margin."
    return f"Gate: {name}. {chance} {needs}"
