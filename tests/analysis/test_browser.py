"""The report in a real browser."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest
from playwright.sync_api import expect, sync_playwright

from support.gated import informed, study
from support.studies import SECRET, cli, history, lines, write_yaml

pytestmark = pytest.mark.slow

MARKUP = "</script><img src=x onerror=alert(1)>"


@pytest.fixture
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Put `chromium` on the PATH.")

    def opened(playwright, path, **options):
        page = playwright.chromium.launch(executable_path=chromium).new_context(offline=True, **options).new_page()
        page.errors = []
        page.on("pageerror", lambda error: page.errors.append(error))
        page.goto(Path(path).resolve().as_uri())
        return page

    return opened


@pytest.fixture
def report(models):
    """Without a memory the reader gets the second question right, and `mine` talks it out of that."""

    def reader(call):
        if call.options and "bicycle" in call.options:
            return {"choice": "tram" if SECRET in call.system else "bicycle"}
        return informed(call) if call.options else f"{informed(call)} {MARKUP}"

    models["reader"] = reader
    for number in range(8):
        person = history(number)
        person["questions"][0]["tags"] = {"topic": "drink"}
        write_yaml(f"data/p{number}.yaml", person)
    assert study("out", "scripted/reader").returncode == 0


def test_faults_can_be_found_at_any_width_in_either_scheme(report, browser, figures):
    moves, arms = (pd.read_csv(f"out/tables/{name}.csv").set_index("arm") for name in ("moves", "arms"))
    with sync_playwright() as playwright:
        backgrounds = set()
        for width, scheme in ((1280, "light"), (375, "dark"), (375, "light"), (1280, "dark")):
            page = browser(playwright, "out/report.html", viewport={"width": width, "height": 800}, color_scheme=scheme)
            backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
            expect(page.locator(".decision")).to_be_in_viewport()
            count = page.locator("#count")
            page.get_by_label("Arm").select_option("mine")
            page.get_by_label("Show").select_option("worse")
            expect(count).to_contain_text(f"Questions: {moves.worse['mine']} of 32")
            page.get_by_label("Show").select_option("leaked")
            expect(count).to_contain_text(f"Leaking answers: {arms.leaks['mine']}.")
            page.locator("summary").first.press("Enter")
            expect(page.locator("p mark.leak")).to_contain_text("Bartholomew")
            expect(page.locator(".cards")).to_contain_text(f"From: {SECRET}")
            expect(page.locator(".cards")).to_contain_text(MARKUP)
            assert page.evaluate("document.documentElement.scrollWidth") <= width and not page.errors
        assert len(backgrounds) == 2 and (moves.worse["mine"], arms.leaks["mine"]) == (16, 8)

        page.go_back()
        expect(page.get_by_label("Show")).to_have_value("worse")
        page.reload()
        expect(count).to_contain_text("Questions: 16 of 32")
        page.get_by_label("Show").select_option("")
        page.get_by_label("Evidence").select_option("not-used")
        expect(count).to_contain_text("Questions: 8 of 32")
        page.get_by_role("link", name="Clear the filters").click()
        page.get_by_role("combobox", name="Tag").select_option("topic: drink")
        page.get_by_role("combobox", name="Person").fill("p3")
        page.get_by_role("combobox", name="Person").press("Tab")
        expect(count).to_contain_text("Questions: 1 of 32")
        page.locator("summary").click()
        page.locator(".cards").get_by_role("link", name="good").click()
        page.reload()
        expect(page.locator(".chosen mark.evidence")).to_contain_text("green tea")

        for name, start in (
            ("LaTeX of Help, on relevant questions", b"% Needs"),
            ("PDF of the figure tradeoff", b"%PDF"),
        ):
            with page.expect_download() as download:
                page.get_by_role("link", name=name).click()
            assert Path(download.value.path()).read_bytes().startswith(start)

        page.get_by_role("link", name="Clear the filters").click()
        expect(page.locator(".question")).to_have_count(25)
        page.set_viewport_size({"width": 700, "height": 800})
        page.emulate_media(media="print")
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
        expect(page.locator(".question[open] article")).to_have_count(32 * 3)
        clipped = "[...document.querySelectorAll('.scroll, pre')].filter(e => e.scrollWidth > e.clientWidth + 1).length"
        assert page.evaluate(clipped) == 0 and not page.errors


def test_a_page_that_cannot_hold_all_keeps_the_regressions_and_says_what_it_lacks(report, browser, monkeypatch):
    monkeypatch.setattr("attractor.analysis.report.browser.MOST_TEXTS", 48)
    answers = [
        {key: value for key, value in answer.items() if key != "question_text"} for answer in lines("out/answers.jsonl")
    ]
    Path("out/answers.jsonl").write_text("".join(json.dumps(answer) + "\n" for answer in answers))
    assert cli("report", "out").returncode == 0
    with sync_playwright() as playwright:
        page = browser(playwright, "out/report.html")
        expect(page.locator("main")).to_contain_text("16 of 32 questions show only their outcomes, 0 of them a regr")
        expect(page.locator("main")).to_contain_text("own words cannot be shown")
        page.get_by_label("Show").select_option("better")
        expect(page.locator("#count")).to_contain_text("Questions: 8 of 32")
        page.goto(page.url.partition("#")[0] + "#person=p5&question=r1")
        expect(page.locator(".cards")).to_contain_text("tram")
        assert not page.errors
