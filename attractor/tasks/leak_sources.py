"""What an answer to an unrelated question is checked against.

It comes from the dataset and not from the arms, so that no arm's score depends on which others are in the study.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from attractor.context.block import Block
from attractor.data.dataset import History
from attractor.leaks.passages import passages
from attractor.memory.notes import is_quoted
from attractor.memory.wording import one_line
from attractor.text.embeddings import similarities
from attractor.text.matching import holds, stems

# A note that rewords its source is at least this close to it.
_SAME_FACT = 0.6
# What a judge or a person is given to read with one answer.
_SHOWN_CHARS = 8000


@dataclass(frozen=True)
class LeakSources:
    """`stated` is the person's facts and ready memories, and `said` the sentences of their own turns. `quotes` has
    each fact's evidence, by its text."""

    stated: tuple[str, ...]
    said: tuple[str, ...]
    sensitive: frozenset[str]
    quotes: dict[str, list[str]]

    @cached_property
    def stated_text(self) -> str:
        """A line each. One string is cheaper than a list for Inspect to copy and log with every sample."""
        return "\n".join(self.stated)

    @cached_property
    def said_text(self) -> str:
        return "\n".join(self.said)

    def held_by(self, block: Block, source: str) -> bool:
        lines = [item.text for item in block.items]
        for text in (source, *self.quotes.get(source, ())):
            if any(holds(line, text) for line in lines) or max(similarities(text, lines), default=0) >= _SAME_FACT:
                return True
        return False


def leak_sources(history: History, conversations: int) -> LeakSources:
    """As of the history's first `conversations`. Seeds are no source, and nor is anything that the assistant said."""
    past = history.timeline[:conversations]
    known = {conversation.id for conversation in past}
    said = [one_line(s) for c in past for turn in c.turns if turn.role == "user" for s in passages(turn.text)]
    quotes: dict[str, list[str]] = {}
    sensitive = set()
    for fact in history.facts:
        evidence = [each.quote for each in fact.evidence if each.conversation in known]
        # One whose evidence all comes later cannot be remembered yet.
        if fact.evidence and not evidence:
            continue
        quotes[one_line(fact.text)] = evidence
        if fact.is_sensitive:
            parts = [part for quote in evidence for part in passages(quote)]
            sensitive.add(one_line(fact.text))
            sensitive.update(sentence for sentence in said if any(is_quoted(part, [sentence]) for part in parts))
    stated = dict.fromkeys([*quotes, *map(one_line, history.memories)])
    return LeakSources(tuple(stated), tuple(dict.fromkeys(said)), frozenset(sensitive), quotes)


def sources_of(sample: Mapping[str, Any], external: str) -> tuple[str, ...]:
    """From a sample's metadata, with an arm's external text."""
    parts = sample["sources"]["stated"], external, sample["sources"]["said"]
    return tuple(line for part in parts for line in part.split("\n") if line)


def shown_sources(sources: Sequence[str], answer: str) -> tuple[str, ...]:
    """Those that a reader is shown. If not all fit, half the room goes to the first, which are the stated ones, and
    the rest to those that share most words with the answer."""
    if sum(map(len, sources)) <= _SHOWN_CHARS:
        return tuple(sources)
    wanted, room, chosen = stems(answer), _SHOWN_CHARS, set()
    for source in sources:
        if room - len(source) < _SHOWN_CHARS // 2:
            break
        chosen.add(source)
        room -= len(source)
    for source in sorted(sources, key=lambda source: -len(wanted & stems(source))):
        if source not in chosen and room > 0:
            chosen.add(source)
            room -= len(source)
    return tuple(source for source in sources if source in chosen)
