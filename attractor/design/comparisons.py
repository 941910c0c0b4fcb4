"""Checking the comparisons that a config declares against the arms and questions that its study has."""

from collections.abc import Sequence

from attractor.analysis.metrics import METRICS
from attractor.design.config import ContextConfig
from attractor.design.design import Design
from attractor.errors import AttractorError, suggestion


def check_comparisons(design: Design, config: ContextConfig, variants: Sequence[str]) -> None:
    names = ["@".join(filter(None, (arm.name, variant))) for arm in design.arms for variant in variants]
    kinds = {question.kind for case in design.whole for question in case.questions}
    for key, comparisons in (("family", config.family), ("gates", config.gates)):
        for each in comparisons:
            for name in (name for name in (each.arm, each.baseline) if name not in names):
                raise AttractorError(
                    f"'{key}' names the arm '{name}', which the study lacks. {suggestion(name, names)}"
                )
            if each.arm == each.baseline:
                raise AttractorError(f"'{key}' holds {each.arm} against itself, with nothing to compare.")
            if (kind := METRICS[each.metric].kind) not in kinds:
                raise AttractorError(
                    f"'{key}' names {each.metric} in a study of no {kind} questions, with nothing to compare."
                )
