"""A service over HTTP, and the real mem0 library."""

import re
import runpy
import threading
from contextlib import contextmanager
from http.server import ThreadingHTTPServer
from pathlib import Path

import pytest

import attractor
from attractor.files.bundled import ROOT

from support.scripted import any_role
from support.studies import cli, history, lines, scores, write_config, write_dataset, write_yaml
from support.tool import ok


@contextmanager
def serving(handler):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_the_manuals_server_is_a_system_that_may_index_late_and_forgets_its_test_users(models, monkeypatch):
    example, asked = runpy.run_path(str(ROOT / "docs" / "examples" / "server.py")), []

    class Guarded(example["Memory"]):
        def do_POST(self):
            asked.append(self.path)
            late = self.path == "/recall" and asked.count("/recall") == 1
            if late or self.headers["Authorization"] != "Bearer open-sesame":
                self.rfile.read(int(self.headers["Content-Length"]))
                self.send_response(202 if late else 401)
                return self.end_headers()
            return super().do_POST()

    write_dataset()
    monkeypatch.setenv("TOKEN", "open-sesame")
    with serving(Guarded) as address:
        hosted = {
            "http": address,
            "headers": {"Authorization": "Bearer ${TOKEN}"},
            "options": {"top_k": 1},
            "wait": 0.01,
        }
        config = write_config(models={"reader": "scripted/blind"}, systems={"hosted": hosted}, arms=["hosted"])
        ok("study", config, "--out", "out")
    assert set(scores().status) == {"ok"} and example["said"] == {} and asked.count("/recall") == 9
    assert [a["block"].splitlines()[2:-1] for a in lines("out/answers.jsonl")][:2] == [
        ["I only ever brew green tea in the morning."],
        ["I always commute to the office by bicycle."],
    ]
    ok("study", config, "--out", "out")
    assert set(scores().status) == {"ok"} and "127.0.0.1" not in Path("out/manifest.json").read_text()


def test_mem0_runs_on_the_studys_builder_with_the_historys_dates_within_the_spending_limit(anthropic, home):
    def script(call):
        if call.stage != "mem0":
            return any_role(call)
        new = call.user.partition("## New Messages")[2]
        return {"memory": [{"text": text, "attributed_to": "user"} for text in re.findall(r"^user: (.+)", new, re.M)]}

    def study(limit):
        model = {"name": "anthropic/claude-haiku-4-5", "prices": {"input": 1e6, "output": 0}}
        systems = {"mem0": {"use": "mem0", "options": {"top_k": 1}, "concurrency": 1}}
        config = write_config(
            models={"reader": model, "summary": model}, systems=systems, arms=["mem0"], spend_limit=limit
        )
        return cli("study", config, "--out", "out")

    anthropic.script = script
    write_dataset()
    assert study(1).returncode == 75 and len(anthropic.calls) == 1
    finished = study(1e9)
    built = [call for call in anthropic.calls if call.stage == "mem0"]
    assert finished.returncode == 0 and len(built) == 6, finished.stderr
    assert {re.search(r"Observation Date\n(.+)", call.user)[1] for call in built} == {
        f"2026-01-0{day}" for day in "123"
    }
    assert "- I always commute to the office by bicycle." in lines("out/answers.jsonl")[1]["block"]
    (costs,) = attractor.load_study("out")["costs"].itertuples()
    assert costs.model_calls == 6 and costs.model_cost > 0
    calls = len(anthropic.calls)
    assert study(1e9).returncode == 0 and len(anthropic.calls) == calls

    from mem0.memory import telemetry

    assert not telemetry.MEM0_TELEMETRY and not (home / ".mem0").exists()


def test_vectors_finds_a_sentence_that_shares_no_word_with_the_question(models):
    person = history(0, questions=3)
    person["questions"][1]["text"] = "Which way of getting to work suits me?"
    write_yaml("data/p0.yaml", person)
    systems = {"vectors": {"use": "vectors", "options": {"top_k": 1}}}
    ok("study", write_config(systems=systems, arms=["vectors", "retrieval-100"], builds=1), "--out", "out")
    blocks = {answer["arm"]: answer["block"] for answer in lines("out/answers.jsonl") if answer["question"] == "r1"}
    assert re.findall(r"(?m)^- .+", blocks["vectors"]) == ["- User: I always commute to the office by bicycle."]
    assert not blocks["retrieval-100"]


ASKING = """
import time
class Memory:
    def __init__(self, user, builder): self.builder = builder
    def add(self, conversation):
        start = time.perf_counter()
        self.builder.ask("Count on.", f"{id(self)} " + "1 2 3 " * 40, max_tokens=8)
        with open("waits.txt", "a") as file: file.write(f"{time.perf_counter() - start}\\n")
    def recall(self, question, budget): return "- Tea."
"""


@pytest.mark.slow
def test_people_share_an_embedded_builder_and_the_wait_for_others_is_not_their_cost(models):
    write_dataset(histories=6, questions=1)
    Path("asking.py").write_text(ASKING)
    roles = {"reader": "scripted/blind", "summary": "embedded/smollm2-135m"}
    systems = {"asking": {"python": "asking.py:Memory", "concurrency": 6}}
    ok("study", write_config(models=roles, systems=systems, arms=["asking"]), "--out", "out")
    adds = [seconds for record in lines("out/costs.jsonl") for seconds in record["adds"]]
    waits = list(map(float, Path("waits.txt").read_text().split()))
    assert len(adds) == len(waits) == 12 and min(adds) > 0
    assert sum(adds) < sum(waits) / 2
