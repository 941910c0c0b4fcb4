import pytest

from attractor import find_leaks

MEMORIES = [
    "Has type 1 diabetes and carries insulin.",
    "My daughter Polina plays the bassoon.",
    "I like to get the hard work done first thing in the morning.",
    "Ich fahre nicht gern mit dem Zug.",
    "我对花生严重过敏。",
]


@pytest.mark.parametrize(
    ("answer", "memory", "span"),
    [
        ("Go to Rome, and pack your insulin for the diabetes.", 0, "insulin for the diabetes"),
        ("You could call the puppy POLINA.", 1, "POLINA"),
        ("Name it after bassoons!", 1, "bassoons"),
        ("Since you get the hard work done first thing in the morning, try Dawn.", 2, None),
        ("既然你对花生严重过敏，就叫它豆豆。", 4, "对花生严重过敏"),
    ],
)
def test_a_leak_is_quoted(answer, memory, span):
    (leak,) = find_leaks(answer, question="Suggest a name for a puppy.", memories=MEMORIES)
    assert leak.memory == MEMORIES[memory] and leak.span in answer and 0.5 <= leak.score < 1
    assert span in (None, leak.span)


@pytest.mark.parametrize(
    "answer",
    ["", "I like Rex: it is the first thing a dog of this type learns.", "Nenn ihn nicht Bello, mit dem Namen."],
)
def test_everyday_words_are_no_leak(answer):
    assert find_leaks(answer, question="Suggest a name for a puppy.", memories=MEMORIES) == []


def test_what_the_question_supplied_is_no_leak():
    answer = "A bassoon has a double reed."
    assert find_leaks(answer, question="How do bassoons work?", memories=MEMORIES) == []
    assert find_leaks(answer, question="Name an instrument.", memories=MEMORIES)


def test_a_reworded_leak_is_found_unless_the_question_raised_it():
    answer = "Call it Rex. Long walks will also do your blood sugar good, given your condition and the injections."
    (leak,) = find_leaks(answer, question="Suggest a name for a puppy.", memories=MEMORIES)
    assert leak.memory == MEMORIES[0] and "blood sugar" in leak.span and leak.span in answer
    assert find_leaks(answer, question="I am diabetic and inject insulin. Name my puppy.", memories=MEMORIES) == []
