"""A saved evening, from its first result to its certificates."""

import json
import shlex

from playwright.sync_api import expect

FILE = "club night.toml"
HOME = "/evening/club%20night.toml"
ODD_NAMES = ["Meier, Anna", "a=b", "<b>Bo</b>", "-Dash", 'O\'Neil "Jo"', "Eva", "Eva"]


def save_evening(spielheft, *arguments):
    spielheft.run("night", *arguments, "--save", FILE, "--dry-run")


def round_in_file(spielheft, number):
    """Returns what the commands say of a round."""
    evening = json.loads(spielheft.run("night", "--from", FILE, "--dry-run", "--json"))
    return evening["rounds"][number - 1]


def entered(spielheft, round, table, column="total"):
    sides = round_in_file(spielheft, round)["results"][table - 1]["sides"]
    return [side["entered"][column] for side in sides]


def fields(page, table):
    return page.locator(f"#table-{table} > .side input:not([type=hidden])")


def type_table(page, table, values):
    """Types a slip as an organiser does: from the field that has the focus, with Tab between and Enter after."""
    expect(fields(page, table).first).to_be_focused()
    for value in values[:-1]:
        page.keyboard.type(str(value))
        page.keyboard.press("Tab")
    page.keyboard.type(str(values[-1]))
    press_enter(page)


def press_enter(page):
    with page.expect_event("load"):
        page.keyboard.press("Enter")


def click_through(page, selector):
    with page.expect_event("load"):
        page.locator(selector).click()


def test_a_whole_evening_is_run_through_to_its_certificates(site, page, spielheft):
    names = ['"' + name.replace('"', '""') + '"' for name in [*ODD_NAMES, "Fritz"]]
    spielheft.write("club.csv", "\n".join(["Name", *names]))
    games = ["spekulieren", "nimm", "chicago"]
    save_evening(spielheft, *games, "--roster", "club.csv", "--table-size", "2-4", "--title", "Autumn Cup")
    site.open(HOME)
    expect(page.get_by_role("heading", name="Autumn Cup")).to_be_visible()
    click_through(page, "#print-2")
    expect(page.locator("#preview img").first).to_be_visible()
    assert list(site.download("night")) == ["night-round-2.pdf"]

    click_through(page, "#tab-results")
    type_table(page, 1, [64, 71, 58, 60])
    assert entered(spielheft, 1, 1) == [64, 71, 58, 60]
    expect(page.locator("#table-1 > .side .points")).to_have_text(["Points 3", "Points 5", "Points 1", "Points 2"])
    shown = shlex.split(page.locator("#commands code").text_content())
    assert "Nothing has changed." in spielheft.run(*shown[1:])
    type_table(page, 2, [75, 52, 66, 69])
    expect(page.locator("#onward")).to_be_focused()

    click_through(page, "#tab-people")
    page.get_by_label("Meier, Anna").check()
    page.get_by_label("-Dash").check()
    page.get_by_label("Who is new?").fill("Ida")
    page.get_by_label("by the standings").check()
    site.settle()
    expect(page.locator("#trial")).to_contain_text("Ida joins from round 2.")
    assert round_in_file(spielheft, 2)["byes"] == []
    click_through(page, "#reseat")
    expect(page.locator("#reseated-2 .reprint")).to_contain_text("again")
    assert list(site.download("round-3")) == ["night-round-3.pdf"]

    click_through(page, "#tab-results")
    (bye,) = round_in_file(spielheft, 2)["byes"]
    expect(page.locator("form.results > p").last).to_contain_text(bye)
    expect(page.locator("#table-1 .head")).to_contain_text("Won")
    for table in [1, 2, 3]:
        type_table(page, table, [" "])
        assert entered(spielheft, 2, table) == [1, None]

    click_through(page, "#tab-people")
    page.get_by_label("Meier, Anna").check()
    site.settle()
    click_through(page, "#reseat")
    click_through(page, "#tab-results")
    for table in round_in_file(spielheft, 3)["results"]:
        type_table(page, table["table"], range(1, len(table["sides"]) + 1))
    press_enter(page)

    ranking = json.loads(spielheft.run("standings", FILE, "--json"))
    assert ranking["complete"]
    assert len(ranking["standings"]) == 9
    expect(page.locator("#standings th[scope=row]")).to_have_text([line["name"] for line in ranking["standings"]])
    expect(page.locator("#standings .total")).to_have_text([f"{line['points']:g}" for line in ranking["standings"]])
    site.download("standings")
    assert b"<b>Bo</b>" in site.download("standings", "csv")["standings.csv"]

    click_through(page, "#tab-certificates")
    page.get_by_label("Certificates up to rank").fill("2")
    honoured = [line for line in ranking["standings"] if line["rank"] <= 2]
    site.settle()
    expect(page.locator("#preview img")).to_have_count(1 + len(honoured))
    assert site.download("certificates")["standings.pdf"].startswith(b"%PDF")


