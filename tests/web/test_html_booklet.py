"""Tests how a reader finds their way in the booklet's web page: addresses, history, search and filters."""

import json
import re

import pytest
from html_booklet import LANGUAGES, Reader, write_booklet
from playwright.sync_api import expect

pytest_plugins = ["html_booklet"]


def test_back_and_forward_undo_and_redo_each_step(reader):
    reader.visit()
    all_games = reader.listed()
    reader.choose(players=3)
    for_three = reader.listed()
    reader.open("meier")
    reader.speak("fr")
    assert reader.fragment() == "#meier?lang=fr&players=3"

    reader.page.go_back()
    expect(reader.control("lang").locator(":checked")).to_have_text("English")
    expect(reader.open_title).to_have_count(1)
    reader.page.go_back()
    expect(reader.open_title).to_have_count(0)
    expect(reader.control("players")).to_have_value("3")
    assert reader.listed() == for_three
    reader.page.go_back()
    expect(reader.control("players")).to_have_value("")
    assert reader.listed() == all_games != for_three

    reader.page.go_forward()
    reader.page.go_forward()
    expect(reader.page.locator("#meier")).to_be_visible()


def test_all_that_is_typed_at_one_go_is_one_step(reader):
    reader.visit()
    reader.control("q").press_sequentially("macao")
    assert reader.fragment() == "#?lang=en&q=macao"
    reader.page.go_back()
    expect(reader.control("q")).to_have_value("")
    assert "meier" in reader.listed()


def test_a_reload_keeps_language_game_search_and_filters(reader):
    reader.visit()
    reader.speak("de")
    reader.search("Mühle")
    reader.choose(players=2, age=10)
    found = reader.listed()
    reader.open("muehle")

    reader.page.reload()
    expect(reader.open_title).to_have_text("Mühle")
    expect(reader.page).to_have_title("Mühle – Spielheft")
    reader.page.get_by_role("link", name="Zur Spieleliste").click()
    expect(reader.control("q")).to_have_value("Mühle")
    expect(reader.control("age")).to_have_value("10")
    assert reader.listed() == found


def test_filters_are_applied_as_shown_on_coming_back_from_another_page(reader):
    reader.visit()
    reader.choose(players=3, dice=1)
    found = reader.listed()
    reader.page.goto("about:blank")
    reader.page.go_back()
    expect(reader.control("dice")).to_have_value("1")
    assert reader.listed() == found
    assert "spekulieren" in found
    assert "meier" not in found


def test_back_returns_to_the_place_and_the_link_that_were_left(reader):
    reader.visit()
    link = reader.row("muehle")
    link.scroll_into_view_if_needed()
    before = link.bounding_box()["y"]
    reader.open("muehle")
    expect(reader.open_title).to_be_in_viewport()

    reader.page.go_back()
    expect(link).to_be_focused()
    assert link.bounding_box()["y"] == pytest.approx(before, abs=2)


def test_a_link_shows_its_game_whatever_the_filters(reader):
    reader.visit("#meier")
    expect(reader.page.locator("#meier")).to_be_visible()
    reader.visit("#muehle?lang=de&players=5")
    expect(reader.open_title).to_have_text("Mühle")
    reader.visit("#general")
    expect(reader.open_title).to_have_text("Bevor es losgeht")


def test_what_an_address_asks_in_vain_is_left_out(reader):
    reader.visit("#nothing%?lang=xx&players=99&minutes=abc&q=<i>")
    expect(reader.control("q")).to_have_value("<i>")
    assert reader.fragment() == "#?lang=en&q=%3Ci%3E"


def test_each_variant_and_a_game_with_any_id_has_its_link(page, spielheft):
    spielheft.write("general.toml", "format = 1\nplayers = { min = 2, max = 4 }\ntext.en.title = 'Generala'\n")
    games = ["hausnummern", "hausnummern:niedrig", "general.toml"]
    reader = Reader(page, write_booklet(spielheft, *games, "--lang", "en"))
    reader.visit("#hausnummern:niedrig")
    expect(page.locator("[id='hausnummern:niedrig']")).to_be_visible()
    reader.visit("#general")
    expect(reader.open_title).to_have_text("Generala")
    expect(reader.control("lang")).to_be_hidden()


@pytest.mark.parametrize(
    "fragment, part", [("#backgammon", "#backgammon .example"), ("", ".row:has([href^='#meier?'])")]
)
def test_the_language_can_be_changed_anywhere_and_keeps_the_place(reader, fragment, part):
    reader.visit(fragment)
    place = reader.page.locator(part).first
    place.evaluate("part => scrollBy(0, part.getBoundingClientRect().top - 45)")
    before = place.bounding_box()["y"]
    for lang in ["de", "fr"]:
        expect(reader.control("lang")).to_be_in_viewport(ratio=1)
        reader.speak(lang)
        assert place.bounding_box()["y"] == pytest.approx(before, abs=4)

    reader.page.reload()
    expect(place).to_be_in_viewport()


