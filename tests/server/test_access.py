import json
import re

import httpx
import pytest

from support.server import READ_TOKEN, TOKEN, bearer, messages
from support.studies import cli, error_of
from support.tool import SEEDS, folder, ok

TEA = "I only drink green tea."


@pytest.mark.parametrize(
    ("full", "read_only", "cause"), [(" ", "r", "Set ATTRACTOR_TOKEN"), ("a", "a", "differ"), ("é", "", "ASCII")]
)
def test_it_does_not_start_without_a_usable_token(monkeypatch, full, read_only, cause):
    monkeypatch.setenv("ATTRACTOR_TOKEN", full)
    monkeypatch.setenv("ATTRACTOR_READ_TOKEN", read_only)
    assert cause in error_of(cli("serve"))


@pytest.mark.slow
def test_no_token_reads_nothing_and_the_read_only_one_changes_nothing(server, anthropic):
    server.seed()
    server.ok("POST", "/ingest-transcript", messages(TEA))
    (server.source / "bees.txt").write_text("User: I bake.")
    before, calls = {file: file.read_bytes() for file in folder().glob("*.json*")}, len(anthropic.calls)
    body = messages("I bake.") | {"basins": SEEDS, "force": True, "label": "Jam", "description": "Jam"}
    body |= {"summary": "Jam.", "conversation_id": "bees"}
    paths = httpx.get(f"{server.url}/openapi.json").json()["paths"]
    routes = [(m.upper(), re.sub("{.*}", "bees", p).removeprefix("/api/attractor")) for p in paths for m in paths[p]]
    assert server.url.startswith("http://127.0.0.1:") and len(routes) == 22
    for method, path in routes:
        for header in ("", "Bearer", f"Basic {TOKEN}", f"Bearer {TOKEN[:-1]}", f"Bearer {TOKEN}x", b"Bearer \xe9"):
            server.refused(401, method, path, body, headers={"authorization": header}, params={"token": TOKEN})
        status = server.send(method, path, body, headers=bearer(READ_TOKEN)).status_code
        assert status in ((200, 400, 404) if method == "GET" or path == "/context" else (403,))
    for path in ("/", "/view.js", "/openapi.json", f"/{TOKEN}", "//api/attractor", "/view.js/%2e%2e/api/attractor"):
        assert not re.search("Bees|green tea", httpx.get(server.url + path).text)
    assert {file: file.read_bytes() for file in before} == before and len(anthropic.calls) == calls
    log = server.log.read_text()
    assert "GET /api/attractor/history 200" in log and TOKEN not in log and READ_TOKEN not in log

    assert "20 MB" in server.refused(413, "POST", "/ingest", content=b" " * (20 * 2**20 + 1))
    for path in ("/ingest", "/import?name=e.json", "/notes"):
        server.refused(413, "POST", path, content=iter([b" " * 2**20] * 21))


def test_the_viewer_shows_the_servers_memory_as_it_would_a_local_one(server, anthropic, monkeypatch, home):
    server.seed()
    server.ok("POST", "/ingest-transcript", messages(TEA))
    commands = [["show"], ["history"], ["context"], ["context", "--query", "Which tea?", "--budget", "60"]]
    commands += [[*command, "--json"] for command in commands]
    local = [ok(*command) for command in commands]
    monkeypatch.setenv("ATTRACTOR_STATE", "elsewhere/state.json")
    monkeypatch.setenv("ATTRACTOR_RUNS", "elsewhere/runs.jsonl")
    monkeypatch.setenv("ATTRACTOR_API_URL", server.url + "/")
    assert "needs a token" in error_of(cli("show"))
    (home / ".claude").mkdir()
    (home / ".claude" / "attractor-token").write_text(READ_TOKEN + "\r\n", encoding="utf-8-sig")
    assert [ok(*command) for command in commands] == local and TEA in json.loads(local[-1])["text"]

    monkeypatch.setenv("ATTRACTOR_TOKEN", "wrong")
    assert "401" in error_of(cli("history"))
    assert "Cannot listen" in error_of(cli("serve", "--port", server.url.rpartition(":")[2]))
    monkeypatch.setenv("ATTRACTOR_API_URL", f"{server.url}/?")
    assert "not an Attractor server" in error_of(cli("show"))
    server.kill()
    assert "Cannot reach" in error_of(cli("show"))
