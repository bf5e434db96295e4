"""Times how soon the web page's preview follows a change in Chromium, and weighs its server."""

import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count, cycle, islice
from statistics import median, quantiles
from time import time
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import Page, sync_playwright

from program import ROOT, spielheft, table
from server import Server, serving

# These sheets are short, long, open-ended and wide. The pages have dice, tables and a board.
SHEETS = ["spekulieren", "yatzy", "pig", "skat"]
PAGES = ["spekulieren", "yatzy", "muehle"]

# Each letter of a third name is one keystroke. These are short, since a sheet cuts a long name off.
FIRST_NAMES = "Anna, Beat, "
THIRD_NAMES = ["Carla", "Dario", "Elisa", "Fritz", "Greta", "Heidi"]
SAVES = 20

FEW_PREVIEWS = 10
MANY_PREVIEWS = 1000

CHROMIUM_FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]

# Notes the time of each keystroke, and that at which the page has painted another picture.
STOPWATCH = """() => {
  const picture = () => document.querySelector("#preview img").getAttribute("src");
  let shown = picture();
  document.addEventListener("keydown", (event) => {
    window.pressed = Date.now() - (performance.now() - event.timeStamp);
  });

  function notePaint() {
    const requests = performance.getEntriesByType("resource");
    const request = requests.findLast((entry) => entry.name.includes("preview=1"));
    performance.clearResourceTimings();
    window.reportPaint({ at: Date.now(), server: request.responseStart - request.requestStart });
  }
  function noteChange() {
    if (picture() !== shown) {
      shown = picture();
      requestAnimationFrame(() => setTimeout(notePaint));
    }
  }
  new MutationObserver(noteChange).observe(document.body, { childList: true, subtree: true });
}"""

EXPECT_PAINT = """() => {
  window.painted = new Promise((resolve, reject) => {
    window.reportPaint = resolve;
    setTimeout(() => reject(new Error("the preview has not changed")), 60000);
  });
}"""


@dataclass
class Delay:
    """The milliseconds from a change to its preview, and those of them in which the server worked."""

    whole: float
    server: float


def open_preview(page: Page, address: str) -> None:
    """Opens a page, and starts the stopwatch once its first preview is there."""
    page.goto(address)
    page.wait_for_selector("#preview[data-fresh] img")
    page.evaluate(STOPWATCH)


def delay_of(page: Page, change: Callable[[], float]) -> Delay:
    """Times a change, which returns the clock's milliseconds at which it was made."""
    page.wait_for_selector("main[aria-busy=true]", state="detached")
    page.evaluate(EXPECT_PAINT)
    start = change()
    paint = page.evaluate("window.painted")
    return Delay(paint["at"] - start, paint["server"])


def press(page: Page, letter: str) -> float:
    page.keyboard.press(letter)
    return float(page.evaluate("window.pressed"))


def keystrokes(page: Page, server: Server, game: str) -> list[Delay]:
    """Types names into a sheet's form."""
    delays = []
    for name in THIRD_NAMES:
        query = urlencode({"names": FIRST_NAMES + name[0]})
        open_preview(page, f"{server.address}game/{game}/sheet?{query}")
        page.focus("#field-names")
        page.keyboard.press("End")
        delays += [delay_of(page, partial(press, page, letter)) for letter in name[1:]]
    return delays


def save(server: Server, game: str, number: int) -> float:
    """Saves the game's German texts, with a number put into its goal."""
    name = f"locales/de/games/{game}.ftl"
    text = (ROOT / name).read_text().replace("\ngoal =", f"\ngoal = ({number})", 1)
    (server.folder / name).parent.mkdir(parents=True, exist_ok=True)
    start = time() * 1000
    (server.folder / name).write_text(text)
    return start


def saves(page: Page, server: Server, game: str) -> list[Delay]:
    """Changes a game's rule text while its booklet page is shown in three languages."""
    save(server, game, 0)
    open_preview(page, f"{server.address}game/{game}/page?lang=de&lang=fr&lang=it")
    return [delay_of(page, partial(save, server, game, number)) for number in range(1, SAVES + 1)]


def delay_row(change: str, game: str, delays: list[Delay]) -> list[str]:
    whole = [delay.whole for delay in delays]
    slow = quantiles(whole, n=20, method="inclusive")[-1]
    server = median(delay.server for delay in delays)
    return [change, game, f"{median(whole):.0f}", f"{slow:.0f}", f"{server:.0f}"]


def delays() -> None:
    rows = []
    with serving() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS)
        page = browser.new_page(locale="de-CH", viewport={"width": 1280, "height": 900})
        for game in SHEETS:
            rows.append(delay_row("A keystroke, to the sheet", game, keystrokes(page, server, game)))
        for game in PAGES:
            rows.append(delay_row("A saved `.ftl`, to the page", game, saves(page, server, game)))
    table("change | game | median ms | 95th percentile | the server's median", rows)


def other_names() -> Iterator[str]:
    for number in count():
        yield f"game/spekulieren/sheet?names=Anna,Beat{number}"


def other_house_rules() -> Iterator[str]:
    for number in count():
        yield f"game/jass-schieber/sheet?set-target={2000 + number}"


def other_games() -> Iterator[str]:
    games = [game["id"] for game in spielheft("list")]
    # A game that needs no sheet gets its rule card.
    for number, game in enumerate(cycle(games)):
        yield f"game/{game}/sheet?title=Cup{number}"


def draw_previews(server: Server, paths: Iterator[str], number: int) -> None:
    """Asks for the next so many previews, each of which must differ from the last."""
    opener = build_opener(ProxyHandler({}))
    last = b""
    for path in islice(paths, number):
        with opener.open(f"{server.address}{path}&preview=1") as answer:
            picture = answer.read().split(b"data:image/svg+xml;base64,")[-1].split(b'"')[0]
        assert picture != last, path
        last = picture


def memory_row(difference: str, paths: Iterator[str]) -> list[str]:
    with serving() as server:
        draw_previews(server, paths, FEW_PREVIEWS)
        early = server.megabytes()
        draw_previews(server, paths, MANY_PREVIEWS - FEW_PREVIEWS)
        late = server.megabytes()
    return [difference, f"{early:.0f}", f"{late:.0f}", f"{late / early:.2f}×"]


def memory() -> None:
    rows = [
        memory_row("names", other_names()),
        memory_row("a house rule", other_house_rules()),
        memory_row("game and title", other_games()),
    ]
    table(f"the sheets differ in | MB after {FEW_PREVIEWS} | MB after {MANY_PREVIEWS:,} | ratio", rows)


def run() -> None:
    if shutil.which("chromium"):
        delays()
    else:
        print("\n`chromium` is not on the PATH, so the web page is not timed.")
    memory()
