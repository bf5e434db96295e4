"""Tests a project's own pages in the booklet's web page."""

from pathlib import Path

import pytest
from conftest import Program
from html_booklet import SMALL_PHONE, Reader, write_booklet
from playwright.sync_api import expect

SAMPLES = Path(__file__).parent.parent / "pages"

SETTINGS = """
[[pages]]
place = "front"
title = { en = "Foreword", fr = "Avant-propos" }
file = { en = "everything.md", fr = "avant-propos.md" }

[[pages]]
place = "back"
title = { en = "Thanks", fr = "Merci" }
file = "thanks.md"
"""

SCRIPT = "<script>document.title = 1</script>"


@pytest.fixture(scope="module")
def publication(tmp_path_factory):
    """The address of a booklet with a foreword in each language, and thanks that serve both."""
    program = Program(tmp_path_factory.mktemp("publication"))
    program.write("spielheft.toml", SETTINGS)
    for name in ("everything.md", "hut.svg"):
        program.write(name, (SAMPLES / name).read_text(encoding="utf-8"))
    program.write("avant-propos.md", "Bienvenue à la cabane.")
    program.write("thanks.md", f"To Zumstein. {SCRIPT}")
    return write_booklet(program, "ratespiel-3", "--no-tips", "--lang", "en,fr")


def test_a_page_has_an_address_and_follows_the_language(page, publication):
    reader = Reader(page, publication)
    reader.visit()
    page.get_by_role("link", name="Foreword").click()
    assert reader.fragment() == "#page-everything?lang=en"
    assert page.get_by_alt_text("The hut under two peaks").evaluate("picture => picture.naturalWidth") > 0
    assert page.evaluate("document.documentElement.scrollWidth") <= SMALL_PHONE["width"]

    reader.speak("fr")
    expect(reader.open_title).to_have_text("Avant-propos")
    expect(page.locator(".open .prose")).to_have_text("Bienvenue à la cabane.", use_inner_text=True)

    reader.visit("#page-thanks?lang=fr")
    page.emulate_media(media="print")
    expect(page.locator(".prose:visible")).to_have_text(f"To Zumstein. {SCRIPT}")
    assert page.title().startswith("Merci")


def test_the_search_finds_a_page_by_its_words(page, publication):
    reader = Reader(page, publication)
    reader.visit()
    for words, title in [("warden", "Foreword"), ("zumstein", "Thanks")]:
        reader.search(words)
        expect(page.locator(".list a:visible")).to_have_text([title], use_inner_text=True)


def test_the_pages_need_no_script(browser, publication):
    with browser.new_context(java_script_enabled=False) as context:
        reader = Reader(context.new_page(), publication)
        reader.page.goto(publication)
        reader.speak("fr")
        reader.page.get_by_role("link", name="Avant-propos").click()
        expect(reader.page.get_by_text("Bienvenue")).to_be_in_viewport()
        expect(reader.page.get_by_text("The first warden")).to_be_hidden()
