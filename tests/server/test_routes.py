import json
from pathlib import Path

import pytest

from support.anthropic import HttpError
from support.scripted import builder
from support.server import messages
from support.tool import ORIGINAL, SEEDS, eventually, exported, folder, logged, notes, ok, record

TEA = "I only drink green tea."
OUTCOME = {"success", "source", "basins_touched", "new_connections", "emerging_patterns", "new_basin"}
OUTCOME |= {"entropy", "trajectory"}


def test_seeding_and_basins(server):
    jam = {"label": "Jam & Jelly", "description": "Preserves"}
    assert server.ok("GET").keys() == {"initialized", "message"} and not server.ok("GET")["initialized"]
    assert server.ok("GET", "/history") == {"history": []}
    unseeded = [("POST", "/basins", jam), ("DELETE", "/basins/bees"), ("POST", "/ingest", {"summary": "x"})]
    unseeded += [("POST", "/ingest-transcript", messages(TEA)), ("POST", "/trigger", {"conversation_id": "a"})]
    for request in (*unseeded, ("GET", "/context")):
        assert "no memory yet" in server.refused(400, *request)
    for body in ({}, {"basins": []}, {"basins": [{"label": " "}]}, {"basins": [jam, jam]}, [jam]):
        server.refused(400, "POST", "/seed", body)

    seeded = server.ok("POST", "/seed", {"basins": SEEDS})
    assert seeded.keys() == {"success", "message", "state"}
    assert server.ok("GET", "/") == {"initialized": True, "state": seeded["state"]}
    assert "force" in server.refused(409, "POST", "/seed", {"basins": [jam]})
    server.refused(400, "POST", "/seed", {"basins": [jam], "force": "no"})
    server.ok("POST", "/seed", {"basins": SEEDS, "force": True, "rule": "original"})

    assert server.ok("POST", "/basins", jam) == {"success": True, "basin_id": "jam-jelly", "total_basins": 3}
    assert [basin["weight"] for basin in server.ok("GET")["state"]["basins"]] == [0.5] * 3
    server.refused(409, "POST", "/basins", jam | {"label": "jam jelly"})
    assert "description" in server.refused(400, "POST", "/basins", {"label": "Soup"})
    assert server.ok("DELETE", "/basins/bees") == {"success": True, "removed": "Bees", "remaining_basins": 2}
    server.refused(404, "DELETE", "/basins/bees")
    server.refused(404, "GET", "/nothing")
    server.refused(405, "PUT", "/seed")
    assert server.ok("GET")["state"]["meta"]["dominantBasin"] == "bread"
    assert server.ok("GET", "/history")["history"] == exported()["history"]

    (folder() / "state.json").write_text("{")
    assert "damaged" in server.refused(500, "GET")
    assert "damaged" in server.refused(500, "POST", "/seed", {"basins": SEEDS})


