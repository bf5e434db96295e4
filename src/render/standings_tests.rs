//! Lays rankings and certificates out, and reads the pages back.

use std::fs;

use rayon::prelude::*;
use typst::layout::{Frame, FrameItem};
use typst::visualize::Geometry;

use super::inspect::texts;
use super::sheet::tests::{LONG_NAMES, STUDIES, checkout, every_paper_and_size_of_type, misprints};
use super::{Pages, Paper, PrintSettings, lay_out};
use crate::document::standings::{StandingsPaper, TEMPLATE};
use crate::night::{Ranking, Scoreboard, saved};
use crate::text::Lang;

const TITLE: &str = "Herbst-Spielabend · Würfelclub Lindenegg";
const TABLE_SIZE: usize = 4;

/// The outline of a box has no more segments than this.
const BOX_SEGMENTS: usize = 6;

/// Ranks people with long names after so many rounds, of which the last is open.
fn scoreboard(people: usize, rounds: usize) -> Scoreboard {
    let names = LONG_NAMES.into_iter().chain(["#pagebreak()"]).cycle();
    let numbered = (1..=people).zip(names);
    let mut names: Vec<String> = numbered.map(|(n, name)| format!("{name} {n}")).collect();
    let mut text = format!("format = 1\ntitle = {TITLE:?}\ndate = 2026-11-13\nseed = 0\n");
    text += &format!("people = {names:?}\n");
    for round in 1..=rounds {
        names.rotate_left(1);
        let played = if round < rounds { people } else { 0 };
        text += &format!("[[rounds]]\nround = {round}\n");
        text += &round_text(&names, played);
    }

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("evening.toml");
    fs::write(&path, text).unwrap();
    let evening = saved::open(&path, &checkout()).unwrap_or_else(|error| panic!("{error}"));
    Scoreboard {
        occasion: evening.occasion.clone(),
        ranking: Ranking::of_evening(&evening, &STUDIES, &Lang::english()).unwrap(),
        evenings: vec![evening],
    }
}

/// Returns a round in which the first `played` have a total. Who fills no table has a bye.
fn round_text(names: &[String], played: usize) -> String {
    let tables = names.chunks_exact(TABLE_SIZE);
    let byes = tables.remainder();
    let mut text = String::from("game = \"spekulieren\"\nplays = 1\n");
    text += &format!("minutes_per_play = 5\nranked_by = \"highest\"\nbyes = {byes:?}\n");

    let mut seat = 0;
    for (number, table) in (1..).zip(tables) {
        text += &format!("[[rounds.tables]]\ntable = {number}\nseats = [");
        for name in table {
            text += &format!("{{ name = {name:?}");
            if seat < played {
                text += &format!(", total = {}", 70 + seat % 3 + seat / TABLE_SIZE % 20);
            }
            text += " }, ";
            seat += 1;
        }
        text += "]\n";
    }
    text
}

/// Lays out a ranking with the certificates of so many of its first lines.
fn pages(board: &Scoreboard, certificates: usize, tags: &[&str], print: PrintSettings) -> Pages {
    let catalogue = checkout();
    let langs: Vec<Lang> = tags.iter().filter_map(|tag| Lang::parse(tag)).collect();
    let texts = catalogue.locales.texts_in(&langs).unwrap();
    let honoured = &board.ranking.lines[..certificates];
    let paper = StandingsPaper::new(board, honoured, &texts).unwrap();
    lay_out(&catalogue, TEMPLATE, &paper, &print).unwrap_or_else(|error| panic!("{error}"))
}

/// Returns all that a page says, without its spaces.
fn letters_on_page(pages: &Pages, page: usize) -> String {
    let pieces = texts(pages).into_iter().filter(|text| text.page == page);
    let words: String = pieces.map(|text| text.text).collect();
    words.split_whitespace().collect()
}

fn curves(frame: &Frame) -> usize {
    let counts = frame.items().map(|(_, item)| match item {
        FrameItem::Group(group) => curves(&group.frame),
        FrameItem::Shape(shape, _) => usize::from(is_drawing(&shape.geometry)),
        _ => 0,
    });
    counts.sum()
}

/// Returns whether a shape is more than a line or a box.
fn is_drawing(geometry: &Geometry) -> bool {
    matches!(geometry, Geometry::Curve(curve) if curve.0.len() > BOX_SEGMENTS)
}

fn first_faults(board: &Scoreboard, tags: &[&str], print: PrintSettings) -> Vec<String> {
    let faults = misprints(&pages(board, 2, tags, print), &print);
    let rounds = board.columns().len();
    let first = faults.iter().take(3);
    first
        .map(|fault| format!("{rounds} rounds, {tags:?}, {print:?}: {fault}"))
        .collect()
}

#[test]
fn standings_print_cleanly_on_every_paper_and_in_large_print() {
    let short = scoreboard(13, 3);
    let long = scoreboard(9, 50);
    let mut cases: Vec<(&Scoreboard, &[&str], PrintSettings)> = Vec::new();
    for print in every_paper_and_size_of_type() {
        cases.push((&short, &["fr"], print));
        cases.push((&short, &["en", "de", "fr", "it"], print));
        if matches!(print.paper, Paper::A4 | Paper::A5) {
            cases.push((&long, &["de", "it"], print));
        }
    }

    let found: Vec<String> = cases
        .into_par_iter()
        .flat_map(|(board, tags, print)| first_faults(board, tags, print))
        .collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_page_has_the_event_and_every_page_of_the_ranking_its_head() {
    let pages = pages(&scoreboard(60, 3), 1, &["en"], PrintSettings::default());
    assert!(pages.count() > 3);
    for page in 1..=pages.count() {
        let letters = letters_on_page(&pages, page);
        assert!(letters.contains("Lindenegg") && letters.contains("13November2026"));
        assert_eq!(letters.contains("RankName"), page < pages.count());
    }

    let last_of_ranking = letters_on_page(&pages, pages.count() - 1);
    assert!(last_of_ranking.contains("Stillopen:round3."));
}

#[test]
fn a_certificate_has_a_pawn_for_each_player_until_one_stands_for_ten() {
    // In a crowd, one more pawn stands in the key.
    for (people, small_pawns) in [(13, 12), (300, 30 + 1)] {
        let pages = pages(&scoreboard(people, 2), 1, &["en"], PrintSettings::default());
        let certificate = &pages.document.pages()[pages.count() - 1].frame;
        // The other two are the large pawn and its crown.
        assert_eq!(curves(certificate), small_pawns + 2);
        let letters = letters_on_page(&pages, pages.count());
        assert_eq!(letters.contains("=10"), people == 300);
    }
}

#[test]
fn a_certificate_has_each_language_s_ordinals_and_plurals() {
    let mut board = scoreboard(24, 2);
    board.ranking.lines[1].rank = 22;
    board.ranking.lines[1].wins = 0;
    let pages = pages(&board, 2, &["en", "de", "fr"], PrintSettings::default());

    for (page, sentence) in [
        (
            1,
            "took first place among 24 players, with 5 points and one win in one round.",
        ),
        (
            1,
            "hat mit 5 Punkten und einem Sieg in einer Runde den ersten Rang unter 24",
        ),
        (
            0,
            "took 22nd place among 24 players, with 5 points in one round.",
        ),
        (
            0,
            "a obtenu le 22e rang parmi 24 personnes, avec 5 points en une manche.",
        ),
    ] {
        let letters = letters_on_page(&pages, pages.count() - page);
        assert!(letters.contains(&sentence.replace(' ', "")), "{letters}");
    }
}
