import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from support.scripted import builder
from support.server import READ_TOKEN, messages

MARKUP = "<img src=x onerror=alert(1)>"
TEA = "I only drink green tea."


@pytest.fixture
def page(server):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Put `chromium` on the PATH.")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        expect.set_options(timeout=60_000)
        requests, errors = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", errors.append)
        page.goto(server.url)
        yield page
    assert not errors and all(url.startswith(server.url) and READ_TOKEN not in url for url in requests)


def log_in(page, token):
    page.get_by_label("Token").fill(token)
    page.get_by_role("button", name="Log in").click()


def test_logging_in_selecting_a_basin_and_asking(server, anthropic, page):
    def script(call):
        if call.stage == "summary":
            return builder(call) | {"notes": [{"text": f"Drinks green tea. {MARKUP}", "quote": TEA}]}
        return builder(call) | {"new_connections": [{"from": "tea", "to": "bread"}], "emerging_patterns": [MARKUP]}

    anthropic.script = script
    server.seed([{"label": "Tea"}, {"label": "Bread"}, {"label": MARKUP, "description": MARKUP, "keywords": [MARKUP]}])
    server.ok("POST", "/ingest-transcript", messages(TEA))
    log_in(page, "wrong")
    expect(page.get_by_role("alert")).to_contain_text("not accepted")
    log_in(page, READ_TOKEN)
    expect(page.locator("#map .basin")).to_have_count(3)
    expect(page.locator("#map line")).to_have_count(1)
    tea, bread = (page.locator(f"#map [data-basin={name}] circle").last for name in ("tea", "bread"))
    assert tea.bounding_box()["width"] > bread.bounding_box()["width"]
    assert tea.get_attribute("fill") != bread.get_attribute("fill")

    page.locator("#map [data-basin=tea]").click()
    expect(page.locator("#detail li p")).to_contain_text([f"Drinks green tea. {MARKUP}", f"“{TEA}”"])
    page.get_by_label("Question").fill("Which tea should I order?")
    expect(page.locator("#block")).to_contain_text("Drinks green tea.")
    expect(page.locator("#map .sent")).to_have_attribute("data-basin", "tea")
    page.locator("#basins button", has_text=MARKUP).click()
    expect(page.locator("#detail h2")).to_have_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)
    page.get_by_label("Budget").fill("3")
    expect(page.locator("#size")).to_contain_text("Nothing")

    server.seed([{"label": f"A subject with a long name, {n}"} for n in range(40)])
    page.reload()
    expect(page.locator("#map .basin")).to_have_count(40)
    boxes = [basin.bounding_box() for basin in page.locator("#map .basin").all()]
    for i, one in enumerate(boxes):
        for other in boxes[:i]:
            sides = [
                (a, b, *axis) for a, b in ((one, other), (other, one)) for axis in (("x", "width"), ("y", "height"))
            ]
            assert any(a[start] + a[size] <= b[start] for a, b, start, size in sides)

    page.get_by_role("button", name="Log out").click()
    assert "subject" not in page.content()
    page.reload()
    expect(page.get_by_label("Token")).to_be_visible()
