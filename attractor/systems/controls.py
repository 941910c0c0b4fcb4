"""The controls that draw on no memory, and when another person's memory is asked.

`random` needs the notes of Attractor's own memory, and is among its views.
"""

from attractor.context.block import Block, Frame
from attractor.context.render import full_block
from attractor.data.cases import Case
from attractor.data.dataset import History, Question
from attractor.systems.blocks import as_block


def fixed_block(control: str, history: History, question: Question, frame: Frame) -> Block:
    if control == "oracle":
        quotes = [f'- "{" ".join(quote.split())}"' for fact in history.evidence(question) for quote in fact]
        return as_block(quotes, None, frame)[0]
    if control == "seed-only":
        return full_block(history.start("baseline").replace(notes=()), frame)
    return Block()


def nearest_cutoff(partner: Case, conversations: int) -> int:
    """For `other-person`: the partner's memory is asked when it has read about as much."""
    return min(partner.cutoffs, key=lambda cutoff: abs(cutoff - conversations))
