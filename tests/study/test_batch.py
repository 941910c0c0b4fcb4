from pathlib import Path

import pytest

from support.anthropic import HttpError
from support.scripted import builder
from support.studies import HABITS, cli, error_of, lines, scores, write_config, write_dataset

CLAUDE = "anthropic/claude-haiku-4-5"
BATCHED = {"name": CLAUDE, "batch": True}


def attentive(call):
    """Each reply depends on its own request, so one that reached another's sample would show."""
    if call.stage != "answer":
        return builder(call)
    if not call.options:
        return f"About: {call.user}"
    known = [right for said, _, right, _ in HABITS if said in call.system and right in call.options]
    return {"choice": known[0] if known else call.options[0]}


def test_batches_out_of_order_with_one_failure_end_as_a_direct_run_does(anthropic):
    write_dataset(histories=3)
    anthropic.script = attentive
    assert cli("study", write_config(CLAUDE, CLAUDE), "--out", "direct").returncode == 0
    assert anthropic.batches == [] and all("cache_control" in body["system"][-1] for body in anthropic.bodies)

    failure = [HttpError(529, "overloaded_error", "Overloaded")]
    anthropic.script = lambda call: failure.pop() if failure and call.options else attentive(call)
    anthropic.calls.clear()
    config = write_config(BATCHED, BATCHED, batch_seconds=0.1)
    first = cli("study", config, "--out", "out")
    assert "Missing answers: 1." in first.stdout and (scores()["status"] == "missing").sum() == 1
    assert sum(map(len, anthropic.batches)) == len(anthropic.calls) > 2 * len(anthropic.batches)

    anthropic.calls.clear()
    assert cli("study", config, "--out", "out").returncode == 0 and len(anthropic.calls) == 1
    assert Path("out/tables/arms.csv").read_text() == Path("direct/tables/arms.csv").read_text()
    assert [a["text"] for a in lines("out/answers.jsonl")] == [a["text"] for a in lines("direct/answers.jsonl")]

    assert cli("study", write_config(CLAUDE, CLAUDE), "--out", "out").returncode == 0 and len(anthropic.calls) == 1


@pytest.mark.parametrize(
    ("reader", "settings", "message"),
    [
        ({"name": "embedded/smollm2-135m", "batch": True}, {}, "has no batch mode"),
        (BATCHED | {"prices": {"input": 1, "output": 5}}, {"spend_limit": 5}, "cannot stop a batch"),
    ],
)
def test_a_batch_that_cannot_do_what_the_config_says_is_refused(reader, settings, message):
    write_dataset()
    assert message in error_of(cli("study", write_config(reader, "embedded/smollm2-135m", **settings)))
