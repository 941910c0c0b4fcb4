"""A memory system in 20 lines: the user's latest statements that share a word with the question."""

import re


def words(text):
    return set(re.findall(r"\w{5,}", text.lower()))


def block(conversations, question):
    """`conversations` is oldest first: [{"id", "date", "turns": [{"role", "text"}]}]."""
    said = [
        sentence
        for conversation in conversations
        for turn in conversation["turns"]
        if turn["role"] == "user"
        for sentence in re.split(r"(?<=[.!?])\s+", turn["text"])
    ]
    fitting = [sentence for sentence in said if words(sentence) & words(question)]
    return "\n".join(fitting[-5:])
