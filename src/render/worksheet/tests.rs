//! Lays worksheets out and reads them back. `tests/all/worksheet.rs` runs the command.

use rayon::prelude::*;

use super::lay_out_part;
use crate::catalogue::Catalogue;
use crate::document::worksheet::{Lesson, Subject, Worksheet};
use crate::render::inspect::{faults, texts};
use crate::render::sheet::tests::{
    checkout, every_paper_and_size_of_type, every_variant, smallest_type,
};
use crate::render::{Pages, Paper, PrintSettings};
use crate::study::{DiceSum, Studies};
use crate::text::Lang;

const LANGUAGES: [&str; 4] = ["de", "fr", "it", "en"];
const PUPILS: usize = 24;

fn worksheet(catalogue: &Catalogue, name: &str, trials: Option<usize>, lang: &str) -> Worksheet {
    let lang = Lang::parse(lang).unwrap();
    let (subject, experiment, texts) = match DiceSum::parse(name) {
        Some(dice) => {
            let texts = catalogue.locales.texts(&lang);
            (Subject::Dice(dice), dice.experiment(), texts)
        }
        None => {
            let game = catalogue.plain(name).unwrap();
            let experiment = Studies::default().experiment(&game);
            let texts = game.texts(&lang);
            (Subject::Game(Box::new(game)), experiment, texts)
        }
    };
    let lesson = Lesson::new(experiment.unwrap(), trials).unwrap();
    Worksheet::new(&subject, &lesson, PUPILS, &texts.unwrap()).unwrap()
}

/// Returns the first misprints of both parts, each after the name of its case.
fn misprints(
    catalogue: &Catalogue,
    worksheet: &Worksheet,
    print: &PrintSettings,
    case: &str,
) -> Vec<String> {
    let mut found = Vec::new();
    for part in ["pupil", "pooling"] {
        let pages = lay_out_part(catalogue, worksheet, part, print).unwrap();
        let first = faults(&pages, smallest_type(print)).into_iter().take(2);
        found.extend(first.map(|fault| format!("{case}, {part}, {print:?}: {fault}")));
    }
    found
}

/// Returns all words of the pages, with one space between each two.
fn words(pages: &Pages) -> String {
    let texts = texts(pages);
    let words = texts.iter().flat_map(|it| it.text.split_whitespace());
    Vec::from_iter(words).join(" ")
}

/// Returns the texts that stand on one line with the given one, from left to right.
fn row_beside(pages: &Pages, label: &str) -> Vec<String> {
    let all = texts(pages);
    let label = all.iter().find(|it| it.text == label).unwrap();
    let is_level = |bottom: f64| (bottom - label.bounds.bottom).abs() < 1.5;
    let row = all.iter().filter(|it| is_level(it.bounds.bottom));
    row.skip(1).map(|it| it.text.clone()).collect()
}

#[test]
fn worksheets_of_every_shape_are_clean_on_every_paper() {
    let catalogue = checkout();
    let cases = [
        ("2d6", None),
        ("2d6", Some(200)),
        ("1d2", Some(1)),
        ("2d4", None),
        ("3d6", None),
        ("4d6", None),
        ("1d20", None),
        ("macao", None),
    ];
    let mut prints = every_paper_and_size_of_type();
    prints.retain(|print| print.paper != Paper::A5);

    let check = |(index, (name, trials)): (usize, (&str, Option<usize>))| {
        let mut found = Vec::new();
        for (turn, print) in prints.iter().enumerate() {
            let lang = LANGUAGES[(index + turn) % LANGUAGES.len()];
            let worksheet = worksheet(&catalogue, name, trials, lang);
            found.extend(misprints(&catalogue, &worksheet, print, name));
        }
        found
    };
    let found: Vec<String> = cases.into_par_iter().enumerate().flat_map(check).collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_game_with_a_worksheet_has_a_clean_one() {
    let catalogue = checkout();
    let studies = Studies::default();
    let mut games = every_variant(&catalogue);
    games.retain(|game| studies.experiment(game).is_ok());
    assert!(games.len() >= 20, "only {} have a worksheet", games.len());

    let print = PrintSettings::default();
    let mut found = Vec::new();
    for (game, lang) in games.iter().zip(LANGUAGES.iter().cycle()) {
        let worksheet = worksheet(&catalogue, &game.name(), None, lang);
        found.extend(misprints(&catalogue, &worksheet, &print, &game.name()));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_pupils_page_says_all_that_there_is_to_do() {
    let catalogue = checkout();
    for (name, sentence) in [
        ("2d6", "Add up the dice"),
        ("2d6", "Unfold the page"),
        ("nackter-spatz", "Take every part yourself"),
        ("teilen", "Count the points in your head"),
        ("teilen", "row by row"),
        ("sequenzen", "3 dice, a coin"),
        ("sequenzen", "as 345"),
    ] {
        let worksheet = worksheet(&catalogue, name, None, "en");
        let pupil = lay_out_part(&catalogue, &worksheet, "pupil", &PrintSettings::default());
        let words = words(&pupil.unwrap());
        assert!(words.contains(sentence), "{name}: {words}");
    }
}

#[test]
fn the_pages_of_two_dice_have_the_known_figures() {
    let catalogue = checkout();
    let worksheet = worksheet(&catalogue, "2d6", None, "en");
    let print = PrintSettings::default();
    let ways = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];

    let pupil = lay_out_part(&catalogue, &worksheet, "pupil", &print).unwrap();
    let words = words(&pupil);
    let fractions = ways.map(|ways| format!("{ways} 36")).join(" ");
    assert!(words.contains(&fractions), "{words}");
    assert_eq!(pupil.count(), 1);

    let pooling = lay_out_part(&catalogue, &worksheet, "pooling", &print).unwrap();
    let expected = ways.map(|ways| (PUPILS * ways).to_string());
    assert_eq!(row_beside(&pooling, "Expected"), expected);
    assert_eq!(pooling.count(), 1);
}
