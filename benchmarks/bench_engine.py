"""Granite's speed: on each engine with the first study's own prompts, and in that study as a whole.

Both take one of that study's people. `PEOPLE=10` makes `study` take them all, which costs the first release hours.
As a script, this answers `job.json` on one of the product's engines.
"""

import asyncio
import io
import json
import os
import subprocess
import sys
import tarfile
import time
from pathlib import Path

import yaml

from attractor.files.bundled import ROOT
from attractor.models.embedded.catalog import CATALOG
from attractor.models.embedded.convert import folded_scale
from attractor.models.embedded.engine import Prompt, Sampling, chat_prompt
from attractor.models.embedded.provider import load_engine
from attractor.models.embedded.weights import INT8, converted

from bench_speed import measured
from peer_venv import VENV, run_peer
from prompts import arm_prompts
from support.studies import program, scores, write_yaml

GRANITE = "granite-3.3-2b"
FIRST_RELEASE = "f4c2244"
# Like all but one of the ten, she has eight conversations and eight relevant questions.
TYPICAL_PERSON = "ines"
PEOPLE = int(os.environ.get("PEOPLE", 1))


def first_study(**sample):
    config = yaml.safe_load((ROOT / "configs" / "quickstart.yaml").read_text())
    config["sample"] |= sample
    return config


def study():
    config = first_study(histories=PEOPLE)
    # Downloads and conversions are not timed. The first release converts the builder for itself.
    for model in config["models"].values():
        converted((model if isinstance(model, str) else model["name"]).removeprefix("embedded/"), INT8)
    seconds, peak = measured(program(), "study", write_yaml("new.yaml", config), "--out", "new")
    yield f"{PEOPLE} of the people, {len(scores('new'))} answers: {seconds:.0f} s, {peak:.0f} MB"

    archive = subprocess.run(["git", "archive", FIRST_RELEASE], cwd=ROOT, check=True, capture_output=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall("release", filter="data")
    # It has no `answer_words`, and would otherwise write longer answers.
    with Path("release/attractor/study/prompts/open.md").open("a") as prompt:
        prompt.write(f"\nAnswer in at most {config.pop('answer_words')} words.\n")
    config["models"]["reader"] = f"embedded/{converted(GRANITE, 'Q4_0').path}"
    builder = config["models"]["update"]["name"].removeprefix("embedded/")
    converted(builder, CATALOG[builder].llama_quantization)
    # The release comes first on the path, so the installed command runs its code.
    old = {"PYTHONPATH": str(Path("release").resolve()), "ORT_DISABLE_TELEMETRY": "1"}
    before, peak = measured(program(), "study", write_yaml("old.yaml", config), "--out", "old", **old)
    assert "xllamacpp" in json.loads(Path("old/manifest.json").read_text())["versions"]
    yield f"{FIRST_RELEASE}, Granite in Q4_0: {before:.0f} s, {peak:.0f} MB: {before / seconds:.1f} times"


def prompts():
    """The first study's distinct prompts in its order, on the memories of its stored run."""
    settings = first_study(only=[TYPICAL_PERSON])
    config, stored = write_yaml("first.yaml", settings), ROOT / "results" / "quickstart"
    distinct = dict.fromkeys(each for arm in settings["arms"] for each in arm_prompts(config, arm, stored))
    engine = load_engine(converted(GRANITE, INT8))
    job = {"choices": [], "open": [], "answer_tokens": settings["answer_tokens"], "threads": os.cpu_count()}
    for request in distinct:
        prompt = asyncio.run(chat_prompt(engine, [(m.role, m.text) for m in request.prompt.messages()]))
        job["choices" if request.options else "open"].append({"tokens": prompt.tokens, "prefix": prompt.prefix})
    return job


def for_ctranslate2():
    path, repository = VENV / "granite-ctranslate2", CATALOG[GRANITE].repository
    if not (path / "vocabulary.json").exists():
        config = json.loads(repository.fetch("config.json").read_text())
        names = json.loads(repository.fetch("model.safetensors.index.json").read_text())["weight_map"]
        job = {"repository": repository.name, "revision": repository.revision, "path": str(path)}
        run_peer("convert_for_ctranslate2", job | {"scales": {name: folded_scale(name, config) for name in names}})
    return path


def engine():
    job = prompts()
    read = sum(len(prompt["tokens"]) for prompt in (*job["choices"], *job["open"]))
    yield f"{len(job['choices'])} choices and {len(job['open'])} open answers, with {read} tokens of prompt"

    def line(name, result, peak):
        (choosing, _), (writing, written) = result["choices"], result["open"]
        rates = (
            f"{60 * len(job['choices']) / choosing:.1f} choices and {60 * len(job['open']) / writing:.1f} open answers"
        )
        return f"{name}: {rates} a minute ({written} tokens written), {peak:.0f} MB"

    for name, quantization in (("Attractor on OpenVINO, 8-bit", INT8), ("llama.cpp, Q4_0", "Q4_0")):
        converted(GRANITE, quantization)
        Path("job.json").write_text(json.dumps(job))
        _, peak = measured(sys.executable, __file__, quantization)
        yield line(name, json.loads(Path("result.json").read_text()), peak)
    gguf = str(converted(GRANITE, "Q4_0").path)
    yield line("OpenVINO GenAI, Q4_0", *run_peer("openvino_genai", job | {"path": gguf}))
    yield line("CTranslate2, 8-bit", *run_peer("ctranslate2", job | {"path": str(for_ctranslate2())}))


async def answer(quantization):
    job, engine = json.loads(Path("job.json").read_text()), load_engine(converted(GRANITE, quantization))
    letters = tuple([(await engine.tokenize(letter))[0] for letter in "ABCD"])
    await engine.complete(Prompt(list(range(100, 140)), 5), Sampling(2))
    result = {}
    for kind, sampling in (("choices", Sampling(1, candidates=letters)), ("open", Sampling(job["answer_tokens"], 0))):
        start = time.perf_counter()
        replies = await asyncio.gather(*(engine.complete(Prompt(**prompt), sampling) for prompt in job[kind]))
        result[kind] = (time.perf_counter() - start, sum(reply.written_tokens for reply in replies))
    Path("result.json").write_text(json.dumps(result))


if __name__ == "__main__":
    asyncio.run(answer(sys.argv[1]))
