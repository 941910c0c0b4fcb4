"""The embedded engine against Inspect's `hf/` provider, which gets a venv of its own for PyTorch.

As a script it answers `prompts.json` with the model that it is given, and prints the seconds and tokens.
"""

import json
import subprocess
import sys
import time
from importlib.metadata import version
from pathlib import Path

VENV = Path(__file__).resolve().parent.parent / ".venv" / "torch"
PACKAGES = ("torch==2.13.0", "transformers", "accelerate")
PEOPLE, ANSWER_TOKENS = 2, 48


def prompts():
    """A study's own requests, in its order: unrelated questions under none, full and budgeted."""
    from attractor import render_context
    from attractor.models.prompts import fill_prompt

    from bench_selection import probes

    asked = [(state, question) for state, question, evidence in probes("development") if not evidence]
    asked = [probe for person in range(PEOPLE) for probe in asked[6 * person + 2 : 6 * person + 6]]
    arms = (lambda s, q: "", lambda s, q: render_context(s).text, lambda s, q: render_context(s, q, 100).text)
    made = (fill_prompt("attractor.study", "open", block=arm(s, q), question=q) for arm in arms for s, q in asked)
    return [(prompt.system, prompt.user) for prompt in made]


def engine():
    if not (VENV / "installed").exists():
        subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
        pinned = f"inspect-ai=={version('inspect-ai')}"
        subprocess.run([VENV / "bin" / "pip", "install", "--quiet", *PACKAGES, pinned], check=True)
        (VENV / "installed").touch()
    Path("prompts.json").write_text(json.dumps(asked := prompts()))
    runs = {"embedded/smollm2-360m": sys.executable, "hf/HuggingFaceTB/SmolLM2-360M-Instruct": VENV / "bin" / "python"}
    for model, python in runs.items():
        output = subprocess.run([python, __file__, model], check=True, stdout=subprocess.PIPE, text=True).stdout
        yield f"{model}, {len(asked)} answers: {output.splitlines()[-1]}"


def answer(name):
    """Loading is not timed. `hf/` keeps its default batches, and gets float32, its faster type on a CPU."""
    import inspect_ai
    from inspect_ai.dataset import Sample
    from inspect_ai.model import ChatMessageSystem, ChatMessageUser, get_model

    local = name.startswith("embedded/")
    model = get_model(name, **({} if local else {"device": "cpu", "dtype": "float32", "do_sample": False}))

    def run(pairs, tokens):
        samples = [Sample(input=[ChatMessageSystem(content=s), ChatMessageUser(content=u)]) for s, u in pairs]
        settings = {"max_samples": 1, "temperature": 0} if local else {}
        (log,) = inspect_ai.eval(inspect_ai.Task(samples), model=model, display="none", max_tokens=tokens, **settings)
        assert log.status == "success", log.error
        return log

    run([("Hello.", "Hello.")], 1)
    start = time.perf_counter()
    log = run(json.loads(Path("prompts.json").read_text()), ANSWER_TOKENS)
    print(f"{time.perf_counter() - start:.0f} s, {sum(len(s.output.completion.split()) for s in log.samples)} words")


if __name__ == "__main__":
    answer(sys.argv[1])
