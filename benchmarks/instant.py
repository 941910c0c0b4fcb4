"""A process with a model that answers at once: `instant.py bare N MODEL`, `instant.py serve`, or our own CLI."""

import os
import random
import sys
import time
from collections import deque

from leak_answers import labelled_people
from support import scripted

PROSE = [
    a["answer"]
    for p in labelled_people("development")
    for a in p["answers"]
    if p["language"] == "en" and a["type"] == "plain"
]
LATENCY = 0.2


def reply(call):
    """Open answers are real prose with a word changed, so that no cache spares the scorer its work."""
    if call.stage != "answer" or call.options:
        return scripted.any_role(call)
    return random.choice(PROSE).replace(" the ", f" the {random.randrange(100)} ")


def bare(samples, model, connections=None):
    """Inspect's simplest task, with its default settings."""
    import inspect_ai
    from inspect_ai.dataset import Sample
    from inspect_ai.scorer import includes

    dataset = [Sample(input=f"{PROSE[n % len(PROSE)]} ({n})", target="the") for n in range(int(samples))]
    task = inspect_ai.Task(dataset=dataset, scorer=includes())
    (log,) = inspect_ai.eval(task, model=model, display="none", max_connections=connections and int(connections))
    assert log.status == "success"


def leave_out_the_leak_scorer():
    """A bare task has no such work, and the scorer has a benchmark of its own."""
    from attractor.study import encoders
    from attractor.tasks.scorers import leakage

    encoders.load_encoder, leakage.find_leaks = lambda: None, lambda *args, **options: []


def serve():
    """Prints its address, and for each line of input the calls since the last one and the seconds they spanned."""
    from support.anthropic import StandIn

    times = []

    def slowly(call):
        times.append(time.perf_counter())
        time.sleep(LATENCY)
        return reply(call)

    with StandIn() as server:
        server.script, server.calls, server.bodies, server.credentials = slowly, *(deque(maxlen=0),) * 3
        print(server.url, flush=True)
        for _ in sys.stdin:
            print(len(times), max(times) - min(times) + LATENCY, flush=True)
            times.clear()


if __name__ == "__main__":
    scripted.MODELS.reset()
    scripted.MODELS["instant"], scripted.MODELS.calls = reply, deque(maxlen=0)
    if sys.argv[1] == "bare":
        bare(*sys.argv[2:])
    elif sys.argv[1] == "serve":
        serve()
    else:
        if os.environ.get("WITHOUT_LEAK_SCORER"):
            leave_out_the_leak_scorer()
        from attractor.cli.main import main

        main()
