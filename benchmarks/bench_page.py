"""How long the report of a large study takes to write, and to open in Chromium."""

import json
import shutil
import time
from pathlib import Path

import pandas as pd
from playwright.sync_api import sync_playwright

from attractor.analysis.report.rebuild import rebuild
from attractor.analysis.report.stored import read_manifest, records, scores_hash
from attractor.files.bundled import ROOT

ANSWERS = 100_000


def enlarged(source, folder):
    """A stored study's people over and over under new ids. Each copy's blocks differ, as other people's would."""
    scores, answers = pd.read_csv(source / "scores.csv", dtype=str), list(records(source / "answers.jsonl"))
    copies = range(-(-ANSWERS // len(scores)))
    folder.mkdir()
    pd.concat(scores.assign(history=scores["history"] + f"-{n}") for n in copies).to_csv(
        folder / "scores.csv", index=False
    )
    with (folder / "answers.jsonl").open("w") as file:
        for n in copies:
            for answer in answers:
                changed = {"history": f"{answer['history']}-{n}", "block": answer["block"] and f"{answer['block']} {n}"}
                print(json.dumps(answer | changed), file=file)
    (folder / "manifest.json").write_text(read_manifest(source).as_json(scores=scores_hash(folder)))
    return len(copies) * len(scores)


def page():
    count, start = enlarged(ROOT / "results" / "quickstart", Path("large")), time.perf_counter()
    rebuild([Path("large")], None)
    path = Path("large", "report.html").resolve()
    yield f"{count} answers: written in {time.perf_counter() - start:.0f} s, {path.stat().st_size / 1e6:.1f} MB"
    with sync_playwright() as playwright:
        opened = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        start = time.perf_counter()
        opened.goto(path.as_uri())
        opened.locator(".question").first.wait_for()
        yield f"opened in {time.perf_counter() - start:.2f} s: {opened.locator('#count').inner_text()}"
        start = time.perf_counter()
        opened.get_by_label("Show").first.select_option("worse")
        yield f"filtered in {time.perf_counter() - start:.2f} s: {opened.locator('#count').inner_text()}"
