"""Tests how the booklet's web page looks: on a small phone, in the dark and on paper."""

import io
import subprocess

import pytest
from html_booklet import LANGUAGES, SMALL_PHONE, Reader, write_booklet
from PIL import Image
from playwright.sync_api import expect

pytest_plugins = ["html_booklet"]

# The least height of something that a finger is to hit, in pixels.
FINGER = 44

# Returns the options of a menu that are wider than the room for them.
CUT_OPTIONS = """menu => {
    const style = getComputedStyle(menu);
    const canvas = document.createElement("canvas").getContext("2d");
    canvas.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = menu.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    const labels = [...menu.options].map(option => option.text);
    return labels.filter(label => canvas.measureText(label).width > room + 1);
}"""

OPEN_ARTICLES = """articles => {
    for (const article of articles) {
        unpackFigures(article);
        article.classList.add("open");
    }
}"""

LANGUAGES_SHOWN = "all => [...new Set(all.filter(each => each.checkVisibility()).map(each => each.lang))]"


def show_all_articles(page):
    page.locator("article").evaluate_all(OPEN_ARTICLES)


def width_of(page):
    return page.evaluate("document.documentElement.scrollWidth")


def greys_of(locator):
    """Returns the brightness of each pixel of an element, from the darkest up."""
    picture = Image.open(io.BytesIO(locator.screenshot()))
    return sorted(picture.convert("L").tobytes())


def printed(page, folder):
    """Prints the page on A4, and returns the number of sheets and their text."""
    page.emulate_media(media="print")
    page.pdf(path=folder / "printed.pdf", format="A4")
    sheets = subprocess.check_output(["qpdf", "--show-npages", folder / "printed.pdf"])
    return int(sheets), page.locator("body").inner_text()


def assert_controls_fit(page):
    assert width_of(page) <= SMALL_PHONE["width"]
    for menu in page.locator("select:visible").all():
        assert menu.evaluate(CUT_OPTIONS) == []
    controls = page.locator("a:visible, button:visible, input:visible, select:visible, summary:visible")
    assert min(controls.evaluate_all("all => all.map(each => each.offsetHeight)")) >= FINGER
    for label in page.locator(".filters label").all():
        assert label.evaluate("label => label.scrollWidth <= label.clientWidth")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_controls_fit_a_small_phone(reader, lang):
    reader.visit(f"#?lang={lang}&minutes=15")
    assert_controls_fit(reader.page)
    reader.open("macao")
    assert_controls_fit(reader.page)


def test_every_game_fits_a_small_phone_and_has_its_figures_in_each_language(reader_of_all):
    page = reader_of_all.page
    for lang in LANGUAGES:
        reader_of_all.visit(f"#macao?lang={lang}")
        expect(page.locator("#macao .tip figure:visible")).to_have_count(1)
        show_all_articles(page)
        assert width_of(page) <= SMALL_PHONE["width"]
        assert page.locator("p[lang]").evaluate_all(LANGUAGES_SHOWN) == [lang]

    expect(page.locator("article:not(.general):not(:has(.example svg))")).to_have_count(0)
    expect(page.locator("figure:not(:has(svg))")).to_have_count(0)


def test_only_an_opened_game_has_its_figures_made(reader):
    reader.visit()
    expect(reader.page.locator("figure")).to_have_count(0)
    reader.open("dame")
    expect(reader.page.locator("#dame figure > svg").first).to_be_visible()
    expect(reader.page.locator("article:not(#dame) figure")).to_have_count(0)


def test_large_print_fits_a_small_phone(page, spielheft):
    reader = Reader(page, write_booklet(spielheft, "macao", "--lang", "de,fr", "--large-print"))
    reader.visit("#?lang=fr&minutes=15")
    assert_controls_fit(page)
    reader.open("macao")
    assert_controls_fit(page)


def test_diagrams_take_the_width_and_the_set_up_stands_at_its_text(reader):
    reader.visit("#dame")
    game = reader.page.locator("#dame")
    diagrams = game.locator("figure.board > svg").all()
    assert len(diagrams) > 1
    for diagram in diagrams:
        assert diagram.bounding_box()["width"] == pytest.approx(game.bounding_box()["width"], abs=1)

    setup = game.locator("section", has=reader.page.get_by_role("heading", name="Set-up"))
    expect(setup.locator("figure > svg")).to_be_visible()


def test_the_fonts_are_in_the_file_with_their_licence_and_nothing_is_fetched(reader):
    page = reader.page
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    reader.visit("#macao")
    assert [url for url in requests if not url.startswith(("data:", reader.address))] == []

    devtools = page.context.new_cdp_session(page)
    devtools.send("DOM.enable")
    devtools.send("CSS.enable")
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    for selector, name in [("h2", "SourceSans3-Black"), ("p[lang]", "SourceSerif4-Regular")]:
        shown = f"#macao [data-in='3'] > {selector}"
        node = devtools.send("DOM.querySelector", {"nodeId": root, "selector": shown})
        (font,) = devtools.send("CSS.getPlatformFontsForNode", node)["fonts"]
        assert font["isCustomFont"]
        assert font["postScriptName"] == name

    page.get_by_role("link", name="List of games").click()
    page.get_by_text("Licence of the fonts").click()
    licence = page.locator(".credits pre").inner_text()
    assert licence.count("Adobe (http://www.adobe.com/), with Reserved Font Name") == 2
    assert "SIL OPEN FONT LICENSE Version 1.1" in licence


def prefer_dark(page):
    page.emulate_media(color_scheme="dark")


def force_dark(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})


def force_contrast(page):
    page.emulate_media(color_scheme="dark", forced_colors="active")


@pytest.mark.parametrize("darken", [prefer_dark, force_dark, force_contrast])
@pytest.mark.parametrize("game", ["zehntausend", "muehle"])
def test_figures_stay_legible_in_the_dark(reader, darken, game):
    darken(reader.page)
    reader.visit(f"#{game}")
    title = greys_of(reader.open_title)
    assert title[len(title) // 2] < 40

    # Whichever of ground and line is the light one, a hundredth of the figure is far from the rest.
    for figure in reader.page.locator("figure > svg:visible, td .die:visible").all():
        greys = greys_of(figure)
        hundredth = len(greys) // 100
        assert greys[-hundredth] - greys[hundredth] > 120


@pytest.mark.parametrize("game", ["macao", "backgammon", "dame", "glocke-und-hammer"])
def test_an_open_game_prints_alone(reader, game, tmp_path):
    reader.visit(f"#{game}?lang=de")
    sheets, text = printed(reader.page, tmp_path)
    assert sheets <= 2
    assert text.strip().startswith(reader.open_title.text_content())
    assert "Spekulieren" not in text


def test_the_list_prints_as_it_is_filtered(reader, tmp_path):
    reader.visit("#?lang=de&players=10&minutes=10")
    sheets, text = printed(reader.page, tmp_path)
    assert sheets <= 2
    assert reader.count.text_content() in text
    assert reader.titles.first.text_content() in text
    assert "Chicago" not in text


def test_paper_is_white_whatever_the_screen(reader):
    reader.page.emulate_media(color_scheme="dark", media="print")
    reader.visit("#macao")
    expect(reader.open_title).to_have_css("color", "rgb(0, 0, 0)")
    expect(reader.page.locator("#macao figure > svg").first).to_have_css("filter", "none")
