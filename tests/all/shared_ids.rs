//! Tests whose texts a user's game gets when it has the id of a built-in one, or is `like` one.

use crate::common::{Folder, assert_has, read_checkout};

/// A game that has nothing to do with any built-in one, without its texts.
const OTHER_GAME: &str = "format = 1
players = { min = 2, max = 12 }
rules.code = 'wins(roll(0) % 2)'
";

const OTHER_TEXTS: &str = "[text.en]\ntitle = 'Odds'\ngoal = 'Throw odd.'\n";

/// Words that only the built-in Knipsen has, in English and in German.
const OURS: &str = "no throwing here";
const OURS_IN_GERMAN: &str = "Hier wird nicht geworfen";

fn with_knipsen(definition: &str) -> Folder {
    let folder = Folder::project();
    folder.write("data/games/knipsen.toml", definition);
    folder
}

/// Returns a copy of the built-in Knipsen whose rules a user has changed.
fn changed_copy() -> String {
    read_checkout("data/games/knipsen.toml").replace("highest_wins", "lowest_wins")
}

#[test]
fn another_game_takes_no_built_in_message_in_any_language() {
    let inline = with_knipsen(&format!("{OTHER_GAME}{OTHER_TEXTS}"));
    let in_a_file = with_knipsen(OTHER_GAME);
    let messages = "title = Odds\ngoal = Throw odd.\n";
    in_a_file.write("locales/en/games/knipsen.ftl", messages);
    let by_path = Folder::empty();
    by_path.write("knipsen.toml", format!("{OTHER_GAME}{OTHER_TEXTS}"));

    for (folder, game) in [
        (inline, "knipsen"),
        (in_a_file, "knipsen"),
        (by_path, "knipsen.toml"),
    ] {
        for lang in ["en", "de"] {
            let shown = folder.json(&format!("show {game} --lang {lang}"));
            let text = &shown["texts"][0];
            assert_eq!(text["title"], "Odds");
            assert_eq!(text["sections"][0]["paragraphs"][0]["text"], "Throw odd.");
            assert!(text["sections"][1].is_null(), "{text}");
        }
        folder.ok(&format!("check {game} --strict"));
    }
}

#[test]
fn a_copy_keeps_the_built_in_messages_under_its_own() {
    let additions = "[text.de]\ntitle = 'Schnipsen'\n[text.rm]\ntitle = 'Far siglir'\n";
    let folder = with_knipsen(&format!("{}{additions}", changed_copy()));
    folder.ok("export locales/fr/games/knipsen.ftl");

    let shown = folder.quietly("show knipsen --lang de");
    assert_has(&shown, "Schnipsen");
    assert_has(&shown, OURS_IN_GERMAN);
}

#[test]
fn a_copy_that_tells_its_own_goal_is_the_users_game() {
    let folder = with_knipsen(&format!("{}{OTHER_TEXTS}", changed_copy()));
    assert!(!folder.ok("show knipsen").contains(OURS));
}

#[test]
fn a_file_may_declare_whether_it_takes_the_built_in_messages() {
    let folder = with_knipsen(&format!("built_in_texts = true\n{OTHER_GAME}{OTHER_TEXTS}"));
    let shown = folder.ok("show knipsen");
    assert_has(&shown, "Throw odd.");
    assert_has(&shown, OURS);

    let folder = with_knipsen(&format!("built_in_texts = false\n{}", changed_copy()));
    assert!(!folder.ok("show knipsen").contains(OURS));
}

#[test]
fn a_guess_about_a_file_without_texts_is_said() {
    let run = with_knipsen(OTHER_GAME).run("show knipsen");
    assert_has(&run.stdout, OURS);
    assert_has(&run.stderr, "warning[borrowed-text]");
    assert_has(&run.stderr, "built_in_texts");
}

#[test]
fn a_built_in_game_does_not_start_from_a_users_game_with_the_id_of_its_base() {
    let folder = with_knipsen(&format!("{OTHER_GAME}{OTHER_TEXTS}"));
    folder.write("locales/en/games/knipsen.ftl", "turn = Throw once.\n");
    let untouched = Folder::empty().json("show knipsen-mit-schikane");
    assert_eq!(folder.json("show knipsen-mit-schikane"), untouched);
}

#[test]
fn a_game_that_is_like_its_own_id_starts_from_the_built_in_one() {
    let folder = with_knipsen("format = 1\nlike = 'knipsen'\n[text.en]\ntitle = 'Our Flicks'\n");
    let shown = folder.quietly("show knipsen");
    assert_has(&shown, "Our Flicks");
    assert_has(&shown, OURS);
}

#[test]
fn a_game_inherits_the_messages_in_the_file_of_its_base() {
    let folder = Folder::project();
    folder.write("data/games/odds.toml", format!("{OTHER_GAME}{OTHER_TEXTS}"));
    folder.write("data/games/heir.toml", "format = 1\nlike = 'odds'\n");
    assert_has(&folder.quietly("show heir"), "Throw odd.");
}

#[test]
fn a_translation_that_a_release_has_outgrown_gets_warnings_and_still_passes() {
    let folder = Folder::project();
    let english = read_checkout("locales/en/games/knipsen.ftl");
    let mut lines: Vec<&str> = english.lines().collect();
    lines.retain(|line| !line.contains(".goal"));
    let outgrown = lines.join("\n").replace("{ $rounds }", "ten");
    folder.write("locales/rm/games/knipsen.ftl", outgrown);

    let run = folder.run("check knipsen");
    assert_eq!(run.status, 0, "{}", run.stderr);
    assert_has(&run.stderr, "lacks `variant-ziel.goal`");
    assert_has(&run.stderr, "warning[different-placeable]");
}
