"""`updates` and `noise` studies."""

import json
import random
import re
from collections import Counter
from pathlib import Path

import pytest
import yaml
from inspect_ai.log import list_eval_logs, read_eval_log

import attractor
from attractor.files.bundled import ROOT

from support.scripted import Stopped, builder
from support.studies import cli, error_of, history, scores, spawn, write_config, write_dataset, write_yaml
from support.tool import ORIGINAL, ok


def config(update="scripted/a, scripted/b", summary="scripted/builder", **settings):
    models = {"update": update} | ({} if "summaries" in settings else {"summary": summary})
    return write_yaml("grid.yaml", {"kind": "updates", "dataset": "data", "models": models, "retries": 0, **settings})


def run(out="out", **settings):
    return attractor.run_study(config(**settings), out=out)


def moving(delta):
    return {"basin_updates": [{"id": "routines", "weight_delta": delta}]}


def noisy(mean, spread):
    return lambda call: moving(random.Random(f"{call.model}{call.seed}").gauss(mean, spread))


def test_logged_requests_are_identical_across_legs_with_a_seed_for_each_replicate(models):
    models.update(a=noisy(0.1, 0.02), b=lambda call: moving(0.1))
    write_dataset(questions=1)
    out = ok("study", config(replicates=3), "--out", "out")
    (log,) = list_eval_logs("out/logs")
    sent = {}
    for sample in read_eval_log(log, resolve_attachments=True).samples:
        (event,) = (e for e in sample.events if e.event == "model" and e.model != "scripted/builder")
        request = json.dumps([[m.role, m.text] for m in event.input]) + event.config.response_schema.model_dump_json()
        sent.setdefault(sample.id.rsplit("/", 2)[0], []).append((event.model, request, event.config.seed))
    assert len(sent) == 4 and Counter(call.stage for call in models.take()) == {"summary": 4, "update": 24}
    for calls in sent.values():
        assert len({request for _, request, _ in calls}) == 1 and len({(model, seed) for model, _, seed in calls}) == 6
    assert "All replicates of b are identical" in out and "All replicates of a" not in out
    assert "on summaries by builder" in out and max(map(len, out.splitlines())) <= 80
    ok("study", "grid.yaml", "--out", "out")
    assert not models.calls


def test_each_measure_is_what_the_replies_say(models):
    reply = {
        "basin_updates": [{"id": n, "weight_delta": d} for n, d in (("a", 0.9), ("b", -0.1), ("c", 0), ("x", 0.2))],
        "new_connections": [{"from": "a", "to": "b"}, {"from": "b", "to": "a"}, {"from": "a", "to": "x"}],
        "emerging_patterns": ["p", "q", "r"],
        "new_basin": {"label": "E"},
    }
    replies = iter(["Sorry?", reply])
    models.update(a=lambda call: next(replies), b=lambda call: Stopped("", "content_filter"))
    person = history(0) | {"seeds": [{"label": label} for label in "ABCD"]}
    person["conversations"][0]["basins"] = ["A", "c", "D"]
    write_yaml("data/p0.yaml", person)
    legs = [{"name": "scripted/a", "prices": {"input": 1000, "output": 2000}}, "scripted/b"]
    first, second = run(update=legs, sample={"conversations": 1})["legs"].to_dict("records")
    expected = {
        **{"mean_delta": 0.05, "delta_size": 0.2, "share_positive": 0.5, "share_clamped": 0.5, "basins_touched": 2},
        **{"unknown_basins": 1, "connections": 1, "emerging_patterns": 3, "new_basins": 1, "precision": 0.5},
        **{"recall": 1 / 3, "invalid_replies": 1, "input_tokens": 20, "output_tokens": 10, "cost": 0.04},
    }
    assert {name: first[name] for name in expected} == pytest.approx(expected) and first["served_by"] == "a"
    assert (second["no_ops"], second["mean_delta"], second["recall"]) == (1, 0, 0)


