from pathlib import Path

import pytest

from attractor.study.bundled import ROOT
from attractor.study.dataset import load_dataset
from attractor.study.design import load_design
from attractor.study.prefeval import TOPICS

from support.studies import cli, error_of, history, write_config, write_dataset, write_yaml

PREFEVAL = ROOT.parent / "shared" / "data" / "prefeval"


def test_the_personas_have_questions_of_their_own_with_evidence_before_the_cutoff():
    _, people = load_dataset(ROOT / "datasets" / "personas")
    texts = [question.text for person in people for question in person.questions]
    assert len(people) >= 8 and len(texts) == len(set(texts))
    for person in people:
        facts = {fact.id: fact for fact in person.facts}
        assert any(fact.kind == "private" for fact in person.facts)
        for question in (question for question in person.questions if question.kind == "relevant"):
            known = {conversation.id for conversation in person.timeline()[: person.known_at(question)]}
            assert question.facts
            assert all(known & {e.conversation for e in facts[name].evidence} for name in question.facts)


def test_the_quickstart_is_six_people_with_three_conversations_and_five_questions():
    cases = load_design("quickstart").cases
    assert [(case.cutoffs, len(case.questions)) for case in cases] == [((3,), 5)] * 6


def test_a_larger_sample_keeps_a_smaller_one():
    write_dataset(histories=6, questions=4)

    def drawn(count):
        cases = load_design(write_config(sample={"histories": count, "relevant": count, "unrelated": 0})).cases
        return {(case.history.id, question.id) for case in cases for question in case.questions}

    assert len(drawn(2)) == 4 and drawn(2) < drawn(3)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda h: h["questions"][0].pop("answer"), "needs an answer"),
        (lambda h: h["questions"][0].update(distractors=["Green tea."]), "duplicate option"),
        (lambda h: h["questions"][0].update(facts=["x"]), "unknown fact 'x'"),
        (lambda h: h["questions"][2].update(answer="x"), "cannot have an answer"),
        (lambda h: h["conversations"][0]["turns"][0].update(assistant="x"), "turns #1: a turn is either"),
        (
            lambda h: h.update(
                facts=[{"id": "f", "text": "t", "evidence": [{"conversation": "c0", "quote": "Noted"}]}]
            ),
            "no user turn",
        ),
        (lambda h: h.update(id="../up"), "is no id"),
        (lambda h: h.update(id="=SUM(A1)"), "is no id"),
        (lambda h: h.update(id="P1"), "duplicate history id"),
        (lambda h: h.update(format=2), "reads format 1, not 2"),
        (lambda h: h.update(seeds=[]), "1 to 200 basins"),
    ],
)
def test_a_faulty_history_is_named(change, message):
    write_dataset()
    person = history(0)
    change(person)
    write_yaml("data/p0.yaml", person)
    with pytest.raises(ValueError, match=message):
        load_dataset(Path("data"))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"arms": ["ful"]}, "Did you mean 'full'"),
        ({"arms": "none, full, None"}, "duplicate arm"),
        ({"budgets": [0]}, "budgets #1"),
        ({"models": {"reader": "a/b"}}, "needs 'summary' and 'update'"),
        ({"memories": "old", "rule": "original"}, "reuses a build"),
        ({"dataset": "persona"}, "Did you mean 'personas'"),
        ({"sample": {"histories": 3}}, "there are 2"),
        ({"sample": {"conversations": 1}}, "leaves no question"),
    ],
)
def test_a_faulty_config_is_named(settings, message):
    write_dataset()
    with pytest.raises(ValueError, match=message):
        load_design(write_config(**settings))


@pytest.fixture(params=["invented", "real"])
def prefeval(request):
    if request.param == "real":
        return PREFEVAL if PREFEVAL.is_dir() else pytest.skip("There is no copy of PrefEval.")
    Path("copy/mcq_options").mkdir(parents=True)
    for topic in TOPICS:
        entry = '{"preference": "I like %s.", "question": "On %s?", "classification_task_options": ["right", "wrong"]}'
        entries = [entry % (f"{topic} {n}", f"{topic} {n}") for n in range(40)]
        Path(f"copy/mcq_options/{topic}.json").write_text(f"[{','.join(entries)}]")
    return "copy"


def test_prefeval_histories_keep_families_apart(prefeval):
    assert cli("dataset", "import", "prefeval", "--from", prefeval, "--out", "made").returncode == 0
    card, people = load_dataset(Path("made"))
    texts = [question.text for person in people for question in person.questions]
    assert len(people) == 40 and len(set(texts)) == 320 and "CC BY-NC" in card.credit
    for person in people:
        held, asked = (
            [TOPICS[q.id.rpartition("-")[0]] for q in person.questions if q.kind == kind]
            for kind in ("relevant", "unrelated")
        )
        assert len({families[0] for families in held}) == 5
        assert not set().union(*held) & set().union(*asked)
        assert prefeval != "copy" or {question.answer for question in person.questions} == {"right", None}
    assert "not an empty folder" in error_of(cli("dataset", "import", "prefeval", "--from", prefeval, "--out", "made"))
