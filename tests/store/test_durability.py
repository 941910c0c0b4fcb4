"""Overlaps, kills and a full disk, in forked processes that run the real command."""

import itertools
import multiprocessing
import os
import random
import resource
import sqlite3
import time
from contextlib import closing

import pytest

from support.scripted import builder
from support.studies import cli
from support.tool import chat, exported, folder, logged, ok, shown

FORK = multiprocessing.get_context("fork")

pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")


@pytest.fixture(autouse=True)
def no_notes(seeded, models):
    """Without notes nothing is embedded, and ONNX's threads do not survive a fork."""
    models["builder"] = lambda call: {"summary": "They talked. " * 60} if call.stage == "summary" else builder(call)
    ok("ingest", chat("Warm up."))


def started(work, *args):
    process = FORK.Process(target=work, args=args)
    process.start()
    return process


def ingest(name):
    result = cli("ingest", chat(f"Habit {name}.", name=f"{os.getpid()}.txt"))
    return result.returncode


def count_if_consistent():
    state = shown()["state"]
    with closing(sqlite3.connect(folder() / "state.sqlite")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert db.execute("SELECT count(*) FROM changes WHERE kind = 'outside edit'").fetchone() == (0,)
    assert exported()["state"] == state and len(logged()) == state["updateCount"]
    assert not list(folder().glob("*.tmp"))
    return state["updateCount"]


@pytest.mark.parametrize(("names", "updates"), [(range(20), 20), ([0] * 5, 1)])
def test_overlapping_ingests_all_count_and_the_same_one_counts_once(models, names, updates):
    everyone, script = FORK.Barrier(len(names)), models["builder"]

    def waiting(call):
        if call.stage == "update":
            everyone.wait(60)  # All hold a snapshot of the same state, so none can be holding a lock.
        return script(call)

    models["builder"] = waiting
    processes = [started(lambda name: os._exit(ingest(name)), name) for name in names]
    for process in processes:
        process.join(120)
    assert {process.exitcode for process in processes} == {0}
    assert count_if_consistent() == 1 + updates == exported()["state"]["basins"][0]["conversationCount"]


@pytest.mark.slow
def test_after_each_of_100_kills_the_store_opens_and_its_exports_agree():
    def forever(number, running):
        for step in itertools.count():
            ingest(f"{number}.{step}")
            running.set()

    chance, count = random.Random(1), 1
    for number in range(100):
        running = FORK.Event()
        process = started(forever, number, running)
        assert running.wait(60)
        time.sleep(chance.uniform(0, 0.05))
        process.kill()
        process.join()
        count, before = count_if_consistent(), count
        assert count > before


@pytest.mark.parametrize("limit", [0, 1000, 20_000])
def test_when_no_file_can_grow_nothing_is_lost(limit):
    def starved(source):
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
        results = cli("ingest", source), cli("show")
        os._exit(0 if "Error: Cannot use the store" in results[0].stderr and results[1].returncode == 0 else 1)

    process = started(starved, chat("Another habit."))
    process.join(60)
    assert process.exitcode == 0 and count_if_consistent() == 1
    ok("ingest", "chat.txt")
    assert count_if_consistent() == 2


def test_an_append_that_was_cut_short_is_completed():
    log = folder() / "runs.jsonl"
    log.write_bytes(log.read_bytes()[:-40])
    assert count_if_consistent() == 1
