"""The workshop, a game's booklet page, and how every page follows the project's files."""

import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect

GAME = "data/games/race.toml"
TEXTS = "locales/en/games/macao.ftl"

# A browser has six connections to a server.
MANY_TABS = 7

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def picture(page):
    return page.locator("#preview img").first


def test_an_author_sees_each_saved_file_with_its_findings(site, page, spielheft):
    site.open("/author?lang=en")
    expect(page.locator("#project")).to_contain_text("spielheft new")
    spielheft.run("new", "race", "--lang", "en")
    expect(page.get_by_label("Game", exact=True)).to_have_value("race")
    expect(page.locator("#game-files")).to_contain_text(GAME)
    expect(page.locator("#project")).to_contain_text("spielheft export locales/en")
    findings = page.locator("#game-findings")
    expect(page.locator("#downloads-paper")).to_contain_text("race")
    expect(findings).to_have_attribute("data-state", "checked")
    expect(findings).to_contain_text("No findings")
    good = picture(page).get_attribute("src")
    sound = (spielheft.folder / GAME).read_text(encoding="utf-8")

    spielheft.write(GAME, sound.replace("format = 1", "format = 1\nplayrs = '<b>2</b>'"))
    line = sound.splitlines().index("format = 1") + 2
    expect(findings).to_contain_text(f"{GAME}, line {line}")
    expect(findings.locator("pre")).to_have_text("playrs = '<b>2</b>'")
    expect(page.locator("#problems .error")).to_contain_text("playrs")
    expect(page.locator("#preview.stale img").first).to_have_attribute("src", good)

    spielheft.write(GAME, sound.replace('title = "', 'title = "Great '))
    expect(findings).to_contain_text("No findings")
    expect(page.locator("#preview.stale")).to_have_count(0)
    assert picture(page).get_attribute("src") != good
    assert site.download("paper")["booklet-games.pdf"].startswith(b"%PDF")

    page.get_by_role("link", name="Rule card").click()
    expect(page.locator("#downloads-paper")).to_contain_text("--rules-only")
    expect(picture(page)).to_be_visible()


def test_a_translator_is_told_how_to_get_the_file_of_a_game(site, page, spielheft):
    site.open("/author?game=macao&view=sheet&lang=en")
    files = page.locator("#game-files")
    spielheft.files_of(files.locator("code").text_content())
    expect(files.locator("code")).to_have_text(TEXTS)


def test_broken_settings_and_messages_leave_the_workshop_standing(site, page, spielheft):
    site.open("/author?game=macao&view=sheet&lang=en")
    for name, broken, mended in [("spielheft.toml", "format = [", "format = 1"), ("locales/en/ui.ftl", "a = {", "")]:
        spielheft.write(name, broken)
        expect(page.locator("#problems .error")).to_contain_text(name)
        expect(page.locator("#preview.stale img").first).to_be_visible()
        page.reload()
        expect(page.locator("#problems .error")).to_contain_text(name)

        spielheft.write(name, mended)
        expect(page.locator("#problems .error")).to_have_count(0)
        expect(picture(page)).to_be_visible()


def test_the_preview_does_not_wait_for_a_check(site, page, spielheft):
    unanswered = []
    page.route("**/author/findings*", lambda route: unanswered.append(route))
    site.open("/author?game=macao&view=sheet&lang=en")
    before = picture(page).get_attribute("src")
    page.get_by_role("button", name="Check all").click()
    expect(page.locator("#progress")).to_be_visible()

    spielheft.write(TEXTS, "title = Mine\n")

    expect(picture(page)).not_to_have_attribute("src", before)
    expect(page.locator("#project-findings")).to_contain_text("Checking", use_inner_text=True)
    assert f"{site.address}author/findings?lang=en" in [route.request.url for route in unanswered]


def test_a_booklet_page_follows_its_text_and_comes_back_after_a_fault(site, page, spielheft):
    spielheft.write(TEXTS, "title = {\n")
    site.open("/game/macao/page?lang=en")
    expect(page.locator("#problems .error")).to_contain_text(TEXTS)

    spielheft.write(TEXTS, "title = Mine\n")
    expect(page.locator("#preview img")).to_have_count(1)
    before = picture(page).get_attribute("src")

    spielheft.write(TEXTS, "title = Ours\n")
    expect(page.locator("h1")).to_have_text("Ours")
    expect(picture(page)).not_to_have_attribute("src", before)
    assert list(site.download("page")) == ["booklet-games.pdf"]


def test_many_tabs_follow_and_a_hidden_one_catches_up(site, page, spielheft):
    site.open("/game/macao/sheet")
    page.get_by_label("Names").fill("Anna, Be")
    page.evaluate(SET_HIDDEN, True)
    tabs = [page.context.new_page() for _ in range(MANY_TABS)]
    for tab in tabs:
        tab.goto(f"{site.address}game/macao")

    spielheft.write(TEXTS, "title = Mine\n")
    for tab in tabs:
        expect(tab.locator("h1")).to_have_text("Mine")
    expect(page.locator("h1")).to_have_text("Macao")

    page.evaluate(SET_HIDDEN, False)
    expect(page.locator("h1")).to_have_text("Mine")
    expect(page.get_by_label("Names")).to_have_value("Anna, Be")


@contextmanager
def server(spielheft, port):
    """Runs a server, and gives its address."""
    command = [spielheft.path, "serve", "--port", str(port)]
    with subprocess.Popen(command, cwd=spielheft.folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()


def test_a_page_says_that_the_server_is_gone_and_recovers(page, spielheft):
    with server(spielheft, 0) as address:
        page.goto(f"{address}game/macao/sheet")
        expect(picture(page)).to_be_visible()
    expect(page.locator("#server-gone")).to_be_visible()

    spielheft.write(TEXTS, "title = Mine\n")
    with server(spielheft, urlsplit(address).port):
        expect(page.locator("h1")).to_have_text("Mine")
        expect(page.locator("#server-gone")).to_be_hidden()


# Replaces a region as a refresh does, with what a server would send that knows nothing of the typing.
REPLACE_REGION = """async html => {
    const {keepTyping} = await import("/assets/scripts/typing.js");
    keepTyping(() => { document.getElementById("commands").innerHTML = html; });
}"""


def test_what_is_typed_and_not_sent_outlives_its_region(site, page):
    fields = '<input id="typed" value="1"><input id="untouched" value="{}"><input id="ticked" type="checkbox">'
    site.open("/game/macao/sheet")
    page.evaluate(REPLACE_REGION, fields.format("old"))
    page.locator("#typed").fill("12")
    page.locator("#ticked").check()

    page.evaluate(REPLACE_REGION, fields.format("new"))

    expect(page.locator("#typed")).to_have_value("12")
    expect(page.locator("#ticked")).to_be_checked()
    expect(page.locator("#untouched")).to_have_value("new")
