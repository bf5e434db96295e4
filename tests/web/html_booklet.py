"""Writes the booklet as a web page, and uses it as a reader does.

Its fixtures are a plugin, which has no assertions to rewrite: PYTEST_DONT_REWRITE.
"""

import pytest
from conftest import Program
from playwright.sync_api import expect

LANGUAGES = {"de": "Deutsch", "fr": "Français", "it": "Italiano", "en": "English"}
SMALL_PHONE = {"width": 320, "height": 640}

# Their list is more than two screens long, and the longest rules are among them.
SAMPLE_GAMES = """
    spekulieren macao boese-eins meier teure-sieben chicago rausschmeisser yatzy zehntausend
    dame muehle backgammon glocke-und-hammer tic-tac-toe
"""


def write_booklet(program, *arguments):
    """Runs `booklet` with these arguments, and returns the address of its file."""
    program.run("booklet", *arguments, "-o", "booklet.html")
    return (program.folder / "booklet.html").as_uri()


class Reader:
    """Somebody who has a booklet on a small phone."""

    def __init__(self, page, address):
        self.page = page
        self.address = address
        self.titles = page.locator(".row h3:visible")
        self.open_title = page.locator("article h2:visible")
        self.count = page.get_by_role("status")
        page.set_viewport_size(SMALL_PHONE)

    def visit(self, fragment=""):
        self.page.goto(self.address + fragment)
        self.page.evaluate("document.fonts.ready")

    def control(self, name):
        return self.page.locator(f"body [name={name}]")

    def choose(self, **values):
        for name, value in values.items():
            self.control(name).select_option(str(value))

    def speak(self, lang):
        self.control("lang").select_option(label=LANGUAGES[lang])

    def search(self, words):
        self.control("q").fill(words)

    def row(self, game):
        return self.page.locator(f".row a[href^='#{game}?']")

    def open(self, game):
        self.row(game).click()
        expect(self.page.locator(f"article[id='{game}']")).to_be_visible()

    def listed(self):
        """Returns the ids of the games that the list shows, in its order."""
        addresses = self.page.locator(".row a:visible").evaluate_all("links => links.map(link => link.hash)")
        return [address[1:].partition("?")[0] for address in addresses]

    def fragment(self):
        return self.page.evaluate("location.hash")


@pytest.fixture(scope="session")
def sample_booklet(tmp_path_factory):
    """The address of a booklet of some games in four languages, which loads quickly."""
    program = Program(tmp_path_factory.mktemp("sample"))
    return write_booklet(program, *SAMPLE_GAMES.split(), "--lang", ",".join(LANGUAGES))


@pytest.fixture(scope="session")
def whole_booklet(tmp_path_factory):
    """The address of the booklet of all games in four languages."""
    program = Program(tmp_path_factory.mktemp("whole"))
    return write_booklet(program, "--lang", ",".join(LANGUAGES))


@pytest.fixture
def reader(page, sample_booklet):
    return Reader(page, sample_booklet)


@pytest.fixture
def reader_of_all(page, whole_booklet):
    return Reader(page, whole_booklet)
