"""The web view in a real browser."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from support.scripted import builder
from support.server import READ_TOKEN, TOKEN, messages
from support.tool import claude_chat, notes

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)>"
TEA = "I only drink green tea."
SCREENS = [(1280, "light"), (375, "dark"), (375, "light"), (1280, "dark")]


@pytest.fixture
def page(server):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Put `chromium` on the PATH.")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page(timezone_id="Asia/Tokyo", locale="en-GB")
        expect.set_options(timeout=30_000)
        page.set_default_timeout(30_000)
        requests, errors = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", errors.append)
        page.goto(server.url)
        yield page
        assert page.locator("img").count() == 0
    assert not errors and all(url.startswith(server.url) and TOKEN not in url for url in requests)


def on_screen(page, width, scheme):
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def log_in(page, token):
    page.get_by_label("Token", exact=True).fill(token)
    page.get_by_role("button", name="Log in").click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


@pytest.mark.parametrize("screen", SCREENS)
def test_a_memory_is_started_and_corrected(server, anthropic, page, screen):
    anthropic.script = lambda call: {"basins": [{"label": "Tea"}]} if call.stage == "seeds" else builder(call)
    on_screen(page, *screen)
    log_in(page, TOKEN)
    if screen[0] > 400:
        Path("e.json").write_text(json.dumps([claude_chat("first", 1, TEA), {"uuid": "broken"}]))
        page.locator("#start input[type=file]").set_input_files("e.json")
        expect(page.locator("#progress")).to_contain_text("The import is done. Conversations read: 1 of 1. Skipped")
        expect(page.locator("#notes li")).to_contain_text("1 May 2024, 19:00 GMT+9 · conversation first")
    else:
        page.get_by_label("Or name some areas").fill("Tea\n\nBread")
        press(page, "Start with these")
        expect(page.locator("#map .basin")).to_have_count(2)
        server.ok("POST", "/ingest-transcript", messages(TEA))

    press(page, "Add a note")
    page.get_by_role("textbox", name="Note").fill(f"I bake on Sundays. {MARKUP}")
    press(page, "Save")
    expect(page.locator("#notes li").first).to_contain_text(f"{MARKUP}”Unfiled")
    press(page, f"Correct: {TEA}")
    page.get_by_role("textbox", name="Note").fill("I mostly drink oolong.")
    page.get_by_role("combobox", name="Basin").select_option("")
    assert fits(page)
    press(page, "Save")
    expect(page.locator("#editor")).to_be_hidden()
    page.get_by_label("Search the notes").fill("GREEN tea")
    expect(page.locator("#notes li")).to_contain_text([f"I mostly drink oolong.“{TEA}”Unfiled"])
    press(page, "Correct: I mostly drink oolong.")
    press(page, "Remove")
    expect(page.locator("#found")).to_have_text("No note has these words.")
    press(page, "Undo the last change")
    press(page, "Correct: I mostly drink oolong.")
    press(page, "Forget for good")
    press(page, "Yes, forget")
    expect(page.locator("#done")).to_contain_text("Forgotten for good")

    page.get_by_text("Import, forget words").click()
    page.get_by_label("Words", exact=True).fill("on")
    press(page, "Forget these words")
    press(page, "Yes, forget")
    expect(page.locator("#doomed")).to_contain_text(MARKUP)
    press(page, "Keep")
    expect(page.locator("#done")).to_have_text("Nothing was forgotten.")
    assert notes() == [f"I bake on Sundays. {MARKUP}"] and "oolong" not in page.content() and fits(page)


def test_a_reader_looks_asks_and_goes_back_in_time_and_sees_nothing_stale(server, anthropic, page):
    def script(call):
        if call.stage == "summary":
            return {"summary": f"Tea. {MARKUP}", "notes": [{"text": f"Drinks green tea. {MARKUP}", "quote": TEA}]}
        return builder(call) | {"new_connections": [{"from": "tea", "to": "bread"}], "emerging_patterns": [MARKUP]}

    anthropic.script = script
    server.seed([{"label": "Tea"}, {"label": "Bread"}, {"label": MARKUP, "description": MARKUP, "keywords": [MARKUP]}])
    server.ok("POST", "/ingest-transcript", messages(TEA))
    log_in(page, "wrong")
    expect(page.locator("#problem")).to_contain_text("not accepted")
    log_in(page, READ_TOKEN)
    tea, block = page.locator("#map [data-basin=tea]"), page.locator("#block")
    expect(page.locator("#map line")).to_have_count(1)
    tea.press("Enter")
    page.get_by_label("Question").fill("Which tea should I order?")
    page.get_by_label("Budget").fill("")
    page.reload()
    expect(page.locator("#detail h2")).to_have_text("Tea")
    expect(page.locator("#map .sent")).to_have_attribute("data-basin", "tea")

    for screen in SCREENS:
        on_screen(page, *screen)
        expect(block).to_contain_text("Drinks green tea.")
        expect(page.locator(".writes:visible")).to_have_count(0)
        expect(page.locator("#change")).to_contain_text(f"Tea. {MARKUP}In points: Tea +10Note added: Drinks")
        press(page, "Earlier")
        expect(tea).to_have_text("30%Tea")
        press(page, "Later")
        expect(tea).to_have_text("40%Tea")
        page.route("**/api/**", lambda route: route.abort())
        page.get_by_label("Budget").fill("150")
        expect(block).to_be_hidden()
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.get_by_text("cannot be reached")).to_be_visible()
        assert "green tea" not in page.content() and fits(page)
        page.unroute("**/api/**")
        expect(page.locator("#lost")).to_be_hidden()

    expect(block).to_contain_text("Drinks green tea.")
    tea.focus()
    place = tea.evaluate("button => button.style.cssText.match(/left.*/)[0]")
    server.ok("POST", "/basins", {"label": "Jam", "description": "Jam"})
    server.ok("POST", "/forget", {"target": "green tea"})
    expect(block).to_contain_text("Works on Tea")
    expect(page.locator("#map .basin")).to_have_count(4)
    expect(tea).to_be_focused()
    assert place == tea.evaluate("button => button.style.cssText.match(/left.*/)[0]")
    assert "green tea" not in page.content()
    press(page, "Log out")
    assert "Bread" not in page.content()


def test_labels_stay_readable_apart_and_distinct_on_any_screen(server, page):
    server.seed([{"label": f"A subject with a long name, number {n}, and then the same ending"} for n in range(200)])
    log_in(page, READ_TOKEN)
    expect(page.locator("#map .basin")).to_have_count(200)
    assert len(set(page.locator("#map .label").all_inner_texts())) == 200
    for width, scheme in SCREENS:
        on_screen(page, width, scheme)
        boxes = "[...document.querySelectorAll('.basin')].map(button => button.getBoundingClientRect())"
        page.wait_for_timeout(300)
        placed = page.evaluate(f"{boxes}.map(box => [box.left, box.top, box.right, box.bottom])")
        assert all(left >= 0 and right <= width for left, _, right, _ in placed)
        for i, one in enumerate(placed):
            assert all(o[2] <= one[0] or one[2] <= o[0] or o[3] <= one[1] or one[3] <= o[1] for o in placed[:i])
    assert page.locator(".label").first.evaluate("label => parseFloat(getComputedStyle(label).fontSize)") >= 12
    # The command line prints 0.385 as 38%.
    shown = page.evaluate("import('./elements.js').then(({percent}) => [0.385, 0.375, 0.386].map(percent))")
    assert shown == [f"{weight:.0%}" for weight in (0.385, 0.375, 0.386)]
