//! Tests `worksheet`: its figures against ones that are counted here, its files, and its refusals.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::common::{Folder, assert_has, each, items, small_game};

fn worksheet(arguments: &str) -> Value {
    Folder::empty().json(&format!("worksheet {arguments} --lang en"))
}

/// Counts how many of all throws of so many ordinary dice give each score.
fn count_ways(dice: u32, score: impl Fn(&[i64]) -> i64) -> BTreeMap<i64, i64> {
    let mut ways = BTreeMap::new();
    for throw in 0..6i64.pow(dice) {
        let faces: Vec<i64> = (0..dice).map(|at| throw / 6i64.pow(at) % 6 + 1).collect();
        *ways.entry(score(&faces)).or_default() += 1;
    }
    ways
}

#[track_caller]
fn assert_chances(worksheet: &Value, ways: &BTreeMap<i64, i64>) {
    let scores: Vec<_> = ways.keys().collect();
    assert_eq!(each(&worksheet["scores"], "/score"), json!(scores));

    let all_ways = ways.values().sum::<i64>() as f64;
    for (column, ways) in items(&worksheet["scores"]).iter().zip(ways.values()) {
        let printed = match worksheet["denominator"].as_f64() {
            Some(denominator) => column["ways"].as_f64().unwrap() / denominator,
            None => column["chance"].as_f64().unwrap(),
        };
        let counted = *ways as f64 / all_ways;
        assert!((printed - counted).abs() < 1e-12, "{column}");
    }
}

#[test]
fn two_dice_are_thrown_36_times_into_columns_of_12_cells() {
    let two = worksheet("2d6");
    assert_chances(&two, &count_ways(2, |faces| faces.iter().sum()));
    assert_eq!(two["throws"], 36);
    assert_eq!(two["cells"], 12);
    assert_eq!(two["scores"][5]["expected"], 6.0);
    assert!(two["overflow"].as_f64().unwrap() < 0.01);
    assert_eq!(two["files"][0]["pages"], 2);
}

#[test]
fn other_dice_have_their_own_sums() {
    let three = worksheet("3W6");
    assert_eq!(three["subject"], "3d6");
    assert_eq!(three["denominator"], 216);
    assert_chances(&three, &count_ways(3, |faces| faces.iter().sum()));

    let one = worksheet("d20 --throws 100");
    assert_eq!(each(&one["scores"], "/expected"), json!(vec![5.0; 20]));
}

#[test]
fn the_overflow_of_a_coin_is_that_of_the_binomial_distribution() {
    // Of 1024 ways to toss ten coins, one gives ten heads and one ten tails.
    let coin = worksheet("1d2 --throws 10");
    assert_eq!(coin["cells"], 9);
    assert!((coin["overflow"].as_f64().unwrap() - 2.0 / 1024.0).abs() < 1e-12);
}

#[test]
fn a_short_game_is_played_whole_in_its_variant_and_under_house_rules() {
    let hits = |faces: &[i64], face| faces.iter().filter(|it| **it == face).count() as i64;
    let windows = worksheet("fensterln:bauern");
    assert_eq!(windows["trial"], "game");
    assert_eq!(windows["policy"], Value::Null);
    assert_chances(&windows, &count_ways(3, |it| 4 * hits(it, 4).pow(2)));

    let stars = worksheet("sterne-wuerfeln --set throws=2");
    assert_chances(&stars, &count_ways(6, |faces| hits(faces, 1)));
}

#[test]
fn of_a_long_game_one_turn_is_played() {
    let products = worksheet("einmal-eins");
    assert_eq!(products["trial"], "turn");
    assert_chances(&products, &count_ways(2, |faces| faces[0] * faces[1]));
}

#[test]
fn the_chances_of_a_game_with_choices_are_those_of_the_play_that_the_page_asks_for() {
    let stop_at_eight = |faces: &[i64]| {
        let three: i64 = faces[..3].iter().sum();
        let sum = if three < 8 { three + faces[3] } else { three };
        if sum > 12 { 0 } else { sum }
    };
    let macao = worksheet("macao");
    assert_eq!(macao["policy"], "best-score");
    assert_chances(&macao, &count_ways(4, stop_at_eight));

    // Both options are equally good here, so no table tells which to take.
    let code = "for p in turns(once=True):
    high = choose(p, 'high', (True, False))
    score(p, 2 * (roll(p) % 2) if high else 1)
highest_wins()";
    let tied = small_game("", code).json("worksheet g.toml --lang en");
    assert_eq!(tied["policy"], "random");
    assert_eq!(each(&tied["scores"], "/ways"), json!([1, 2, 1]));
}

