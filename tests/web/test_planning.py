"""Planning an evening: who plays, the programme, printing and saving."""

import json
import shlex
from urllib.parse import quote

from playwright.sync_api import expect

CLUB = (
    "First name;Surname;Town;Present\nAnna;Meier;Bern;yes\nLéo;Favre;Sion;no\nPia;Rossi;Thun;yes\nUrs;Graf;Biel;yes\n"
)
MEBIBYTE = 1 << 20

# Few games are of this kind, so little is played to plan it.
SHORT_EVENING = "/evening?family=matches"


def people(page):
    return page.locator(".read li")


def programme(site):
    """Returns each round's game and time, as the page shows them."""
    site.settle()
    return site.page.locator(".rounds :is(.game, .time)").all_text_contents()


def upload(site, name, content):
    with site.page.expect_event("load"):
        site.page.locator("#field-upload").set_input_files({"name": name, "mimeType": "text/csv", "buffer": content})
    site.settle()


def press(site, name):
    """Presses a button that leads to another page."""
    site.settle()
    with site.page.expect_event("load"):
        site.page.get_by_role("button", name=name).click()


def test_a_family_swaps_a_game_draws_again_and_prints(site, page):
    site.open("/evening?minutes=45&dice=1")
    page.locator("#field-names").fill("Anna, <b>O'Neil</b>, $(id)")
    expect(people(page)).to_have_text(["Anna", "<b>O'Neil</b>", "$(id)"])
    drawn = programme(site)

    page.get_by_label("Another game for round 1").select_option(index=1)
    swapped = programme(site)
    assert swapped[0] != drawn[0]
    assert swapped[2:] == drawn[2:]
    expect(page.locator("#preview img").first).to_be_visible()
    assert site.download("night")["night.pdf"].startswith(b"%PDF")

    press(site, "Draw another programme")
    assert programme(site) not in (drawn, swapped)
    page.go_back()
    assert programme(site) == swapped


def test_a_comma_is_never_taken_for_granted_among_several_lines(site, page):
    site.open(SHORT_EVENING)
    page.locator("#field-names").fill("Meier, Anna\nFavre, Léo")
    expect(page.locator("#problems-names .error")).to_be_visible()

    page.get_by_label("A comma").select_option(label="is part of a name")
    expect(people(page)).to_have_text(["Meier, Anna", "Favre, Léo"])
    page.get_by_label("A comma").select_option(label="separates two people")
    expect(people(page)).to_have_text(["Meier", "Anna", "Favre", "Léo"])


def test_pasted_columns_outlive_a_posted_form_and_stand_in_the_command(site, page):
    table = "Name\tPresent\nAnna\tyes\nLéo\tno\nPia\tyes"
    site.open(SHORT_EVENING)
    page.locator("#field-names").fill(table)
    press(site, "Draw another programme")

    expect(page.locator("#field-names")).to_have_value(table)
    expect(people(page)).to_have_text(["Anna", "Pia"])
    assert table in shlex.split(page.locator("#downloads-night code").text_content())


def test_an_upload_is_kept_shown_and_corrected_and_replaces_nothing(site, page, spielheft):
    site.open(SHORT_EVENING)
    upload(site, "../Club Zürich.CSV", CLUB.encode("windows-1252"))
    expect(page.locator("#reading")).to_contain_text("as rosters/club-zurich.csv")
    expect(people(page)).to_have_text(["Anna Meier", "Pia Rossi", "Urs Graf"])
    expect(page.locator("#left-out tr").last).to_have_text("Line 3 does not come Léo Favre")
    expect(page.locator("#reading")).not_to_contain_text("Check who comes.")

    page.get_by_label("Column that says who comes").select_option("none")
    page.get_by_label("Column with the names").select_option(label="First name: Anna")
    expect(people(page)).to_have_text(["Anna", "Léo", "Pia", "Urs"])

    upload(site, "club zurich.csv", b"Eva\nMax\n")
    expect(people(page)).to_have_text(["Eva", "Max"])
    upload(site, "club zurich.csv", b"Eva\nMax\n")
    kept = {path.name: path.read_bytes() for path in (spielheft.folder / "rosters").iterdir()}
    assert kept == {"club-zurich.csv": CLUB.encode("windows-1252"), "club-zurich-2.csv": b"Eva\nMax\n"}


