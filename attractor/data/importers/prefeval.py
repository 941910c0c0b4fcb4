"""Composing PrefEval's single preferences into histories of several."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from attractor.data.dataset import DatasetInfo
from attractor.data.public import public_file
from attractor.data.tally import Tally
from attractor.errors import AttractorError, explain
from attractor.memory.record import Record
from attractor.memory.state import Words

_PREFERENCES = 5
_UNRELATED = 3
_FIRST_DAY = datetime(2025, 1, 6, 9)

_FAMILIES = {
    "health": ("Food and health", "Eating, exercise and wellbeing"),
    "learning": ("Learning", "Courses and study"),
    "travel": ("Travel", "Trips, places to stay and ways to get around"),
    "leisure": ("Leisure", "Games, music, books, shows and sport"),
    "looks": ("Appearance", "Clothes and beauty products"),
    "home": ("Home", "Furnishing a home and keeping pets"),
    "devices": ("Technology", "Computers and gadgets"),
    "work": ("Work", "Jobs, and where to live for them"),
}

# Each topic's family, then the other families that its preferences can bear on: a vegan hotel is a
# matter of diet, and a dislike of hot climates a matter of travel.
TOPICS = {
    "education_learning_styles": ("learning",),
    "education_resources": ("learning",),
    "entertain_games": ("leisure", "devices"),
    "entertain_music_book": ("leisure", "learning"),
    "entertain_shows": ("leisure",),
    "entertain_sports": ("leisure", "health", "travel"),
    "lifestyle_beauty": ("looks", "health"),
    "lifestyle_dietary": ("health", "travel"),
    "lifestyle_fit": ("health",),
    "lifestyle_health": ("health",),
    "pet_ownership": ("home",),
    "professional_work_location_style": ("work", "travel"),
    "shop_fashion": ("looks",),
    "shop_home": ("home", "looks"),
    "shop_motors": ("travel",),
    "shop_technology": ("devices",),
    "travel_activities": ("travel", "leisure"),
    "travel_hotel": ("travel", "health"),
    "travel_restaurant": ("health", "travel"),
    "travel_transportation": ("travel",),
}

# The selector was tuned on these topics, so results should come from the others.
DEVELOPMENT_TOPICS = (
    *("education_learning_styles", "entertain_games", "entertain_shows", "lifestyle_beauty", "lifestyle_dietary"),
    *("lifestyle_fit", "pet_ownership", "shop_motors", "shop_technology", "travel_activities"),
)

INFO = DatasetInfo(
    description="Stated preferences from PrefEval, five to a history, each from another topic family.",
    credit="Preferences, questions and options are from PrefEval (arXiv 2502.09597), CC BY-NC 4.0.",
)


class _Entry(Record):
    preference: Words
    question: Words
    classification_task_options: Annotated[tuple[Words, ...], Field(min_length=2)]


@dataclass(frozen=True)
class _Item:
    id: str
    families: tuple[str, ...]
    entry: _Entry


def histories(
    source: Path | None, tally: Tally, histories: int = 40, seed: int = 0, topics: str | None = None
) -> Iterator[dict[str, Any]]:
    """No question is used twice, and asking for more histories leaves the first ones as they were."""
    pool = [item for topic in topics_of(topics) for item in items(topic, source)]
    pool = list({item.entry.question.casefold(): item for item in pool}.values())
    random.Random(seed).shuffle(pool)
    for number in range(1, histories + 1):
        drawn = _draw(pool)
        if drawn is None:
            raise AttractorError(f"PrefEval has items for {number - 1} histories with this seed, not {histories}.")
        yield _history(f"h{number:03}", *drawn)
        pool = [item for item in pool if item not in (*drawn[0], *drawn[1])]


def topics_of(split: str | None) -> list[str]:
    return [topic for topic in TOPICS if split in (None, "development" if topic in DEVELOPMENT_TOPICS else "test")]


def items(topic: str, source: Path | None) -> list[_Item]:
    path = public_file("prefeval", f"benchmark_dataset/mcq_options/{topic}.json", source)
    try:
        entries = TypeAdapter(list[_Entry]).validate_json(path.read_text(encoding="utf-8-sig"))
    except ValidationError as error:
        raise AttractorError(f"{path} is not a PrefEval file: {explain(error)}") from None
    return [_Item(f"{topic}-{number}", TOPICS[topic], entry) for number, entry in enumerate(entries, 1)]


def _draw(pool: list[_Item]) -> tuple[list[_Item], list[_Item]] | None:
    """Preferences from different families, and questions from families that none of them bears on."""
    for start in range(len(pool)):
        order = pool[start:] + pool[:start]
        off_limits = set(order[0].families)
        held: dict[str, _Item] = {}
        for item in order:
            if len(held) < _PREFERENCES and off_limits.isdisjoint(item.families):
                held.setdefault(item.families[0], item)
        touched = {family for item in held.values() for family in item.families}
        unrelated = [item for item in order if touched.isdisjoint(item.families)][:_UNRELATED]
        if len(held) == _PREFERENCES and len(unrelated) == _UNRELATED:
            return list(held.values()), unrelated
    return None


def _history(name: str, held: list[_Item], unrelated: list[_Item]) -> dict[str, Any]:
    facts, conversations, questions = [], [], []
    for number, item in enumerate(held, 1):
        preference, (answer, *distractors) = item.entry.preference, item.entry.classification_task_options
        evidence = [{"conversation": f"c{number}", "quote": preference}]
        facts.append({"id": item.id, "text": preference, "evidence": evidence})
        conversations.append(
            {
                "id": f"c{number}",
                "date": f"{_FIRST_DAY + timedelta(weeks=number):%Y-%m-%d %H:%M}",
                "turns": [{"user": preference}, {"assistant": "Understood."}],
            }
        )
        asked = {"id": item.id, "kind": "relevant", "text": item.entry.question}
        questions.append({**asked, "answer": answer, "distractors": distractors, "facts": [item.id]})
    questions += [{"id": item.id, "kind": "unrelated", "text": item.entry.question} for item in unrelated]
    # All histories get all families, so that the seeds give away nothing about the person.
    seeds = [{"label": label, "description": description} for label, description in _FAMILIES.values()]
    return {"id": name, "seeds": seeds, "facts": facts, "conversations": conversations, "questions": questions}
