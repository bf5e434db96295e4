//! Tests that too much paper is refused by counting, and that the message blames the real cause.
//!
//! A refusal that comes only after typesetting names no cause, so each cause shows an early one.

use crate::common::{Folder, assert_has};

/// Returns a folder with `g.toml`: a game without rules, whose sheet has so many alike rows.
fn game_with_rows(count: usize, keys: &str) -> Folder {
    let rows: Vec<String> = (0..count)
        .map(|index| format!("{{ id = \"r{index}\", {keys} }}"))
        .collect();
    let head = "format = 1\nplayers = { min = 2, max = 24 }\n[text.en]\ntitle = \"Ledger\"";

    let folder = Folder::empty();
    folder.write(
        "g.toml",
        format!("{head}\n[sheet]\nrows = [{}]\n", rows.join(",")),
    );
    folder
}

#[test]
fn the_rule_card_counts_towards_the_pages() {
    let error = Folder::empty().refused("sheet macao --copies 2000 --rules --lang en");
    assert_has(&error, "at least 2001 pages");
    assert_has(&error, "2000 copies × its sheet, and 1 rule card");
    assert_has(&error, "fewer `--copies`, or no `--rules`");
}

#[test]
fn sheets_that_share_pages_are_counted_exactly() {
    let folder = Folder::empty();
    for game in ["hausnummern", "fensterln"] {
        let command = format!("sheet {game} --table-size 1 --lang en");
        let pages = folder.pages(&format!("{command} --players 1 --copies 120"));

        let error = folder.refused(&format!("{command} --players 1200 --copies 25"));
        assert_has(&error, &format!("at least {} pages", 250 * pages));
        assert_has(&error, "1200 players × 25 copies");
    }
}

#[test]
fn a_few_copies_of_a_long_sheet_are_counted() {
    let folder = game_with_rows(1, "repeat = 400");
    let pages = folder.pages("sheet g.toml --lang en");

    let error = folder.refused("sheet g.toml --lang en --copies 190");
    assert_has(&error, &format!("at least {} pages", 190 * pages));
    assert_has(&error, "190 copies × a sheet of 400 rows");
}

#[test]
fn tables_and_copies_multiply() {
    let command = "sheet macao --players 400 --table-size 4 --copies 21 --lang en";
    let error = Folder::empty().refused(command);
    assert_has(&error, "takes 2100 of them: 100 tables × 21 copies");
}

#[test]
fn rows_that_no_document_holds_are_refused_where_they_are_written() {
    let error = game_with_rows(300, "repeat = 400").refused("sheet g.toml --lang en");
    assert_has(
        &error,
        "this sheet has 120000 rows, and the limit is 100000",
    );
    assert_has(&error, "g.toml:6");
}

#[test]
fn a_long_table_is_judged_by_some_of_its_rows() {
    let error = game_with_rows(50, "repeat = 500").refused("sheet g.toml --lang en --players 24");
    assert_has(&error, "a sheet of 25000 rows");

    let tallies = game_with_rows(4, "repeat = 500, shape = \"tally\", limit = 400");
    let error = tallies.refused("sheet g.toml --lang en");
    assert_has(&error, "a sheet of 2000 rows");
}

#[test]
fn an_evening_with_too_many_tables_is_refused_but_can_be_planned() {
    let folder = Folder::empty();
    let command = "night macao --players 3000 --table-size 3 --rounds 3";
    let error = folder.refused(command);
    assert_has(&error, "at least 3000 pages");
    assert_has(&error, "fewer `--rounds`");

    folder.ok(&format!("{command} --dry-run"));
}
