//! Tests swapping a game of a programme, and the rosters that are typed or have doubtful commas.

use serde_json::{Value, json};

use crate::common::{Folder, assert_has, each, items};

const CLUB: &str = "night --players 16 --table-size 4 --minutes 60 --age 8 --dry-run";

#[test]
fn a_swap_changes_one_round_and_keeps_to_the_time() {
    let folder = Folder::empty();
    let drawn = folder.json(&format!("{CLUB} --alternatives"));
    let before = folder.json(CLUB);
    let alternatives = items(&drawn["rounds"][1]["alternatives"]);
    assert!(alternatives.len() > 3);

    for other in &alternatives[..3] {
        let game = other["game"].as_str().unwrap();
        let after = folder.json(&format!("{CLUB} --swap 2={game}"));
        let swapped = &after["rounds"][1];
        assert_eq!(swapped["game"], game);
        assert_eq!(swapped["minutes"], other["minutes"]);
        assert_eq!(swapped["instead_of"]["game"], before["rounds"][1]["game"]);
        assert_eq!(after["rounds"][0], before["rounds"][0]);
        assert_eq!(items(&after["rounds"])[2..], items(&before["rounds"])[2..]);
        assert!(after["minutes"].as_u64().unwrap() <= 60);
    }
}

#[test]
fn a_swap_needs_a_round_and_a_game() {
    let folder = Folder::empty();
    assert_has(&folder.refused("night --swap 0=macao"), "ROUND=GAME");
    assert_has(&folder.refused("night --swap 1=macoa"), "unknown-game");
    let run = folder.run("night macao --swap 2=spekulieren --dry-run");
    assert_has(&run.stderr, "names round 2, but the evening has 1 round");
}

#[test]
fn an_evening_is_not_saved_as_the_settings() {
    let refusal = Folder::empty().refused("night macao --dry-run --save spielheft.toml");
    assert_has(&refusal, "a project's settings");
}

fn names_in(text: &str, flags: &[&str]) -> Value {
    let arguments = [&["roster", "--json", "--roster-text", text], flags].concat();
    let run = Folder::empty().run_args(&arguments);
    let roster: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
    each(&roster["people"], "/name")
}

#[test]
fn a_typed_roster_is_read_as_its_commas_are_meant() {
    let in_names = ["--commas", "in-names"];
    let between = ["--commas", "between-people"];
    assert_eq!(names_in("Anna, Beat,", &[]), json!(["Anna", "Beat"]));
    assert_eq!(names_in("Anna; Beat", &[]), json!(["Anna", "Beat"]));
    assert_eq!(
        names_in("\"Meier, Anna\",Pia", &[]),
        json!(["Meier, Anna", "Pia"])
    );
    assert_eq!(
        names_in("Meier, Anna\nFavre, Léo", &in_names),
        json!(["Meier, Anna", "Favre, Léo"])
    );
    assert_eq!(
        names_in("Anna, Beat\nPia", &between),
        json!(["Anna", "Beat", "Pia"])
    );
}

#[test]
fn the_outline_has_the_columns_of_a_roster_that_cannot_be_read_unaided() {
    let folder = Folder::empty();
    folder.write("club.csv", "Meier;;Anna\nFavre;;Léo\n");
    folder.refused("roster club.csv");

    let outline = folder.json("roster club.csv --outline");
    assert_eq!(each(&outline["columns"], "/number"), json!([1, 3]));
    assert_eq!(
        each(&outline["columns"], "/example"),
        json!(["Meier", "Anna"])
    );
}
