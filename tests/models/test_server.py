"""Studies against the real servers of llama.cpp and Ollama, on loopback."""

import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from attractor.files.bundled import ROOT
from attractor.models.embedded.weights import converted

from support.studies import cli, error_of, history, lines, scores, write_config, write_dataset, write_yaml

pytestmark = pytest.mark.slow

SERVER = ROOT / ".venv" / "llama" / "bin" / "llama-server"
OLLAMA = ROOT / ".venv" / "ollama" / "bin" / "ollama"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextmanager
def serving(command, health, **options):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options) as process:
        try:
            while process.poll() is None and not ready(health):
                time.sleep(0.2)
            yield
        finally:
            process.terminate()


@pytest.fixture
def server():
    if not SERVER.exists():
        pytest.skip("Run `make llama` to install llama.cpp.")
    port = free_port()
    options = ["--host", "127.0.0.1", "--port", str(port), "--alias", "small", "--ctx-size", "8192", "--threads", "1"]
    command = [SERVER, "--model", converted("smollm2-135m", "Q8_0").path, "--parallel", "2", *options]
    with serving(command, f"http://127.0.0.1:{port}/health"):
        yield f"http://127.0.0.1:{port}/v1"


@pytest.fixture
def ollama(home):
    """With the 135M model as `small`, and a context of 512 tokens."""
    if not OLLAMA.exists():
        pytest.skip("Run `make ollama` to install Ollama.")
    host = f"127.0.0.1:{free_port()}"
    env = {"HOME": str(home), "OLLAMA_HOST": host, "OLLAMA_NO_CLOUD": "1", "OLLAMA_CONTEXT_LENGTH": "512"}
    Path("Modelfile").write_text(f"FROM {converted('smollm2-135m', 'Q8_0').path}\nPARAMETER num_thread 1\n")
    with serving([OLLAMA, "serve"], f"http://{host}/", env=env):
        subprocess.run([OLLAMA, "create", "small"], env=env, check=True, capture_output=True)
        yield f"http://{host}/v1"


def ready(address):
    try:
        return httpx.get(address, trust_env=False).is_success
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


def test_a_block_that_ollama_would_cut_stops_the_study(ollama, models, monkeypatch):
    def study(memories):
        person = {"id": "p0", "memories": memories, "questions": history(0)["questions"][-1:]}
        write_yaml("data/p0.yaml", person)
        config = write_config({"name": "ollama/small", "base_url": ollama}, arms=["full"], answer_tokens=4)
        return cli("study", config, "--out", "out")

    assert study(["I drink tea."]).returncode == 0 and scores()["score"].notna().all()
    many = [f"I own a red kite, which is number {number} of my kites." for number in range(40)]
    assert "do not fit the context of 512 tokens" in error_of(study(many))

    async def unloaded(client, name):
        return None

    monkeypatch.setattr("attractor.models.ollama._context", unloaded)
    assert "OLLAMA_CONTEXT_LENGTH" in error_of(study(many)) and study(["I drink coffee."]).returncode == 0
