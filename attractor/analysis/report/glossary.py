"""What each arm is, in words for a reader who has not seen the config."""

from attractor.analysis.arms import OWN, ArmInfo

_CONTROLS = {
    "none": "No memory at all. Every other arm is measured against this.",
    "oracle": "A check, not a product: exactly the words that answer the question. It shows the most a memory can add.",
    "random": "A check, not a product: notes drawn at random, as many tokens as were selected.",
    "other-person": "A check, not a product: someone else's memory. It should not help.",
    "seed-only": "A check, not a product: the topics that the memory started with, and nothing learnt.",
}
_SYSTEMS = {
    OWN: "Attractor's own memory",
    "transcript": "The raw conversations",
    "retrieval": "A keyword search of the raw conversations",
    "full-guarded": "Attractor's own memory, with a warning to use it only where it is relevant",
    "notes-only": "The notes of Attractor's own memory",
    "map-only": "The weighted topics of Attractor's own memory, without its notes",
    "map-and-notes": "The notes of Attractor's own memory, under their weighted topics",
    "file": "One fixed text",
}


def described(arm: ArmInfo) -> str:
    if arm.control:
        return _CONTROLS[arm.control]
    size = f"in at most {arm.budget} tokens" if arm.budget else "with no budget"
    built = f", built by {arm.variant}" if arm.variant else ""
    return f"{_SYSTEMS.get(arm.system, f'The memory called {arm.system}')}{built}, {size}."
