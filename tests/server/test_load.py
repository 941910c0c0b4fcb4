import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from attractor.store import jobs
from attractor.store.store import Store

from support.scripted import builder
from support.server import messages
from support.studies import spawn
from support.tool import chat, eventually, logged, notes

pytestmark = pytest.mark.slow


def held_back(anthropic, when):
    """The stand-in does not answer such calls until the returned event is set."""
    release = threading.Event()

    def script(call):
        if when(call):
            release.wait(200)
        return builder(call)

    anthropic.script = script
    return release


def test_overlapping_ingests_all_count_and_reads_go_on_while_the_model_hangs(server, anthropic):
    server.seed()
    release, said = held_back(anthropic, lambda call: True), [f"I keep hive number {n}." for n in range(25)]
    with ThreadPoolExecutor(60) as pool:
        local = [pool.submit(spawn, "ingest", chat(text, name=f"{n}.txt")) for n, text in enumerate(said[:3])]
        hosted = [pool.submit(server.ok, "POST", "/ingest-transcript", messages(text)) for text in said[3:]]
        hosted += [pool.submit(server.ok, "POST", "/ingest", {"summary": "Hives."}) for _ in range(24)]
        marked = {"headers": {"idempotency-key": "one"}}
        retried = [pool.submit(server.ok, "POST", "/ingest", {"summary": "Once."}, **marked) for _ in range(5)]
        try:
            assert eventually(lambda: len(anthropic.calls) >= 4 + len(local))
            assert server.updates() == 0 and "Bees" in server.ok("POST", "/context", {"query": "varroa"})["text"]
            server.ok("POST", "/basins", {"label": "Jam", "description": "Added meanwhile"})
        finally:
            release.set()
    assert [done.result().returncode for done in local] == [0] * 3
    assert all(done.result()["basins_touched"] == 1 for done in hosted)
    assert all(done.result() == retried[0].result() for done in retried)
    assert server.updates() == len(logged()) == 50 and sorted(notes()) == sorted(said)
    assert len(server.ok("GET")["state"]["basins"]) == 3 and len(anthropic.calls) == 75


def test_queued_jobs_are_applied_once_each_after_a_kill(server, anthropic):
    server.seed()
    release, said = held_back(anthropic, lambda call: "number 2" in call.user), [f"Hive number {n}." for n in range(6)]
    for number, text in enumerate(said):
        chat(text, name=server.source / f"c{number}.txt")
        server.ok("POST", "/trigger", {"conversation_id": f"c{number}"})
    assert eventually(lambda: any("number 2" in call.user for call in anthropic.calls))
    server.kill()
    release.set()
    with Store.from_environment().writing() as db:
        assert len(jobs.queued(db)) == 4
        # As if the kill had also fallen between an ingest's commit and the closing of its job.
        db.execute("UPDATE jobs SET done = 0 WHERE conversation = 'c1'")
    server.start()
    assert eventually(lambda: all(server.ok("GET", f"/trigger/c{n}")["status"] == "done" for n in range(6)))
    assert notes() == said and server.updates() == len(logged()) == 6


def test_work_past_the_limits_is_refused(server, anthropic):
    server.seed()
    release = held_back(anthropic, lambda call: True)
    for name in ("first", "late"):
        chat("I bake.", name=server.source / f"{name}.txt")
    with Store.from_environment().writing() as db:
        for name in ("first", *map(str, range(999))):
            jobs.enqueue(db, str(server.source), name)
    assert "1,000" in server.refused(429, "POST", "/trigger", {"conversation_id": "late"})
    with ThreadPoolExecutor(201) as pool:
        sent = [pool.submit(server.send, "POST", "/ingest", {"summary": "Hives."}) for _ in range(201)]
        try:
            assert eventually(lambda: any(request.done() for request in sent))
            assert [request.result().status_code for request in sent if request.done()] == [429]
        finally:
            server.process.kill()
            release.set()


def test_a_request_that_outlasts_the_server_is_told_to_come_back(server, anthropic):
    server.seed()
    release = held_back(anthropic, lambda call: True)
    with ThreadPoolExecutor() as pool:
        refused = pool.submit(server.refused, 503, "POST", "/ingest", {"summary": "Hives."})
        try:
            assert eventually(lambda: anthropic.calls)
            server.process.send_signal(signal.SIGINT)
            assert eventually(lambda: "Stopping" in server.log.read_text())
            server.process.send_signal(signal.SIGINT)
            server.process.wait(100)
        finally:
            release.set()
    assert "stopping" in refused.result() and logged() == []
