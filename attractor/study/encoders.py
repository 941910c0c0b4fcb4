"""Loading the tokenizer and the sentence models that a study will need."""

from attractor.design.design import Design
from attractor.text.embeddings import embed
from attractor.text.meanings import meaning
from attractor.text.multilingual import load_encoder
from attractor.text.tokens import count_tokens


def load_encoders(design: Design) -> None:
    """So that a missing network shows now, and not after the first calls are paid for."""
    count_tokens("ready")
    embed("ready")
    if design.needs_build:
        meaning("ready")
    if any(question.kind == "unrelated" for case in design.cases for question in case.questions):
        load_encoder()