def test_a_reply_stored_without_its_time_does_not_count_as_instant(models):
    models.update(a=noisy(0.06, 0.03), b=noisy(0.10, 0.03))
    write_dataset(histories=2, questions=1)
    assert run()["legs"]["seconds"].notna().all()
    (journal,) = Path().rglob("replies.jsonl")
    journal.write_text(re.sub(r'"seconds": [^,]+', '"seconds": null', journal.read_text()))
    assert run()["legs"]["seconds"].isna().all()


def test_a_planted_gap_is_detected_in_twenty_conversations(models):
    models.update(a=noisy(0.06, 0.03), b=noisy(0.10, 0.03))
    write_dataset(histories=5, questions=3)
    tables = run(replicates=3)
    gap = tables["differences"].iloc[0]
    assert (gap.measure, gap.conversations, gap.verdict) == ("mean_delta", 20, "higher")
    assert gap.estimate == pytest.approx(0.04, abs=0.012) and gap.low < 0.04 < gap.high
    itself, _, between = tables["agreement"].distance
    assert itself == pytest.approx(0.034, abs=0.008) and between == pytest.approx(0.048, abs=0.01)


def test_planted_stage_variances_are_recovered(models):
    def writer(call):
        return {"summary": f"Worth {random.Random(call.seed).gauss(0.1, 0.04):f}."}

    models.update(builder=writer, a=lambda call: noisy(float(re.search(r"Worth (\S+)\.", call.user)[1]), 0.02)(call))
    write_dataset(histories=6, questions=3)
    tables = run(kind="noise", update="scripted/a", summary_replicates=4, replicates=3)
    found = tables["variance"].iloc[0]
    assert found.summary == pytest.approx(0.04**2, rel=0.3) and found["update"] == pytest.approx(0.02**2, rel=0.2)
    assert found.summary_low < 0.04**2 < found.summary_high
    needs = tables["needs"]
    assert (needs.free_summaries >= needs.fixed_summaries).all() and needs.free_summaries.is_monotonic_decreasing
    assert "Conversations needed to detect 0.04" in Path("out/report.md").read_text()


def test_one_model_twice_makes_calls_of_its_own(models):
    write_dataset(histories=1, questions=1)
    assert "give each a 'label'" in error_of(cli("study", config(update=["scripted/builder"] * 2)))
    run(update=[{"name": "scripted/builder", "label": label} for label in "xy"])
    assert len(models.take("update")) == 4


def test_free_summaries_are_each_legs_own(models):
    models.update(a=builder, b=builder)
    write_dataset(histories=1, questions=1)
    run(summaries="free")
    assert Counter(call.model for call in models.take("summary")) == {"a": 2, "b": 2}
    assert scores().writer.equals(scores().leg) and "either stage" in Path("out/report.md").read_text()


def test_summaries_and_states_come_from_an_earlier_study_unless_its_data_changed(models):
    models.update(a=builder, b=builder)
    write_dataset(histories=1, questions=1)
    attractor.run_study(write_config(arms=["full"]), out="earlier")
    built = [call.user for call in models.take("update")]
    assert set(run(summaries="earlier", states="earlier")["legs"].writer) == {"scripted/builder"}
    assert sorted(call.user for call in models.take()) == sorted(built * 2)
    person = history(0, questions=1) | {"facts": []}
    person["questions"] = []
    person["conversations"][0]["turns"][0]["user"] = "Changed."
    write_yaml("data/p0.yaml", person)
    assert "has no summary of p0/c0" in error_of(cli("study", config(summaries="earlier")))


def test_summaries_come_from_a_users_run_log(models):
    models.update(a=builder, b=builder)
    files = {"summaries": str(ORIGINAL / "runs.jsonl"), "states": str(ORIGINAL / "state.json")}
    legs = run(dataset=None, **files)["legs"]
    assert list(legs.conversations) == [12, 12] and {call.stage for call in models.calls} == {"update"}
    assert "this history only" in Path("out/report.md").read_text()
    assert str(ORIGINAL) not in Path("out/manifest.json").read_text()