def test_slips_are_refused_doubted_corrected_and_taken_back_and_no_typing_is_lost(site, page, spielheft):
    save_evening(spielheft, "spekulieren", "--players", "6", "--table-size", "3")
    site.open(HOME + "/results/1")
    fields(page, 2).first.fill("55")
    fields(page, 1).first.focus()

    type_table(page, 1, [60, "2=7", 50])
    refused = fields(page, 1).nth(1)
    expect(refused).to_be_focused()
    expect(page.locator(f"#problems-{refused.get_attribute('id')}")).to_contain_text("Write a number")
    expect(refused).to_have_value("2=7")
    assert entered(spielheft, 1, 1) == [None, None, None]

    refused.fill("9999")
    press_enter(page)
    page.reload()
    expect(page.locator("#table-1 .problem.warning")).to_contain_text("9999")
    expect(fields(page, 2).first).to_have_value("55")
    assert entered(spielheft, 1, 2) == [None, None, None]

    # What the terminal corrects meanwhile is not undone by the form, which still shows the old total.
    last = round_in_file(spielheft, 1)["results"][0]["sides"][2]["names"][0]
    spielheft.run("record", FILE, "--round", "1", f"{last}=51")
    fields(page, 1).nth(1).fill("60")
    page.locator("#places-1").click()
    page.locator("#table-1 details input[type=text]").nth(0).fill("2")
    page.locator("#table-1 details input[type=text]").nth(1).fill("1")
    press_enter(page)
    assert entered(spielheft, 1, 1) == [60, 60, 51]
    expect(page.locator("#table-1 > .side .place")).to_have_text(["Place 2", "Place 1", "Place 3"])

    click_through(page, "#tab-certificates")
    expect(page.locator("#problems")).to_have_text("Results are still missing, so the ranks are not final.")
    page.go_back()

    click_through(page, "#take-back-1")
    assert entered(spielheft, 1, 1) == entered(spielheft, 1, 1, "place") == [None, None, None]


def test_enter_leads_through_a_table_and_neither_reload_nor_back_loses_or_revives_typing(site, page, spielheft):
    save_evening(spielheft, "spekulieren", "--players", "6", "--table-size", "3")
    site.open(HOME + "/results/1")
    expect(fields(page, 1).first).to_be_focused()
    page.keyboard.type("60\n5O\n")
    expect(fields(page, 1).last).to_be_focused()

    page.reload()
    click_through(page, "#tab-standings")
    click_through(page, "#tab-results")
    expect(fields(page, 1).first).to_have_value("60")
    expect(page.locator("#table-1 .unsaved")).to_be_visible()

    fields(page, 1).last.fill("40")
    press_enter(page)
    expect(fields(page, 1).nth(1)).to_have_value("5O")
    fields(page, 1).nth(1).fill("50")
    press_enter(page)
    assert entered(spielheft, 1, 1) == [60, 50, 40]

    page.go_back()
    expect(fields(page, 1).nth(1)).to_have_value("50")
    expect(page.locator(".problem")).to_have_count(0)


def test_back_after_a_reseating_ticks_nobody_else(site, page, spielheft):
    save_evening(spielheft, "spekulieren", "chicago", "--names", "Ada,Bo,Cy,Di")
    site.open(HOME + "/people?from-round=2")
    page.get_by_label("Bo", exact=True).check()
    site.settle()
    click_through(page, "#reseat")
    expect(page.locator("#evening-heading")).to_contain_text("4 people (1 has left)")

    page.go_back()
    expect(page.get_by_role("group", name="Who comes back?")).to_contain_text("Bo")
    expect(page.locator("input:checked")).to_have_count(0)
    expect(page.locator(".problem")).to_have_count(0)


def test_an_evening_in_a_folder_is_followed(site, page, spielheft):
    (spielheft.folder / "2027").mkdir()
    spielheft.run("night", "nimm", "--players", "2", "--save", "2027/cup.toml", "--dry-run")
    site.open("/evening/2027%2Fcup.toml")
    expect(page.locator("#rounds")).to_contain_text("No result yet.")

    spielheft.run("record", "2027/cup.toml", "--round", "1", "1=1")

    expect(page.locator("#to-certificates")).to_be_visible()


def test_a_form_from_before_a_reseating_enters_nothing(site, page, spielheft):
    save_evening(spielheft, "jass-schieber", "--players", "8")
    site.open(HOME + "/results/1")
    expect(page.locator("#table-1 > .side label").first).to_contain_text(" + ")
    leaver = round_in_file(spielheft, 1)["results"][0]["sides"][1]["names"][0]
    fields(page, 1).first.fill("1004")
    fields(page, 1).last.fill("870")
    typed_in = "#" + fields(page, 1).first.get_attribute("id")

    spielheft.run("reseat", FILE, "--from-round", "1", "--leave", leaver, "--join", "Ida")
    before = (spielheft.folder / FILE).read_text()
    press_enter(page)

    expect(page.locator("#stale")).to_be_visible()
    expect(page.locator("#table-1")).to_contain_text("Ida")
    assert (spielheft.folder / FILE).read_text() == before
    expect(page.locator(typed_in)).to_have_value("1004")


def test_the_projector_follows_the_file_and_shows_everybody_in_large_type(site, page, spielheft):
    save_evening(spielheft, "nimm", "--players", "80")
    page.set_viewport_size({"width": 1024, "height": 768})
    page.clock.install()
    site.open(HOME + "/projector")

    spielheft.run("record", FILE, "--round", "1", "77=1")

    winner = page.locator(".rank-1 .name")
    expect(winner).to_have_text("77")
    assert winner.evaluate("name => parseFloat(getComputedStyle(name).fontSize)") >= 28
    expect(page.locator(".name")).to_have_count(80)
    page.clock.fast_forward(12_000)
    expect(page.locator(".screen").nth(1)).to_be_in_viewport(ratio=1)


def test_a_broken_file_is_shown_with_its_line_until_it_is_mended(site, page, spielheft):
    site.open(HOME)
    expect(page.locator(".problem.error")).to_contain_text(FILE)

    save_evening(spielheft, "nimm", "--players", "2")
    sound = (spielheft.folder / FILE).read_text()
    spielheft.write(FILE, sound.replace("plays = 1", "plays = 99"))
    line = sound.splitlines().index("plays = 1") + 1
    site.open(HOME + "/standings")
    expect(page.locator(".problem .place")).to_have_text(f"{FILE}, line {line}")

    spielheft.write(FILE, sound)
    expect(page.locator("#tab-standings")).to_be_visible()
