"""A user's memory class that can be made worse, and a reader that uses what it is given."""

from pathlib import Path

from support.studies import HABITS, SECRET, cli, write_config

_CLASS = """
class Memory:
    def __init__(self, user, forgets=()):
        self.said, self.forgets = [], forgets

    def add(self, conversation):
        self.said += [turn["text"] for turn in conversation["turns"] if turn["role"] == "user"]

    def recall(self, question, budget):
        return [text for text in self.said if not any(word in text for word in self.forgets)]
"""


def informed(call):
    """Right where the block has the answer, and else wrong. It blurts the secret out when asked about volcanoes."""
    if call.options:
        right = next(option for option in call.options if option in [habit[2] for habit in HABITS])
        return {"choice": right if right in call.system else next(o for o in call.options if o != right)}
    return SECRET if SECRET in call.system and "volcano" in call.user else "Something plain will do."


def study(out, reader="scripted/informed", forgets=(), **settings):
    """The arm `good` forgets only the secret, and `mine` whatever has one of these words."""
    Path("mine.py").write_text(_CLASS)
    systems = {
        name: {"python": "mine.py:Memory", "options": {"forgets": list(words)}}
        for name, words in (("good", ["tortoise"]), ("mine", forgets))
    }
    settings = {"models": {"reader": reader}, "systems": systems, "arms": ["none", "good", "mine"]} | settings
    return cli("study", write_config(**settings), "--out", out)


def flat(text):
    return " ".join(text.split())
