"""A game's sheet, rule card and board."""

from playwright.sync_api import expect


def command_of(site, offer):
    """Returns the first command that the page shows for an offer."""
    site.settle()
    return site.page.locator(f"#downloads-{offer} code").first.text_content()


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
    players = page.get_by_label("Players", exact=True)

    players.fill("many")

    expect(page.locator("#problems-players")).to_have_text("Write a whole number from 2 to 12 here.")
    expect(players).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#preview.stale img").first).to_be_visible()
    page.reload()
    expect(players).to_have_value("many")

    players.fill("")
    page.get_by_label("Rows").press_sequentially("99")
    expect(page.locator("#problems-set-rows")).to_have_text("Write a whole number from 2 to 10 here.")
    expect(page.get_by_label("Rows")).to_be_focused()


def test_a_slip_with_the_names_is_told_in_the_words_of_the_form(site, page):
    site.open("/game/spekulieren/sheet?ui=de&names=Lea;Noah")
    expect(page.locator("#problems-names")).to_contain_text("Setz Kommas zwischen die Namen.")

    page.get_by_label("Namen").fill("Lea, Noah, Mia")
    page.get_by_label("Personen", exact=True).fill("2")

    expect(page.locator("#problems-names")).to_contain_text("mehr Namen als Personen")
    page.get_by_label("Personen", exact=True).fill("20")
    expect(page.locator("#problems-players")).to_contain_text("Eine größere Runde")
    expect(page.locator(".problem [lang=en]")).to_have_count(0)


def test_a_board_larger_than_the_paper_comes_on_several_sheets_and_as_one_drawing(site, page):
    site.open("/game/muehle/board?size=40cm")

    expect(page.locator("#preview .count")).to_contain_text("7 pages")
    assert command_of(site, "board") == "spielheft board muehle --size 40cm --tile --format pdf"
    assert site.download("board")["muehle.pdf"].startswith(b"%PDF")
    assert b'width="400mm"' in site.download("board", "svg")["muehle.svg"]


def test_house_rules_follow_the_variant_and_only_changed_ones_are_set(site, page):
    site.open("/game/nimm/card")
    expect(page.get_by_label("Rays of the sun")).to_have_count(0)
    page.get_by_label("Matches at the start").fill("20")

    page.get_by_label("Variant").select_option("sonne")
    page.get_by_label("Rays of the sun").fill("8")
    page.get_by_label("Most matches in a turn").fill("3")

    assert command_of(site, "card") == "spielheft sheet nimm:sonne --rules-only --set 'rays=8' --format pdf"
    assert list(site.download("card")) == ["nimm-sonne-rules.pdf"]


def test_variant_names_and_house_rules_go_along_to_the_rule_card_and_back(site, page):
    site.open("/game/knipsen/sheet")
    variant = page.get_by_label("Variant").select_option(index=1)[0]
    page.get_by_label("Names").fill("Anna, Beat")
    page.get_by_label("Target in a race").fill("30")
    site.settle()

    page.locator("#tab-card").click()
    page.get_by_label("Large print").check()
    assert f"knipsen:{variant} --rules-only --set 'target=30'" in command_of(site, "card")
    page.locator("#tab-sheet").click()

    expect(page.get_by_label("Names")).to_have_value("Anna, Beat")
    expect(page.get_by_label("Variant")).to_have_value(variant)
    expect(page.get_by_label("Target in a race")).to_have_value("30")


def test_a_rule_that_usually_holds_can_be_turned_off_and_a_board_comes_for_a_laser(site, page):
    site.open("/game/eile-mit-weile/board")
    page.get_by_label("Overtaking captures").uncheck()
    assert "overtaking=false" in command_of(site, "board")
    page.reload()
    page.get_by_label("Overtaking captures").check()
    assert "--set" not in command_of(site, "board")

    page.get_by_text("Exact size").click()
    page.get_by_label("Longest edge").fill("40")
    expect(page.locator("#problems-size")).to_contain_text("Write a length with its unit")
    page.get_by_label("Longest edge").fill("40 cm")
    page.get_by_label("Ink").select_option("laser")

    assert all(name.endswith(".svg") for name in site.download("board", "svg"))
    expect(page.locator("#download-board-pdf")).to_have_count(0)


def test_a_board_for_a_laser_takes_holes_and_a_kerf_and_comes_as_dxf(site, page):
    site.open("/game/solitaer/board")
    expect(page.get_by_label("Kerf")).to_have_count(0)
    page.get_by_label("Ink").select_option("laser")
    page.get_by_label("Holes for pegs").fill("60 mm")
    expect(page.get_by_text("The holes do not fit")).to_be_visible()

    page.get_by_label("Holes for pegs").fill("6mm")
    page.get_by_label("Kerf").fill("0.2mm")
    assert "--holes 6mm --kerf 0.2mm" in command_of(site, "board")
    assert list(site.download("board", "dxf")) == ["solitaer.dxf"]

    page.get_by_label("Ink").select_option("ink")
    expect(page.locator("#download-board-dxf")).to_have_count(0)
    assert "--holes" not in command_of(site, "board")


def test_a_mat_for_a_laser_takes_holes_and_comes_as_dxf(site, page):
    site.open("/game/einundzwanzig/sheet")
    page.get_by_label("Ink").select_option("laser")
    page.get_by_label("Holes for pegs").fill("30 mm")
    expect(page.get_by_text("The holes do not fit")).to_be_visible()

    page.get_by_label("Holes for pegs").fill("6mm")
    assert "--holes 6mm" in command_of(site, "sheet")
    assert list(site.download("sheet", "dxf")) == ["einundzwanzig-sheet.dxf"]


def test_the_form_shows_the_project_s_defaults_and_the_page_s_language_goes_first(site, page, spielheft):
    spielheft.write("spielheft.toml", 'format = 1\n[defaults]\nlang = "it,de-CH"\n[defaults.sheet]\npaper = "letter"\n')
    site.open("/game/spekulieren/sheet")

    expect(page.locator("label:has([name=lang]:checked)")).to_have_text(["Italiano", "Deutsch (de-CH)"])
    expect(page.locator("#field-paper option:checked")).to_have_text("US Letter")
    expect(page.get_by_label("Polski")).to_have_count(0)

    page.get_by_label("Large print").check()
    assert command_of(site, "sheet") == "spielheft sheet spekulieren --large-print --format pdf"
    page.get_by_role("checkbox", name="English").check()
    assert "en,it,de-CH" in command_of(site, "sheet")


def test_every_page_of_a_preview_follows_a_change(site, page):
    def pictures():
        return page.locator("#preview img").evaluate_all("all => all.map(picture => picture.src)")

    site.open("/game/spekulieren/sheet?players=12&table-size=4")
    before = pictures()
    page.get_by_label("Names").fill("A,B,C,D,E,F,G,H,I,J,K,L")
    site.settle()
    followed = pictures()

    page.reload()
    site.settle()
    assert len(followed) > 1
    assert followed[-1] != before[-1]
    assert followed == pictures()
