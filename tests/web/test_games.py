"""Finding a game, and reading its rules."""

import json
import shlex

from playwright.sync_api import expect

OWN_GAME = """format = 1
like = "spekulieren"

[text.en]
title = "{title}"
"""


def titles(page):
    return page.locator("#games h3")


def games_of_shown_command(site):
    _, *arguments = shlex.split(site.page.locator("#commands code").text_content())
    return json.loads(site.program.run(*arguments, "--json"))


def picture_of(page, game):
    return page.locator(f".games > li:has(#game-{game}) .thumbnail > img")


def test_a_game_is_found_and_read_and_its_rule_card_is_downloaded(site, page):
    site.open("/?search=chic")
    page.get_by_label("Players").fill("10")
    page.get_by_label("Name of the game").fill("chicago")
    site.settle()

    listed = games_of_shown_command(site)
    expect(titles(page)).to_have_text([game["title"] for game in listed])
    expect(page.locator("#count")).to_have_text(f"{len(listed)} games")
    expect(page.get_by_title("Minutes").first).to_have_text("Minutes 75")

    page.get_by_role("link", name="Chicago", exact=True).click()
    expect(page.get_by_role("heading", name="Goal")).to_be_visible()
    expect(page.get_by_role("img", name="Example").first).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Players").first).to_have_value("10")
    expect(titles(page)).to_have_count(len(listed))

    page.go_forward()
    page.get_by_role("link", name="Print the rule card").click()
    expect(page).to_have_url(site.address + "game/chicago/card?players=10")
    assert site.download("card")["chicago-rules.pdf"].startswith(b"%PDF")


def test_a_search_that_finds_nothing_leads_on(site, page):
    site.open("/?search=backgamon&players=3")
    expect(page.locator("#count")).to_have_text("No game fits.")

    page.get_by_role("link", name="Did you mean “backgammon”?").click()
    page.get_by_role("link", name="Leave out: Players").click()
    expect(titles(page).first).to_have_text("Backgammon")

    page.locator("#field-age").fill("young")
    expect(page.locator("#problems-age .error")).to_be_visible()
    expect(titles(page).first).to_have_text("Backgammon")

    page.get_by_role("link", name="Show all games").click()
    expect(page.locator("#field-search")).to_have_value("")
    expect(page.locator(".games > li:has(#game-skat)")).to_contain_text("Score pad")


def test_what_is_typed_before_the_scripts_have_come_is_searched_for(site, page):
    held = []
    page.route("**/scripts/page.js", lambda route: held.append(route))
    with page.expect_request("**/scripts/page.js"):
        page.goto(site.address + "?search=dame", wait_until="commit")
    page.get_by_label("Name of the game").fill("backgammon")

    held[0].continue_()

    expect(titles(page).first).to_have_text("Backgammon")


def test_pictures_come_two_at_a_time_and_stay_while_the_list_changes(site, page):
    loading = set()
    counts = []

    def note_start(request):
        if "/thumbnail" in request.url:
            loading.add(request.url)
            counts.append(len(loading))

    page.on("request", note_start)
    page.on("response", lambda response: loading.discard(response.url))
    site.open("/?search=dame")
    expect(page.locator("#games .thumbnail > img")).to_have_count(titles(page).count())
    assert max(counts) == 2
    picture = picture_of(page, "eck-dame").element_handle()

    page.get_by_label("Name of the game").fill("eck-dame")
    site.settle()

    assert picture.evaluate("picture => picture.isConnected")


def test_a_project_s_own_game_stays_text_and_its_picture_follows_its_file(site, page, spielheft):
    spielheft.write("data/games/ours #1.toml", OWN_GAME.format(title="Zany <b>Dice</b>"))
    site.open("/?search=zany")
    expect(titles(page)).to_have_text(["Zany <b>Dice</b>"])
    address = site.address + "game/ours%20%231/thumbnail?lang=en"
    before = page.request.get(address).body()
    assert before.startswith(b"\x89PNG")

    spielheft.write("data/games/ours #1.toml", OWN_GAME.format(title="Zany Race"))

    expect(titles(page)).to_have_text(["Zany Race"])
    assert page.request.get(address).body() != before
    page.get_by_role("link", name="Zany Race").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Zany Race")


def test_any_name_opens_the_rules_and_a_misspelt_one_gets_a_suggestion(site, page):
    assert page.goto(site.address + "game/muehel").status == 404
    page.get_by_role("link", name="Did you mean").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Nine Men’s Morris")
    expect(page.locator(".tabs a")).to_have_text(["Rules", "Rule card", "Board", "Booklet page"])

    site.open("/game/hausnummern:niedrig")
    to_booklet = page.get_by_role("link", name="Start a booklet")
    expect(to_booklet).to_have_attribute("href", "/booklet?game=hausnummern:niedrig")

    page.get_by_role("link", name="Blind", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text("House Numbers – Blind")

    site.open("/game/spekulieren?set-rows=8")
    expect(page.locator("article")).to_contain_text("8 rows")

    site.open("/game/Farkle?ui=de")
    expect(page.get_by_role("heading", level=1)).to_have_text("Zehntausend")
    expect(page.locator(".rules table .die").first).to_be_visible()
