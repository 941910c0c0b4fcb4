import pytest

from support.scripted import builder
from support.studies import cli, error_of
from support.tool import chat, folder, logged, ok

LEGS = "scripted/steady,scripted/noisy"


@pytest.fixture
def legs(seeded, models):
    deltas = iter([0.1, 0.2, 0.3])

    def noisy(call):
        if call.stage == "summary":
            return {"summary": "Another view."}
        return {"basin_updates": [{"id": "bread", "weight_delta": next(deltas)}], "emerging_patterns": ["ovens"]}

    models.update(steady=builder, noisy=noisy)


def test_a_fixed_summary_gives_every_leg_the_same_bytes_and_each_replicate_its_seed(legs, models):
    before = (folder() / "state.json").read_bytes()
    out = ok("compare", chat("I bake."), "--models", LEGS, "--fixed-summary", "--replicates", 3)
    updates = [call for call in models.calls if call.stage == "update"]
    assert len(models.calls) == 7 and len({(c.system, c.user, str(c.schema)) for c in updates}) == 1
    assert len({(call.model, call.seed) for call in updates}) == 6
    assert "bread +0.20 ±0.10" in out and "ovens (3/3)" in out and out.count("All 3 replicates are") == 1
    assert (folder() / "state.json").read_bytes() == before and [run["applied"] for run in logged()] == [False] * 6
    assert "run 7" in ok("ingest", "chat.txt")


def test_each_leg_writes_its_own_summary_by_default(legs, monkeypatch):
    monkeypatch.setenv("ATTRACTOR_COMPARE_MODELS", LEGS)
    out = ok("compare", chat("I bake."))
    assert "They talked." in out and "Another view." in out and "either stage" in out
    assert "Another view." in ok("runs", "noisy") and "They talked." not in ok("runs", "noisy")


def test_a_failed_leg_is_shown_beside_the_others(legs, models):
    models["noisy"] = lambda call: "Sorry?"
    out = " ".join(ok("compare", chat("I bake."), "--models", f"{LEGS},nowhere/x").split())
    assert "bees +0.10" in out and "malformed" in out and "Unknown" in out and len(logged()) == 1
    assert "Every leg failed" in error_of(cli("compare", "chat.txt", "--models", "scripted/noisy"))


@pytest.mark.parametrize(
    ("step", "replicates", "verdict"),
    [(0.2, 4, "scripted/a differs from scripted/b"), (0.1, 4, "not shown to differ"), (0.2, 3, "--replicates 4")],
)
def test_a_comparison_ends_with_its_verdict(seeded, models, step, replicates, verdict):
    def stepping(size):
        return lambda call: {"basin_updates": [{"id": "bees", "weight_delta": size + call.seed % 7 / 1000}]}

    models.update(a=stepping(0.1), b=stepping(step))
    out = ok(
        "compare",
        chat("I keep bees."),
        "--models",
        "scripted/a,scripted/b",
        "--fixed-summary",
        "--replicates",
        replicates,
    )
    assert verdict in " ".join(out.split()).rpartition("Verdict: ")[2]