def test_a_leg_that_is_down_has_missing_rows_and_no_verdict(models):
    def down(call):
        raise ConnectionError("down")

    models.update(a=builder, b=down)
    write_dataset(questions=1)
    tables = run(kind="noise", summary_replicates=3, replicates=3, sample={"conversations": 1})
    assert list(tables["legs"].unreached) == [0, 18] and tables["differences"].verdict[0] == "withheld"
    assert Counter(scores().status) == {"ok": 18, "missing": 18}


def test_the_grid_runs_under_plain_inspect_eval(anthropic, tmp_path):
    write_dataset(histories=1, questions=1)
    path = config("api:claude-haiku-4-5", "api:claude-haiku-4-5", replicates=2).resolve()
    args = ["-T", f"config={path}", "--display", "none", "--log-dir", tmp_path / "logs"]
    assert spawn("eval", "evals/grid.py", *args, name="inspect", cwd=ROOT).returncode == 0
    assert Counter(call.stage for call in anthropic.calls) == {"summary": 2, "update": 4}


def test_the_authors_comparison_sends_equal_requests_by_both_transports(claude):
    settings = yaml.safe_load((ROOT / "configs" / "haiku-opus.yaml").read_text())
    small = write_yaml("c.yaml", settings | {"sample": {"histories": 1, "conversations": 1}, "replicates": 1})
    out = " ".join(ok("study", small, "--out", "out").split())
    assert set(scores().status) == {"ok"} and len(scores()) == 8 and set(scores().writer) == {"haiku", "opus"}
    assert re.search(r"still differ \(Claude Code \d", out)
    updates = [call for call in claude.calls if call.stage == "update"]
    api = next(call for call in updates if call.schema)
    assert all(call.system.endswith(api.system) and api.user in call.user for call in updates) and len(updates) == 8
    assert {body["max_tokens"] for body in claude.bodies} == {4000}
    for body in claude.bodies:
        # Haiku 4.5 does not think unless asked to.
        assert body.get("thinking", {"type": "disabled"} if "haiku" in body["model"] else None) == {"type": "disabled"}


def stepping(step, **more):
    """An update model whose step varies a little with its seed."""

    def update(call):
        delta = round(random.Random(call.seed).gauss(step, 0.01), 3)
        return {"basin_updates": [{"id": "routines", "weight_delta": delta}], **more}

    return update


@pytest.mark.parametrize(
    ("other", "said"),
    [
        (stepping(0.2), ["differs from itself? Yes", "b takes larger steps than a", "Decision: Use b. They differ"]),
        (stepping(0.1), ["differs from itself? Cannot tell", "Decision: Use b. These data do not tell them apart"]),
        (stepping(0.1, new_basin=[{"label": "Tea"}]), ["differs from itself? Yes", "In what? In new basins."]),
        (lambda call: "Sorry?", ["Decision: Use a. Over 5% of the updates of b failed."]),
    ],
)
def test_a_study_of_update_models_ends_with_which_to_use(models, other, said):
    models.update(a=stepping(0.1), b=other)
    write_dataset(histories=8)
    legs = [{"name": f"scripted/{n}", "label": n, "prices": {"input": p, "output": p}} for n, p in (("a", 9), ("b", 1))]
    out = " ".join(ok("study", config(legs, replicates=3, sample={"conversations": 1})).split())
    assert [words for words in said if words not in out] == [], out


def test_the_noise_study_names_the_stage_and_its_text_has_its_tables_figures(models):
    models["a"] = stepping(0.1)
    write_dataset(histories=6)
    settings = {"kind": "noise", "replicates": 8, "summary_replicates": 3, "difference": 0.012}
    out = " ".join(ok("study", config("scripted/a", sample={"conversations": 1}, **settings), "--out", "out").split())
    assert "noise come from? Mostly the update" in out and re.search(r"6 conversations need [2-9] replicates", out), out
    update, summary = re.search(r"is (\S+ \[.*?\]) from the update and (\S+ \[.*?\]) from the summary", out).groups()
    assert f"| mean delta | {summary} | {update} |" in Path("out/report.md").read_text()
    assert ("An estimate below zero" in out) == summary.startswith("-")
