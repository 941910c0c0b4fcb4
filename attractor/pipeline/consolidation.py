"""The consolidation stage: a basin's overflowing keywords become a few broader ones."""

from typing import Annotated

from pydantic import Field

from attractor.memory.keywords import CONSOLIDATED_KEYWORDS
from attractor.memory.record import Record
from attractor.memory.reply import parse_reply
from attractor.memory.state import KEYWORD_CHARS, LABEL_CHARS, SENTENCE_CHARS, Basin
from attractor.memory.update import Keywords
from attractor.memory.wording import inert
from attractor.models.schemas import array, object_schema, text
from attractor.pipeline.stage import Caller, Exchange, Request, prompt


class _Reply(Record):
    keywords: Annotated[Keywords, Field(min_length=1)]


async def consolidate(basin: Basin, caller: Caller) -> tuple[tuple[str, ...] | None, Exchange]:
    asked = prompt(
        "consolidation",
        label=inert(basin.label, LABEL_CHARS),
        description=inert(basin.description, SENTENCE_CHARS),
        keywords=", ".join(inert(keyword, KEYWORD_CHARS) for keyword in basin.keywords),
    )
    shape = object_schema(keywords=array(text(30), CONSOLIDATED_KEYWORDS, least=1))
    request = Request(stage="consolidation", prompt=asked, shape=shape, part=basin.id)
    return await caller.ask(request, lambda reply: parse_reply(reply, _Reply, "keywords").keywords)
