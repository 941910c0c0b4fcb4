"""A study against llama.cpp's own server, as one would run against vLLM or any OpenAI-compatible one."""

import socket
import subprocess
import time

import httpx
import pytest
from attractor.models.weights import weights

from attractor.study.bundled import ROOT

from support.studies import cli, lines, scores, write_config, write_dataset

SERVER = ROOT / ".venv" / "llama" / "bin" / "llama-server"


@pytest.fixture
def server():
    if not SERVER.exists():
        pytest.skip("Run `make llama` to install llama.cpp.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = ["--host", "127.0.0.1", "--port", str(port), "--alias", "small", "--ctx-size", "8192", "--threads", "1"]
    command = [SERVER, "--model", weights("smollm2-135m").path, "--parallel", "2", *options]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None and not ready(port):
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.kill()


def ready(port):
    try:
        return httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success
    except httpx.TransportError:
        return False


def test_a_study_runs_on_an_openai_compatible_server(server, models, monkeypatch):
    monkeypatch.setenv("LOCAL_API_KEY", "unused")
    write_dataset(histories=2, questions=1)
    reader = {"name": "openai-api/local/small", "base_url": server, "temperature": 0}
    result = cli("study", write_config(reader, arms=["none", "full"], answer_tokens=8, connections=2), "--out", "out")
    assert result.returncode == 0, result.stderr
    answers = lines("out/answers.jsonl")
    assert len(answers) == 8 and scores()["score"].notna().all() and {a["served_by"] for a in answers} == {"small"}
    assert all(a["choice"] in a["options"] for a in answers if a["kind"] == "relevant")
