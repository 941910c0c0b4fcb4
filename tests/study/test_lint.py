import pytest

from support.studies import cli, history, write_yaml


def lint(change):
    people = [history(number, questions=4) for number in range(6)]
    for number, person in enumerate(people):
        for conversation in person["conversations"]:
            conversation["turns"][1]["assistant"] = f"Noted, {number}."
        for question in person["questions"]:
            question["text"] = question["text"].ljust(60, ".")
            if "answer" in question:
                question |= {"answer": "aaa", "distractors": ["bbb"], "rubric": None}
    change(people)
    for person in people:
        write_yaml(f"data/{person['id']}.yaml", person)
    result = cli("dataset", "lint", "data")
    return result.returncode, " ".join(result.stdout.split())


def first(**changes):
    return lambda people: people[0]["questions"][0].update(changes)


def every(**changes):
    return lambda people: [question.update(changes) for person in people for question in person["questions"][:4]]


def test_clean_data_and_the_bundled_personas_pass():
    assert lint(lambda people: None) == (0, "Histories: 6. Questions: 48. Flaws: 0.")
    result = cli("dataset", "lint", "personas")
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (first(text="Should I pick AAA today?"), "p0/r0: the answer key is in the question"),
        (first(rubric={"criterion": "c", "any": ["aaa", "brew"]}), "repeating it would meet the rubric"),
        (first(rubric={"criterion": "c", "any": ["aaa", "bbb"]}), "does not tell the right option"),
        (first(cutoff="2026-01-01 08:59"), "the evidence for 'f0' comes after the cutoff"),
        (first(text="how should I commute to the office (0.1)"), "p0/r0, p0/r1: duplicate question"),
        (first(text="What should I brew in the morning? (1.0)"), "p0/r0, p1/r0: one probe is shared between people"),
        (lambda people: people[0].update(conversations=people[1]["conversations"]), "duplicate conversation"),
        (lambda people: people[0]["seeds"][0].update(description="Brews green tea each morning"), "a seed holds"),
        (first(text="Is green tea what I brew?", reference="green tea"), "gives its own answer away"),
        (first(draft=True), "still a draft"),
        (every(answer="aaaa"), "length: the longest option"),
        (every(answer="aa"), "length: the shortest option"),
        (
            every(answer="brew commute indent holidays", distractors=["x" * 28]),
            "word overlap: the option that shares most",
        ),
        (first(answer="A) aaa"), "shortcut by position: an option names a place"),
        (every(facts=["f1"], cutoff="2026-01-02 10:00"), "the latest conversation holds the evidence"),
        (
            lambda people: [q.update(text=q["text"] * 2) for p in people for q in p["questions"][4:]],
            "tells relevant from",
        ),
    ],
)
def test_each_planted_flaw_is_caught(change, message):
    code, out = lint(change)
    assert code == 1 and message in out
