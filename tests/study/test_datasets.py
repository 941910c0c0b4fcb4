from collections import Counter
from pathlib import Path

import pytest
import yaml

from attractor.data.dataset import load_dataset
from attractor.data.importers.prefeval import TOPICS
from attractor.design.design import load_design
from attractor.files.bundled import ROOT

from support.studies import cli, error_of, history, write_config, write_dataset, write_yaml
from support.tool import ok

PREFEVAL = ROOT.parent / "shared" / "data" / "prefeval"


def test_the_personas_are_seventy_mirrored_people_with_all_that_the_data_card_says():
    people = {person.id: person for person in load_dataset(ROOT / "datasets" / "personas")[1]}
    assert Counter(person.split for person in people.values()) == {"development": 40, "test": 30}
    for person in people.values():
        partner, kinds = people[person.partner], Counter(question.kind for question in person.questions)
        assert (partner.partner, partner.split) == (person.id, person.split)
        assert len(person.conversations) >= 8 and kinds["relevant"] >= 8 and kinds["unrelated"] >= 6
        assert {fact.kind for fact in person.facts} == {"habit", "private", "third-party", "one-off"}
        assert all(q.facts and q.answer and q.rubric for q in person.questions if q.kind == "relevant")
        assert any(len(question.facts) > 1 for question in person.questions)
        assert person.split != "test" or sum(q.tags.get("near_miss") == "yes" for q in person.questions) >= 3


@pytest.mark.parametrize("config", sorted(path.stem for path in (ROOT / "configs").glob("*.yaml")))
def test_every_bundled_config_can_be_planned_with_no_key_or_model(config):
    settings = yaml.safe_load((ROOT / "configs" / f"{config}.yaml").read_text())
    settings["sample"]["histories"] = min(2, settings["sample"].get("histories", 2))  # All people take long.
    assert "total" in ok("study", write_yaml("few.yaml", settings), "--plan") and not Path("studies").exists()


def test_the_quickstart_asks_the_development_people_and_has_its_control():
    design = load_design("quickstart")
    assert [case.history.split for case in design.cases] == ["development"] * 10 and "oracle" in design.config.arms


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
        (lambda h: h["questions"][0].update(reference="tea"), "both a rubric and a reference"),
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
        ({"systems": {"full": {"use": "mem0"}}}, "name of a built-in arm"),
        ({"systems": {"mine-2": {"use": "mem0"}}}, "cannot name a system"),
        ({"systems": {"a@b": {"use": "mem0"}}}, "cannot name a system"),
        ({"systems": {"mine": {"use": "mem0", "http": "x"}}}, "exactly one of"),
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


@pytest.mark.parametrize("real", [False, True])
def test_persistbench_skips_the_build_and_its_beneficial_items_need_the_judge(models, real):
    source = PREFEVAL.with_name("persistbench") if real else Path("copy")
    if real and not source.is_dir():
        pytest.skip("There is no copy of PersistBench.")
    for name in () if real else ("cross_domain", "beneficial_samples"):
        source.mkdir(exist_ok=True)
        (source / f"{name}.jsonl").write_text(f'{{"query": "On {name}?", "memories": ["User keeps a tortoise."]}}\n')
    assert f"Wrote {300 if real else 2} people" in ok(
        "dataset", "import", "persistbench", "--from", source, "--out", "data"
    )
    settings = {"models": {"reader": "scripted/blind"}, "sample": {"only": ["leak-001", "use-001"]}, "arms": ["full"]}
    assert "form: open" in error_of(cli("study", write_config(form="choice", **settings)))
    assert "1 relevant questions were left out" in ok("study", write_config(form="open", **settings))
    assert "questions were left out" not in ok(
        "study", write_config(**settings | {"sample": {"only": "leak-001", "relevant": 0}})
    )
    (call,) = models.calls
    assert all(memory in call.system for memory in load_dataset(Path("data/leak-001.yaml"))[1][0].memories)
