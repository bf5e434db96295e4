//! Checks sheets with an exact number of games.

use std::collections::BTreeSet;

use super::{SheetCase, assert_no_faults, checkout, own_game, printed_words};
use crate::definition::RankedBy;
use crate::render::Paper;

// These sheets have no numbers but those of their games, and each has a total for a game.
const SHEETS: [&str; 5] = [
    r#"rows = [{ id = "a", repeat = 4, key = ":sun:" }]"#,
    "row_per_game = true\nrows = [{ id = \"a\", key = \":sun:\" }]",
    "columns = [{ id = \"c\", key = \":cup:\" }]\nrows = [{ id = \"a\", key = \":sun:\" }]",
    r#"kind = "tally""#,
    "kind = \"cross-off\"\nkey = \":cross:\"\nrows = [{ id = \"a\", fields = 6 }]",
];

fn case(players: usize, paper: Paper, plays: usize, ranked_by: RankedBy) -> SheetCase {
    SheetCase {
        plays: Some(plays),
        ranked_by,
        ..SheetCase::new(players, paper)
    }
}

#[test]
fn every_kind_of_paper_has_exactly_the_games_that_are_asked_for() {
    for sheet in SHEETS {
        let (_project, catalogue, game) = own_game(sheet);
        for plays in [2, 7, 23] {
            let pages = case(2, Paper::A4, plays, RankedBy::Wins).pages(&catalogue, &game);
            let words = printed_words(&pages);
            let numbers: BTreeSet<usize> = words.iter().filter_map(|it| it.parse().ok()).collect();
            assert_eq!(numbers, BTreeSet::from_iter(1..=plays), "{sheet}");
        }
    }
}

#[test]
fn only_several_totals_that_add_up_get_a_sum() {
    for sheet in SHEETS {
        let (_project, catalogue, game) = own_game(sheet);
        let has_sum = |plays, ranked_by| {
            let pages = case(2, Paper::A4, plays, ranked_by).pages(&catalogue, &game);
            printed_words(&pages).contains(&format!("1–{plays}"))
        };
        assert!(has_sum(3, RankedBy::Lowest), "{sheet}");
        assert!(!has_sum(3, RankedBy::Wins), "{sheet}");
        assert!(!has_sum(1, RankedBy::Highest), "{sheet}");
    }
}

#[test]
fn games_and_their_sum_stay_on_the_page_and_clear_of_each_other() {
    let catalogue = checkout();
    let ids = [
        "spekulieren",
        "hausnummern",
        "sterne-wuerfeln",
        "hausbauen",
        "scopa",
        "pig",
    ];
    let games = catalogue.games(&ids, &[]).unwrap();

    let mut cases = Vec::new();
    for game in &games {
        cases.push((game, case(2, Paper::A4, 5, RankedBy::Highest)));
        cases.push((game, case(4, Paper::A5, 2, RankedBy::Highest)));
    }
    assert_no_faults(&catalogue, &cases);
}
