"""A game's sheet, rule card and board."""

from playwright.sync_api import expect


def test_the_preview_follows_the_names_and_the_download_is_the_command_s(site, page):
    site.open("/game/spekulieren/sheet")
    picture = page.locator("#preview img").first
    without_names = picture.get_attribute("src")

    page.get_by_label("Names").fill("Anna, <b>O'Neil</b> $(id)")
    site.settle()

    assert picture.get_attribute("src") != without_names
    assert site.download("sheet")["spekulieren-sheet.pdf"].startswith(b"%PDF")


def test_bad_input_is_told_beside_its_field_and_the_last_good_preview_stays(site, page):
    site.open("/game/spekulieren/sheet")
    players = page.get_by_label("Players")

    players.fill("many")

    expect(page.locator("#problems-players .error")).to_be_visible()
    expect(players).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#preview.stale img").first).to_be_visible()
    page.reload()
    expect(players).to_have_value("many")
