"""A booklet from chosen games."""

import pytest
from conftest import Site
from playwright.sync_api import expect


def chosen(page):
    return page.locator("#chosen .title")


def pdf_command(page):
    return page.locator(".download", has=page.locator("#download-booklet-pdf")).locator("code")


def test_games_are_found_ordered_by_keyboard_and_downloaded(site, page):
    site.open("/booklet?game=macao&lang=en")
    search = page.get_by_label("Search for a game")

    search.fill("maexchen")
    expect(page.locator("#found")).to_have_text("Games found: 1")
    page.get_by_role("button", name="Choose all").click()
    search.fill("")
    expect(page.locator("#found")).to_be_empty()
    page.get_by_text("One die").click()
    page.locator(".boxes [value=spekulieren]").check()

    page.locator("[data-game=spekulieren] [data-action=up]").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator("#moved")).to_contain_text("1 / 3")
    page.get_by_role("button", name="Remove: Macao").press("Enter")
    expect(page.locator("[data-game=meier] [data-action=remove]")).to_be_focused()
    expect(page.locator(".boxes [value=macao]")).not_to_be_checked()
    page.get_by_label("Compact").check()

    expect(pdf_command(page)).to_have_text(
        "spielheft booklet spekulieren meier --lang en --layout compact --format pdf"
    )
    assert site.download("booklet")["booklet.pdf"].startswith(b"%PDF")
    assert b"<html" in site.download("booklet", "html")["booklet.html"]
    assert site.download("booklet", "md")["booklet.md"].startswith(b"#")
    expect(page.locator(".problem")).to_have_count(0)

    titles = chosen(page).all_text_contents()
    page.reload()
    expect(chosen(page)).to_have_text(titles)
    expect(page.get_by_label("Compact")).to_be_checked()

    page.locator("[data-game=meier] .title").drag_to(page.locator("[data-game=spekulieren] .title"))
    expect(pdf_command(page)).to_contain_text("booklet meier spekulieren")
    page.get_by_role("button", name="Sort by chapter").click()
    expect(pdf_command(page)).to_contain_text("booklet spekulieren meier")


def test_folding_gives_the_terminal_s_advice(site, page, spielheft):
    site.open("/booklet?game=macao&lang=en&fold=on&signature=4")

    told = spielheft.run("booklet", "macao", "--lang", "en", "--fold", "--signature", "4")

    bundles, flip = told.splitlines()[-2:]
    assert "bundles" in bundles
    expect(page.locator("#folding")).to_contain_text(bundles)
    expect(page.locator("#folding")).to_contain_text(flip)

    page.get_by_role("link", name="Français").click()
    expect(page.locator("#folding")).to_contain_text("Imprimez")


def test_a_print_shop_s_bad_size_is_told_beside_its_field(site, page):
    site.open("/booklet?game=macao&lang=en")
    page.get_by_text("For a print shop").click()

    page.get_by_label("Finished size").fill("10x10")
    expect(page.locator("#problems-trim .error")).to_contain_text("out of range")
    expect(page.locator("#preview.stale img").first).to_be_visible()

    page.get_by_label("Finished size").fill("148x210")
    page.get_by_label("Crop marks").check()
    assert b"/TrimBox" in site.download("booklet")["booklet.pdf"]


def test_a_print_shop_gets_cmyk_and_the_preview_does_not_call_it_idle(site, page):
    site.open("/booklet?game=macao&lang=en&colour=cmyk")

    expect(page.get_by_label("Colours", exact=True)).to_have_value("cmyk")
    expect(page.locator("#preview img").first).to_be_visible()
    expect(pdf_command(page)).to_contain_text("--colour cmyk")
    expect(page.locator("body")).not_to_contain_text("does nothing")
    assert b"/OverText" in site.download("booklet")["booklet.pdf"]


def test_with_no_game_chosen_only_a_sample_of_all_is_drawn(site, page):
    site.open("/booklet?lang=en")
    games = page.locator("#offered .boxes input").count()

    expect(page.locator(".while-none")).to_contain_text(f"all {games} games")
    expect(page.locator("#booklet-notes")).to_contain_text(f"3 of the {games} games")
    expect(page.locator("#preview img").first).to_be_visible()
    expect(pdf_command(page)).to_have_text("spielheft booklet --lang en --format pdf")

    page.get_by_role("button", name="Choose all").click()
    expect(chosen(page)).to_have_count(games)
    page.get_by_role("button", name="Remove all").click()
    expect(page.locator("#offered input:checked")).to_have_count(0)


@pytest.fixture
def publication(spielheft):
    spielheft.write(
        "spielheft.toml", 'format = 1\ngames = ["macao"]\n[defaults.booklet]\nlayout = "compact"\nfold = true\n'
    )


def test_with_no_game_chosen_a_project_prints_its_own_in_its_own_way(publication, site, page):
    site.open("/booklet?lang=en")

    expect(page.locator(".while-none")).to_contain_text("the games of this project: Macao")
    expect(page.get_by_label("Compact")).to_be_checked()
    expect(page.get_by_label("To fold")).to_be_checked()
    expect(page.locator("#folding")).to_contain_text("as one bundle")
    assert b"Macao" in site.download("booklet", "md")["booklet.md"]


def test_a_name_that_is_no_game_stays_text_and_can_be_removed(site, page):
    site.open("/booklet?game=<b>x&game=macao&lang=en")
    expect(chosen(page)).to_have_text(["<b>x", "Macao"])
    expect(page.locator("#problems-game .error")).to_be_visible()

    page.get_by_role("button", name="Remove: <b>x").click()

    expect(page.locator("#preview img").first).to_be_visible()
    expect(page.locator(".problem")).to_have_count(0)


def test_games_are_chosen_and_ordered_without_scripts(browser, address, spielheft):
    with browser.new_context(locale="en-GB", java_script_enabled=False) as context:
        page = context.new_page()
        Site(address, page, spielheft).open("/booklet?game=macao&game=meier&lang=en&search=spekulieren")

        page.locator(".boxes [value=spekulieren]").check()
        page.locator("[name=place-macao]").fill("3")
        page.get_by_role("button", name="Apply").click()

        expect(pdf_command(page)).to_contain_text("booklet meier macao spekulieren --")
        expect(page.locator("#preview img").first).to_be_visible()