def test_the_minutes_follow_the_players(reader):
    reader.visit()
    expect(reader.row("chicago").locator(".minutes:visible")).to_have_text("15 min for 4")
    reader.choose(players=10)
    expect(reader.row("chicago").locator(".minutes:visible")).to_have_text("75 min for 10")
    reader.open("chicago")
    reader.speak("de")
    expect(reader.page.locator(".minutes:visible")).to_have_text("75 Min. bei 10 Personen")


def test_the_filters_find_what_list_finds(reader_of_all, spielheft):
    reader = reader_of_all
    reader.visit()
    assert len(reader.listed()) > 100
    for filters in [{"players": 10, "minutes": 15}, {"players": 2, "dice": 5}, {"minutes": 5, "age": 6}, {"dice": 0}]:
        flags = [f"--{name}={value}" for name, value in filters.items()]
        games = json.loads(spielheft.run("list", "--json", *flags))
        reader.choose(**filters)
        assert sorted(reader.listed()) == sorted(game["id"] for game in games if game["family"] != "pad") != []
        reader.page.locator(".clear").click()


def test_the_list_is_counted_and_can_be_cleared(reader):
    reader.visit("#?lang=fr")
    total = len(reader.listed())
    clear = reader.page.get_by_role("button", name="Tout afficher")
    expect(clear).to_be_hidden()

    reader.choose(players=3)
    expect(reader.count).to_have_text(f"{len(reader.listed())} jeux sur {total}")
    reader.search("xyzzy")
    expect(reader.count).to_have_text(f"0 jeu sur {total}")
    expect(reader.page.get_by_text("Aucun jeu ne convient.")).to_be_visible()
    expect(reader.page.locator(".credits")).to_be_hidden()

    clear.click()
    assert reader.fragment() == "#?lang=fr"
    assert len(reader.listed()) == total
    expect(reader.page.locator(".credits")).to_be_visible()


def test_search_finds_any_name_in_any_spelling(reader):
    reader.visit("#?lang=fr")
    for words, game in [
        ("Mäxchen", "meier"),
        ("maexchen", "meier"),
        ("MUHLE", "muehle"),
        ("boese eins", "boese-eins"),
        ("rausschmeisser", "rausschmeisser"),
        ("teure sieben", "teure-sieben"),
        ("tictactoe", "tic-tac-toe"),
        ("Abtragen", "backgammon"),
    ]:
        reader.search(words)
        assert reader.listed()[0] == game, words

    reader.search("maxchen")
    expect(reader.row("meier")).to_contain_text("Mäxchen")


def test_search_ranks_an_exact_title_first(reader_of_all):
    reader = reader_of_all
    for lang in LANGUAGES:
        reader.visit(f"#?lang={lang}")
        # The shortest titles are part of most other titles and rules.
        for title in sorted(reader.titles.all_text_contents(), key=len)[:8]:
            reader.search(title)
            assert reader.titles.first.text_content() == title

    reader.search("Der Turm")
    assert reader.listed()[0] == "turm"


def test_a_game_can_be_found_and_left_by_keyboard(reader):
    reader.visit()
    keyboard = reader.page.keyboard
    keyboard.press("Tab")
    expect(reader.page.get_by_role("searchbox", name="Search")).to_be_focused()
    keyboard.type("macao")
    keyboard.press("Enter")
    keyboard.press("Enter")
    expect(reader.page.locator("#macao")).to_be_focused()

    keyboard.press("Shift+Tab")
    keyboard.press("Shift+Tab")
    keyboard.press("Enter")
    expect(reader.row("macao")).to_be_focused()


def test_it_reads_without_its_script(browser, sample_booklet):
    with browser.new_context(java_script_enabled=False) as context:
        reader = Reader(context.new_page(), sample_booklet)
        reader.page.goto(sample_booklet)
        expect(reader.control("q")).to_be_hidden()
        expect(reader.open_title).to_have_count(reader.titles.count() + 1)

        reader.speak("fr")
        reader.page.locator(".row a[href='#macao']").click()
        expect(reader.page.locator("#macao h2:visible")).to_be_in_viewport()
        expect(reader.page.locator("#macao h3:visible").first).to_have_text(re.compile("But|Matériel"))
        expect(reader.page.locator("#macao .example figure > svg").first).to_be_visible()


def test_a_style_sheet_for_the_page_of_release_1_gets_that_page(page, spielheft):
    spielheft.write("templates/booklet/web.css", "details[open] h4 { color: rgb(1, 2, 3); }\n")
    page.goto(write_booklet(spielheft, "macao", "muehle", "--lang", "en") + "#macao")
    expect(page.locator("#macao h4").first).to_have_css("color", "rgb(1, 2, 3)")
    expect(page.locator("#macao figure > svg").first).to_be_visible()
