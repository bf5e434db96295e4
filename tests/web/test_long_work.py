"""Long work shows its progress, and can be stopped or left."""

import os
from contextlib import suppress
from pathlib import Path

import pytest
from conftest import PATIENCE_MILLISECONDS
from playwright.sync_api import expect

ONE_GAME = "/booklet?game=macao&lang=en"

ENDLESS_TEMPLATE = "#for a in range(100000) { for b in range(100000) { let c = a + b } }"

STEP_MILLISECONDS = 50

# Every preview takes a second longer, which is longer than the first patience with outdated work.
SLOW_PREVIEWS = """() => {
    const send = window.fetch;
    window.fetch = async (address, options) => {
        if (String(address).includes("preview=")) {
            await new Promise((resolve) => setTimeout(resolve, 1000));
        }
        return send(address, options);
    };
}"""


def states(pattern):
    """Yields the id, the state and the parent of each process or thread whose file in /proc fits the pattern."""
    for path in Path("/proc").glob(pattern):
        with suppress(OSError):
            state, parent = path.read_text().rpartition(")")[2].split()[:2]
            yield int(path.parent.name), state, int(parent)


def children(parent):
    return [process for process, state, its_parent in states("[0-9]*/stat") if its_parent == parent and state != "Z"]


def workers(spielheft):
    """Returns the ids of the living workers of the server that this test has started."""
    program = Path(spielheft.path).resolve()
    (server,) = [process for process in children(os.getpid()) if Path(f"/proc/{process}/exe").resolve() == program]
    return children(server)


def is_running(process):
    return any(state == "R" for _, state, _ in states(f"{process}/task/*/stat"))


def wait_for(page, condition):
    for _ in range(PATIENCE_MILLISECONDS // STEP_MILLISECONDS):
        if condition():
            return
        page.wait_for_timeout(STEP_MILLISECONDS)
    pytest.fail("the condition was never met")


def typesetting_worker(page, spielheft):
    """Waits until the bar tells of typesetting, and returns the id of the one worker that is busy."""
    expect(page.locator("#progress")).to_be_visible()
    expect(page.locator("#stage")).to_have_text("Laying out the pages…")
    (worker,) = filter(is_running, workers(spielheft))
    return worker


@pytest.fixture
def endless(spielheft):
    """Makes the pages of a booklet take as long as a template may."""
    spielheft.write("templates/booklet.typ", ENDLESS_TEMPLATE)


def test_the_bar_counts_the_games_and_stopping_leaves_the_sample(site, page):
    site.open("/booklet?lang=en")
    games = page.locator("#offered .boxes input").count()

    page.locator("#preview-whole").click()

    expect(page.locator("#progress .steps")).to_contain_text(f" / {games}")
    expect(page.locator("#announcer")).to_have_text("Trying out the games… The Escape key stops it.")
    page.get_by_role("button", name="Stop").click()
    site.settle()
    expect(page.locator("#preview:not(.stale) img").first).to_be_visible()
    page.get_by_role("button", name="Close").click()
    expect(page.locator("#progress")).to_be_hidden()
    expect(page.locator("#preview-whole")).to_be_focused()


def test_the_keyboard_stops_the_worker_and_starts_again(endless, address, page, spielheft):
    page.goto(address + ONE_GAME[1:])
    first = typesetting_worker(page, spielheft)

    page.keyboard.press("Escape")

    expect(page.locator("#announcer")).to_have_text("Stopped.")
    wait_for(page, lambda: first not in workers(spielheft))

    page.get_by_role("button", name="Start again").press("Enter")
    second = typesetting_worker(page, spielheft)
    expect(page.get_by_role("button", name="Stop")).to_be_focused()

    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Start again")).to_be_focused()
    wait_for(page, lambda: second not in workers(spielheft))


def test_other_pages_answer_leaving_ends_the_worker_and_back_starts_afresh(endless, site, page, spielheft):
    page.goto(site.address + ONE_GAME[1:])
    worker = typesetting_worker(page, spielheft)

    assert page.request.get(site.address + "game/macao/sheet?preview=1").ok
    assert is_running(worker)

    page.goto("about:blank")
    wait_for(page, lambda: worker not in workers(spielheft))

    (spielheft.folder / "templates/booklet.typ").unlink()
    page.go_back()
    expect(page.locator("#preview:not(.stale) img").first).to_be_visible()
    expect(page.locator("#progress")).to_be_hidden()


def test_a_page_that_the_browser_keeps_for_back_ends_its_work_and_takes_it_up(endless, address, page, spielheft):
    page.goto(address + ONE_GAME[1:])
    worker = typesetting_worker(page, spielheft)

    # Playwright turns off the cache that keeps pages, so the test sends its events.
    page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', {persisted: true}))")
    wait_for(page, lambda: worker not in workers(spielheft))
    expect(page.locator("#progress")).to_be_hidden()

    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    assert typesetting_worker(page, spielheft) != worker


def test_a_change_replaces_outdated_work(endless, address, page, spielheft):
    page.goto(address + ONE_GAME[1:])
    outdated = typesetting_worker(page, spielheft)

    with page.expect_request(lambda request: "layout=compact" in request.url):
        page.get_by_label("Compact").check()

    wait_for(page, lambda: outdated not in workers(spielheft))


def test_a_preview_comes_though_the_changes_never_pause(site, page):
    site.open(ONE_GAME)
    picture = page.locator("#preview img").first
    before = picture.get_attribute("src")
    page.evaluate(SLOW_PREVIEWS)

    page.evaluate("import('/assets/scripts/live.js').then((live) => setInterval(live.refresh, 100))")
    page.get_by_label("Side by side").check()

    wait_for(page, lambda: picture.get_attribute("src") != before)


def test_a_download_starts_once_however_often_it_is_clicked_and_can_be_stopped(endless, address, page, spielheft):
    page.goto(address + ONE_GAME[1:])
    preview = typesetting_worker(page, spielheft)
    page.keyboard.press("Escape")
    wait_for(page, lambda: preview not in workers(spielheft))
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))

    page.locator("#download-booklet-pdf").dblclick()
    page.keyboard.press("Enter")

    worker = typesetting_worker(page, spielheft)
    assert len([url for url in addresses if "download=" in url]) == 1
    page.get_by_role("button", name="Stop").click()
    wait_for(page, lambda: worker not in workers(spielheft))


def test_a_double_click_saves_a_quick_download_once(site, page):
    site.open(ONE_GAME)
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    page.locator("#download-booklet-md").hover()

    with page.expect_download():
        page.mouse.down()
        page.mouse.up()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)

    site.download("booklet", "html")
    assert len([url for url in addresses if "download=booklet.md" in url]) == 1