def test_a_roster_that_is_too_large_or_outside_is_refused_beside_its_field(site, page, spielheft):
    site.open(SHORT_EVENING)
    page.get_by_label("Title").fill("Autumn Cup")
    upload(site, "huge.csv", b"A" * (6 * MEBIBYTE))
    expect(page.locator("#problems-upload .error")).to_contain_text("5 MiB")
    expect(page.get_by_label("Title")).to_have_value("Autumn Cup")
    assert not (spielheft.folder / "rosters").exists()

    (spielheft.folder.parent / "other.csv").write_text("Eva\nMax\n")
    site.open("/evening?roster=../other.csv")
    expect(page.locator("#problems-roster .error")).to_contain_text("outside the project")
    expect(people(page)).to_have_count(0)


def test_a_list_that_is_too_long_for_an_address_becomes_a_roster(site, page):
    rows = [f"Anna Meier {number}\t{'é' * 20}" for number in range(800)]
    site.open(SHORT_EVENING)
    with page.expect_event("load"):
        page.locator("#field-names").fill("\n".join(["Name\tRemark", *rows]))

    expect(page.locator("#reading")).to_contain_text("as rosters/names.txt")
    expect(people(page)).to_have_count(800)
    expect(page.locator("#plan h3")).to_contain_text("800 people")


def test_the_address_presets_games_and_more_can_be_named(site, page):
    site.open("/evening?game=macao&dice=1")
    page.get_by_label("Game 2", exact=True).select_option("meier")
    expect(page.locator(".rounds .game")).to_have_text(["Macao", "Meier"])


def test_what_is_saved_is_what_was_shown_and_is_listed(site, page, spielheft):
    names = ["Anna", "Beat", "Chiara", "Dario", "Eva", "Fritz", "Gina", "Hugo"]
    spielheft.write("lists/club.txt", "\n".join(names))
    spielheft.run("night", "macao", "--title", "Spring", "--save", "cup-2027-01-15.toml", "--dry-run")
    site.open("/evening?roster=lists/club.txt&table-size=4&family=matches&seed=3&title=Cup&date=2027-01-15")
    expect(page.locator(".evenings a")).to_have_text(["Spring"])

    # The page does not follow a file in this folder, so it still shows the earlier tables.
    spielheft.write("lists/club.txt", "\n".join([*names[1:], "Ida"]))
    press(site, "Save the evening")
    expect(page.locator("#endings .error")).to_contain_text("Not saved")
    shown_tables = page.locator(".seating td").all_text_contents()
    command = shlex.split(page.locator(".download:has(#save) code").text_content())
    press(site, "Save the evening")

    assert page.url == site.address + "evening/cup-2027-01-15-2.toml"
    saved = json.loads(spielheft.run("night", "--from", "cup-2027-01-15-2.toml", "--dry-run", "--json"))
    tables = [table for round in saved["rounds"] for table in round["tables"]]
    assert [" · ".join(name for [name] in table) for table in tables] == shown_tables

    by_page = (spielheft.folder / "cup-2027-01-15-2.toml").rename(spielheft.folder / "a b.toml")
    spielheft.run(*command[1:])
    assert (spielheft.folder / "cup-2027-01-15-2.toml").read_bytes() == by_page.read_bytes()

    site.open(SHORT_EVENING + "&file=a b")
    expect(page.locator(".evenings a").first).to_have_attribute("href", "/evening/" + quote(by_page.name))
    press(site, "Save the evening")
    expect(page.locator("#problems-file .error")).to_contain_text("exists already")
