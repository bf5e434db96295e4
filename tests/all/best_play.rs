//! Tests that a table of best play speaks the reader's language, and not that of the code.

use serde_json::json;

use crate::common::{Folder, assert_has, small_game};

/// Rules whose best play depends on a variable, and whose options are symbols.
const RULES: &str = r#"first_die = roll(0)
way = choose(0, "way", ("flat", "double"))
score(0, 7 if way == "flat" else 2 * first_die)"#;

#[test]
fn choices_and_variables_have_words() {
    let report = Folder::empty().quietly("odds hausnummern --players 1 --strategy --lang de");
    assert_has(
        &report,
        "Beste Wahl für „Stelle“, eine Spalte je „Würfel“\n",
    );
    assert_has(&report, "\nFreie Stellen ");
    assert_has(&report, "\n1, 10, 100 ");
}

#[test]
fn built_in_games_have_a_word_for_each_name() {
    let tables = [
        "chicago-hoch-und-tief --players 1",
        "craps --players 2",
        "drei-in-eins --players 1",
        "macao --players 2",
        "nimm --players 2",
        "nimm:haufen --players 2",
        "ratespiel-2 --players 1",
        "safenummern --players 1",
        "sequenzen:stehenlassen --players 1",
        "spekulieren --players 2 --set rows=2",
        "sultan --players 1",
    ];
    let folder = Folder::empty();
    for (table, lang) in tables.iter().zip(["de", "fr", "it", "en"].iter().cycle()) {
        folder.quietly(&format!("odds {table} --strategy --lang {lang}"));
    }
}

#[test]
fn a_game_gives_its_names_words_and_the_json_keeps_them() {
    let text = "[text.en]
title = 'T'
name-way = 'Scoring'
name-first_die = 'Your die'
name-flat = 'seven'
name-double = 'twice the die'";
    let folder = small_game(text, RULES);
    let table = "\
Best play for “Scoring”
Your die         Scoring
1 … 3              seven
4 … 6      twice the die";
    assert_has(&folder.quietly("odds g.toml --strategy"), table);

    let advice = &folder.json("odds g.toml --strategy")["strategy"][0];
    assert_eq!(advice["variables"], json!(["first_die"]));
    assert_eq!(advice["rows"][0]["take"], json!(["flat"]));
}

#[test]
fn a_name_without_a_word_is_printed_with_a_warning() {
    let folder = small_game("text.en.title = 'T'", RULES);
    let run = folder.run("odds g.toml --strategy --lang en -o page.pdf");
    assert_eq!(run.status, 0);
    for name in ["way", "first_die", "flat", "double"] {
        assert_has(&run.stderr, &format!("`{name}` is printed as the code"));
        assert_has(&run.stderr, &format!("`name-{name}`"));
    }
}

#[test]
fn a_translation_that_lacks_only_such_words_gets_a_warning() {
    let text = "text.en = { title = 'T', name-way = 'Scoring' }\ntext.de.title = 'T'";
    let run = small_game(text, "pass").run("check g.toml");
    assert_has(&run.stderr, "warning[missing-message]: `[text.de]` lacks");
}