#[test]
fn the_usual_number_of_throws_gives_way_to_the_width_of_the_page() {
    // Five of six games score 0, so that each of the 17 columns would need 48 cells for 50 games.
    let code = "for p in turns(once=True):
    score(p, sum(roll(p, 3)) if roll(p) == 6 else 0)
highest_wins()";
    let lopsided = small_game("", code).json("worksheet g.toml --lang en");
    assert_eq!(items(&lopsided["scores"]).len(), 17);
    assert_eq!(lopsided["cells"], 42);
}

#[test]
fn copies_come_before_one_pooling_page_with_a_row_for_each() {
    let folder = Folder::empty();
    let class = folder.json("worksheet 2d6 --copies 20 --lang de -o class.pdf");
    assert_eq!(class["pupils"], 20);

    let pdf = lopdf::Document::load(folder.path("class.pdf")).unwrap();
    let content = |page| pdf.get_page_contents(page);
    let pages: Vec<_> = pdf.page_iter().map(content).collect();
    assert_eq!(pages.len(), 21);
    assert!(pages[..20].iter().all(|page| *page == pages[0]));
    assert_ne!(pages[20], pages[0]);

    let svgs = folder.json("worksheet 2d6 --copies 2 --lang de --format svg");
    assert_eq!(items(&svgs["files"]).len(), 3);
    let error = folder.refused("worksheet 2d6 --copies 2000 --lang de");
    assert_has(&error, "too-many-pages");
}

#[test]
fn each_language_has_its_own_file_unless_one_is_named() {
    let folder = Folder::empty();
    let listed = folder.quietly("worksheet 2d6");
    for lang in ["de", "fr", "it"] {
        assert_has(&listed, &format!("2d6-worksheet-{lang}.pdf"));
    }
    assert_eq!(folder.pages("worksheet 2d6 --lang de,fr -o both.pdf"), 4);
}

#[test]
fn what_is_no_lesson_is_refused_with_its_cause() {
    let folder = Folder::empty();
    for (arguments, cause) in [
        ("5d6", "5d6 has 26 different scores"),
        ("4000000000d4000000000", "different scores"),
        ("0d6", "nothing to throw"),
        ("3d1", "always gives the same score"),
        ("2d6+1", "dice are written as `2d6`"),
        ("2d6 --paper a5", "does not fit A5"),
        ("klappenspiel", "different scores"),
        ("backgammon", "its rules fail for one"),
        ("nimm", "has no chance in it"),
        ("pasch-rennen --throws 250", "is the most that fits"),
        ("jule", "has no score"),
        ("einundzwanzig", "on its own board or mat"),
        ("elf-gewinnt", "is played for counters"),
        ("sechstagerennen", "in teams"),
        ("ratespiel-1", "a choice among 26 options"),
        ("block", "has no rules that run"),
        ("yatzy", "no exact odds within reach"),
        ("schokolade-essen", "only assumed"),
    ] {
        assert_has(&folder.refused(&format!("worksheet {arguments}")), cause);
    }
    assert!(!folder.path("out").exists());
}

#[test]
fn the_games_that_a_refusal_suggests_have_a_worksheet() {
    let folder = Folder::empty();
    let error = folder.refused("worksheet spekulieren");
    let (_, suggested) = error.split_once("these have a worksheet: ").unwrap();
    let suggested: Vec<&str> = suggested.trim().split(", ").collect();
    assert_eq!(suggested.len(), 4);
    for subject in suggested {
        folder.quietly(&format!("worksheet {subject} --lang fr"));
    }
}

#[test]
fn a_house_rule_does_nothing_to_dice() {
    let run = Folder::empty().run("worksheet 2d6 --lang it --set rows=8");
    assert_eq!(run.status, 0);
    assert_has(&run.stderr, "`--set` does nothing to dice");
}
