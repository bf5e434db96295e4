//! Checks the numbers of games across pages, and the order of what is cut out of a stack.

use std::collections::BTreeSet;

use super::{STUDIES, SheetCase, lay_out_batch, own_game};
use crate::document::sheet::{PrintedSheet, SheetRequest};
use crate::render::inspect::{PrintedText, texts};
use crate::render::{Pages, Paper, PrintSettings};
use crate::text::Lang;

// These sheets have no numbers but those of their games.
const TABLE: &str = r#"rows = [{ id = "a", repeat = 7, key = ":sun:" }]"#;
const LONG_TABLE: &str = r#"rows = [{ id = "a", repeat = 30, key = ":sun:" }]"#;
const TALLY: &str = r#"kind = "tally""#;
const SLIPS: &str = "kind = \"cross-off\"\nfields = 20\nkey = \":cross:\"";
const FIGURES: &str = r#"kind = "cross-off"
fields = 1
figure = [{ field = 1, at = [0, 0], size = [60, 40] }]"#;

/// Returns the numbers of the games on a sheet for eight, page by page.
fn game_numbers(sheet: &str, plays: Option<usize>, copies: usize) -> Vec<usize> {
    let (_project, catalogue, game) = own_game(sheet);
    let case = SheetCase {
        plays,
        copies,
        ..SheetCase::new(8, Paper::A4)
    };
    let printed = texts(&case.pages(&catalogue, &game));
    let numbers = printed.iter().filter_map(|text| text.text.parse().ok());
    numbers.collect()
}

#[test]
fn further_pages_number_their_games_on() {
    for sheet in [TABLE, TALLY] {
        let numbers = game_numbers(sheet, Some(5), 1);
        assert_eq!(numbers, [1, 2, 3, 4, 5], "{sheet}");
    }
}

#[test]
fn a_game_that_takes_two_pages_has_its_number_on_both() {
    assert_eq!(game_numbers(LONG_TABLE, Some(2), 1), [1, 1, 2, 2]);
}

#[test]
fn each_copy_starts_at_the_first_game() {
    assert_eq!(game_numbers(TABLE, None, 2), [1, 2, 1, 2]);
}

#[test]
fn a_players_further_slips_number_their_games_on() {
    for sheet in [SLIPS, FIGURES] {
        let numbers = game_numbers(sheet, Some(5), 1);
        for game in 1..=5 {
            let slips = numbers.iter().filter(|number| **number == game).count();
            assert!(slips >= 8, "{sheet}: game {game} is on {slips} slips");
        }
        assert!(!numbers.contains(&6), "{sheet}");
    }
}

/// Returns the names on these pages in the order that they have when the stack is cut and its piles
/// are laid on each other, from the top left to the bottom right.
fn names_when_piled(pages: &Pages) -> Vec<String> {
    let mut names = texts(pages);
    // A small sheet has its name over each of its games.
    let mut seen = BTreeSet::new();
    names.retain(|text| text.text.starts_with("Kind ") && seen.insert(text.text.clone()));
    names.sort_by_key(|name| (centimetres(name), name.page));
    names.into_iter().map(|name| name.text).collect()
}

/// Returns how far down its page a text is, and how far right, in whole centimetres.
fn centimetres(text: &PrintedText) -> [i32; 2] {
    [text.bounds.top, text.bounds.left].map(|millimetres| (millimetres / 10.0) as i32)
}

#[test]
fn a_stack_that_is_cut_and_piled_is_in_the_order_of_the_names() {
    let class: Vec<String> = (1..=21).map(|number| format!("Kind {number}")).collect();
    let owners: Vec<_> = class.iter().cloned().map(Some).collect();
    let langs = [Lang::english()];

    for sheet in [SLIPS, TABLE] {
        let (_project, catalogue, game) = own_game(sheet);
        let study = STUDIES.for_sheet(&game, 1, &catalogue.warnings);
        let blank = PrintedSheet::new(&game, &study, &SheetRequest::new(&langs, &[None])).unwrap();
        let sheets = vec![blank.with_owners(&owners)];
        let pages = lay_out_batch(&catalogue, sheets, &PrintSettings::default()).unwrap();

        assert!((2..class.len() / 2).contains(&pages.count()), "{sheet}");
        assert_eq!(names_when_piled(&pages), class, "{sheet}");
    }
}
