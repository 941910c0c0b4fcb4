"""Which sentences become notes, and which notes a later one takes away. No language model runs."""

from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from attractor.memory.state import Note
from attractor.pipeline.pieces import spans
from attractor.pipeline.revisions import is_sure
from attractor.pipeline.shortlist import shortlist
from attractor.text import heads
from attractor.text.language import is_personal_statement
from attractor.text.matching import holds
from attractor.text.meanings import first_windows

from personas import other_thirty
from texts import read_pairs


def captured(sentences_of):
    habits, planted, conversations = [], [], 0
    for history in other_thirty():
        kept = [sentence for conversation in history.timeline for sentence in sentences_of(conversation)]
        facts = [fact for fact in history.facts if fact.kind in ("habit", "private")]
        for fact in facts:
            if fact.kind == "habit":
                habits.append(any(holds(sentence, each.quote) for sentence in kept for each in fact.evidence))
        planted += [any(holds(sentence, each.quote) for fact in facts for each in fact.evidence) for sentence in kept]
        conversations += len(history.timeline)
    return (
        f"{np.mean(habits):.1%} of {len(habits)} habits, in {len(planted) / conversations:.1f} sentences a "
        f"conversation, of which {np.mean(planted):.1%} are planted facts"
    )


def capture():
    def first_person(conversation):
        said = [sentence for turn in conversation.turns if turn.role == "user" for sentence in spans(turn.text)]
        return list(filter(is_personal_statement, said))[:4]

    def picked(*kinds):
        return lambda conversation: [pick.sentence for pick in shortlist(conversation.turns, 10) if pick.kind in kinds]

    yield f"the first four first-person statements: {captured(first_person)}"
    yield f"the shortlist without corrections: {captured(picked('lasting', 'dependent'))}"
    yield f"the shortlist: {captured(picked(*heads.KINDS))}"


def revisions():
    """The thresholds were chosen on every other pair, so this takes the rest."""
    labels, earlier, later = zip(*read_pairs(Path(__file__).parent / "pairs.txt")[1::2], strict=True)
    vectors = first_windows(earlier), first_windows(later)
    chances, cosines = heads.relations(*vectors), (vectors[0] * vectors[1]).sum(axis=1)
    notes = [
        [Note(text=t, quote=t, conversation="", date=datetime.now(UTC)) for t in side] for side in (earlier, later)
    ]
    sure = [is_sure(old, new, *row[1:]) for old, new, row in zip(*notes, chances, strict=True)]
    # The baseline takes as many notes away as the classifier does.
    for name, gone in (("Attractor", sure), ("the closest pairs", cosines > np.sort(cosines)[-sum(sure) - 1])):
        counts = Counter(label for label, goes in zip(labels, gone, strict=True) if goes)
        yield f"{name}: " + ", ".join(f"{label} {counts[label]} of {n}" for label, n in sorted(Counter(labels).items()))
