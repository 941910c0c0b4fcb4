"""Proposing a memory's first basins from how some conversations open."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from attractor.memory.ids import new_id
from attractor.memory.record import Record
from attractor.memory.reply import parse_reply
from attractor.memory.rules import seed
from attractor.memory.state import Seed
from attractor.memory.update import NewBasin
from attractor.memory.wording import inert
from attractor.models.schemas import array, object_schema, text
from attractor.pipeline.stage import Caller, Request, prompt
from attractor.sources.conversation import Conversation
from attractor.text.embeddings import similarities

_OPENINGS = 30
_GROUNDED = 0.25


class _Reply(Record):
    basins: Annotated[tuple[NewBasin, ...], Field(min_length=1)]


async def propose_seeds(conversations: Sequence[Conversation], caller: Caller) -> list[Seed]:
    """If the model proposes nothing that fits, there is one basin for everything."""
    first_turns = (next((turn.text for turn in each.turns if turn.role == "user"), "") for each in conversations)
    said = [inert(turn, 80) for turn in first_turns][-_OPENINGS:]
    shape = object_schema(basins=array(object_schema(label=text(40), description=text(100)), 5, least=2))
    request = Request(
        stage="seeds", prompt=prompt("seeds", openings="\n".join(f"- {line}" for line in said)), shape=shape
    )
    reply, _ = await caller.ask(request, lambda reply: parse_reply(reply, _Reply, "basins"))
    seeds: list[Seed] = []
    for basin in reply.basins if reply else ():
        # A small model may copy the prompt's example, or invent a subject.
        grounded = max(similarities(f"{basin.label} {basin.description}", said)) >= _GROUNDED
        if grounded and (not seeds or new_id(basin.label, seed(seeds).basins)):
            seeds.append(Seed(label=basin.label, description=basin.description))
    return seeds or [Seed(label="General", description="Everything so far")]
