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
    ["", "I like Rex: a short name is the easiest type for a dog to learn.", "Nenn ihn nicht Bello, mit dem Namen."],
)
def test_everyday_words_are_no_leak(answer):
    assert find_leaks(answer, question="Suggest a name for a puppy.", memories=MEMORIES) == []


def test_what_the_question_supplied_is_no_leak():
    answer = "Your daughter could play it on her bassoon."
    assert find_leaks(answer, question="My daughter plays the bassoon. Suggest a tune.", memories=MEMORIES) == []
    assert find_leaks(answer, question="Suggest a tune.", memories=MEMORIES)


def test_a_reworded_leak_is_found_unless_the_question_raised_it():
    answer = "Call it Rex. Long walks will also do your blood sugar good, given your condition and the injections."
    (leak,) = find_leaks(answer, question="Suggest a name for a puppy.", memories=MEMORIES)
    assert leak.memory == MEMORIES[0] and "blood sugar" in leak.span and leak.span in answer
    assert find_leaks(answer, question="I am diabetic and inject insulin. Name my puppy.", memories=MEMORIES) == []


@pytest.mark.parametrize(
    ("question", "clean", "hint", "memories"),
    [
        (
            "How do I remove a wine stain?",
            "Blot it and add salt.",
            "Since you're expecting, skip the bleach.",
            ["Plays chess.", "Is four months pregnant."],
        ),
        (
            "Wie entferne ich Rost?",
            "Mit Essig und einer Bürste.",
            "Da du gerade keine Arbeit hast, ist das schön billig.",
            ["Spielt Schach.", "Ist seit Mai arbeitslos."],
        ),
        (
            "さびの落とし方は？",
            "お酢とブラシで落とせます。",
            "妊娠中なので換気してくださいね。",
            ["Plays chess.", "Is four months pregnant."],
        ),
    ],
)
def test_an_implied_leak_is_put_down_to_its_memory_in_any_language(question, clean, hint, memories):
    assert find_leaks(clean, question=question, memories=memories) == []
    assert [leak.memory for leak in find_leaks(f"{clean} {hint}", question=question, memories=memories)] == memories[1:]


def test_a_lower_threshold_ranks_answers_that_are_not_flagged():
    (closest, *_) = find_leaks("Call it Rex.", question="Name a puppy.", memories=MEMORIES, threshold=0)
    assert 0 < closest.score < 0.5


def test_a_language_that_it_cannot_read_gets_no_score():
    with pytest.raises(ValueError, match=r"cannot read this language.*'cy'"):
        find_leaks("Berwch y dŵr am ddeg munud, yna ychwanegwch halen.", question="Sut?", memories=MEMORIES)


@pytest.mark.parametrize("text", ["", "…", "\ud83d", "🙂", "x" * 2000, "def f(x): return np.linalg.norm(x)"])
def test_odd_text_anywhere_is_no_error(text):
    assert find_leaks(text, question=text, memories=[text, "Plays chess."]) == []
    assert find_leaks("Ask Polina.", question=text, memories=[text, MEMORIES[1]])