def test_ingests_are_logged_and_consolidated_and_give_a_block(server, anthropic):
    def eager(call):
        if call.stage != "update":
            return builder(call)
        words = [f"word{len(anthropic.calls)}-{n}" for n in range(11)]
        return builder(call) | {
            "basin_updates": [{"id": "bees", "weight_delta": 9, "new_keywords": words}, {"id": "x", "weight_delta": 1}],
            "new_connections": [{"from": "bees", "to": other} for other in ("bread", "bees", "x")],
            "emerging_patterns": ["wax"],
            "new_basin": {"label": "Candles"},
        }

    anthropic.script = eager
    server.seed()
    first = server.ok("POST", "/ingest", {"summary": "Hives.", "vibes": ["keen"], "source": "app"})
    state = server.ok("GET")["state"]
    assert first == {
        **{"success": True, "source": "app", "basins_touched": 1, "new_connections": 1, "new_basin": "Candles"},
        **{"emerging_patterns": ["wax"], "entropy": state["entropy"], "trajectory": "diverging"},
    }
    assert [call.stage for call in anthropic.calls] == ["update"] and "keen" in anthropic.calls[0].user

    # As `curl -d` sends it, with no JSON content type.
    second = server.ok("POST", "/ingest-transcript", content=json.dumps(messages(TEA) | {"source": None}))
    assert second.keys() == OUTCOME | {"summary", "vibes"}
    assert (second["summary"], second["vibes"], second["new_basin"]) == ("They talked.", ["calm"], None)
    assert server.ok("GET")["state"]["basins"][0]["keywords"] == ["broad"] and notes() == [TEA]
    assert [(run["summary"], run["applied"]) for run in logged()] == [("Hives.", True), ("They talked.", True)]
    again = server.ok("POST", "/ingest-transcript", messages(TEA))
    assert again.keys() == second.keys() and again["summary"] == "" and server.updates() == 2

    question = {"query": "Which tea should I order?", "budget": 60}
    block = server.ok("POST", "/context", question)
    assert [item["text"] for item in block["items"]] == [TEA] and 0 < block["tokens"] <= 60
    assert server.ok("GET", "/context", params=question) == block
    assert server.ok("POST", "/context", question | {"budget": 5}) == {"text": "", "tokens": 0, "items": []}
    assert "budget" in server.refused(400, "POST", "/context", {"budget": -1})

    server.ok("POST", "/ingest", {"summary": "Long. " * 300 + "The very end."})
    assert any("The very end." in call.user for call in anthropic.calls) and notes() == [TEA]
    for body in ({}, {"summary": " \x00"}, {"summary": 3}):
        assert "summary" in server.refused(400, "POST", "/ingest", body)
    for turns in (messages(TEA)["messages"][:1], [{"role": "assistant", "content": "Hello."}] * 2):
        assert "messages" in server.refused(400, "POST", "/ingest-transcript", {"messages": turns})
    for content in (b"{", b"\xff", b"[" * 100_000):
        assert "not valid JSON" in server.refused(400, "POST", "/ingest", content=content)
    server.ok("POST", "/ingest-transcript", content=json.dumps(messages("Half an emoji \ud83d")))
    assert notes() == [TEA, "Half an emoji ?"]
    for failure in (HttpError(400, "invalid_request_error", "No."), "No JSON here."):
        anthropic.script = lambda call, failure=failure: failure
        server.refused(500, "POST", "/ingest", {"summary": "Bread."})
        server.refused(500, "POST", "/ingest-transcript", messages("I bake."))
    assert server.updates() == len(logged()) == 4 and "rejected the request" in server.log.read_text()


def test_a_marked_request_counts_once_and_keeps_nothing_that_was_forgotten(server, anthropic):
    anthropic.script = lambda call: builder(call) | {"emerging_patterns": ["Zanzibar trip"]}
    server.seed()
    request, marked = ("POST", "/ingest", {"summary": "About Zanzibar."}), {"headers": {"idempotency-key": "k1"}}
    first = server.ok(*request, **marked)
    server.ok(*request)
    assert server.ok(*request, **marked) == first and server.updates() == len(anthropic.calls) == 2
    server.refused(409, "POST", "/ingest", {"summary": "Something else."}, **marked)

    ok("forget", "Zanzibar")
    assert server.ok(*request, **marked) == first | {"emerging_patterns": []}
    anthropic.script = builder
    server.ok("POST", "/ingest", {"summary": "Back from Zanzibar.", "vibes": ["zanzibar"]})
    assert "zanzibar" not in anthropic.calls[-1].user.lower()
    assert all(b"zanzibar" not in file.read_bytes().lower() for file in folder().iterdir())


@pytest.mark.slow
def test_a_trigger_is_finished_and_reaches_no_file_outside_its_source(server, anthropic):
    def status(name):
        return server.ok("GET", f"/trigger/{name}")

    server.seed()
    Path("outside.txt").write_text("User: I keep this private.")
    (server.source / "link.txt").symlink_to(Path("outside.txt").resolve())
    (server.source / "project").mkdir()
    (server.source / "project" / "s1.jsonl").write_text(json.dumps(record("user", TEA)) + "\n")
    for name in ("../outside", str(Path("outside").resolve()), "link", "*", "project/s1", "s1\x00", "", 7):
        server.refused(400, "POST", "/trigger", {"conversation_id": name})
    server.refused(404, "GET", "/trigger/s1")

    anthropic.script = lambda call: HttpError(400, "invalid_request_error", "Not today.")
    assert server.ok("POST", "/trigger", {"conversation_id": "s1"}).keys() == {"success", "message"}
    assert eventually(lambda: status("s1")["attempts"])
    assert status("s1")["status"] == "queued" and "Not today." in status("s1")["error"]
    anthropic.script = builder
    assert eventually(lambda: status("s1")["status"] == "done")
    assert status("s1")["error"] is None and notes() == [TEA] and "not ingested" not in ok("show")


def test_an_original_deployments_replies_become_the_state_file(server):
    original = json.loads((ORIGINAL / "state.json").read_bytes())
    folder().mkdir()
    (folder() / "state.json").write_text(json.dumps({"initialized": True} | original))
    assert server.ok("GET")["state"] == original["state"]
    assert server.ok("GET", "/history")["history"] == original["history"]
    assert server.ok("GET", params={"notes": True})["rule"] == "original"
