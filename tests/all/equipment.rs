//! Tests what the booklet and an evening's list say that a game needs.

use crate::common::{Folder, assert_has};

/// Writes a game for two to four with this equipment, and with these messages in English.
fn write_game(folder: &Folder, id: &str, equipment: &str, messages: &str) {
    let game = format!(
        "format = 1\nplayers = {{ min = 2, max = 4 }}\nminutes = 10\nequipment = [{equipment}]\n\
         params.spare = {{ default = 2 }}\n[text.en]\ntitle = 'Own {id}'\n{messages}"
    );
    folder.write(&format!("data/games/{id}.toml"), game);
}

/// Returns the line of facts that `show` prints for a game with this equipment.
fn facts(equipment: &str, messages: &str) -> String {
    let folder = Folder::project();
    write_game(&folder, "own", equipment, messages);
    let shown = folder.ok("show own --lang en");
    shown.lines().nth(2).unwrap().replace('\u{a0}', " ")
}

#[test]
fn an_item_is_a_die_only_if_that_is_its_last_word() {
    for (item, dice) in [
        ("hoodie", "· 1 die ·"),
        ("blue-die", "· 3 dice ·"),
        ("blue_die", "· 3 dice ·"),
    ] {
        let equipment = format!("{{ item = 'die' }}, {{ item = '{item}', count = 2 }}");
        assert_has(&facts(&equipment, &format!("item-{item} = 'things'")), dice);
    }
}

#[test]
fn dice_that_each_player_has_are_not_added_up() {
    let each = "{ item = 'die', count = 3, each = true }";
    assert_has(&facts(each, ""), "· 3 dice each ·");
    assert_has(
        &facts(&format!("{each}, {{ item = 'die' }}"), ""),
        "· 1 die + 3 dice each ·",
    );

    let folder = Folder::empty();
    for game in [
        "turm-zu-babel",
        "chinesischer-turm",
        "wolkenkratzer-von-dubai",
    ] {
        let shown = folder
            .ok(&format!("show {game} --lang de"))
            .replace('\u{a0}', " ");
        assert_has(&shown, "· 5 Würfel pro Person ·");
    }
}

/// Returns what an evening at two tables of four prints, on one line.
fn evening(folder: &Folder, games: &str) -> String {
    let plan = folder.ok(&format!(
        "night {games} --players 8 --table-size 4 --dry-run"
    ));
    plan.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn an_evening_needs_a_set_of_coloured_dice_for_each_player() {
    let plan = evening(&Folder::empty(), "turm-zu-babel");
    assert_has(&plan, "5 dice of one colour (ideally knobbly) each");
    assert_has(&plan, "2 bags");
}

#[test]
fn an_evening_counts_every_thing_and_mixes_none_up() {
    let folder = Folder::project();
    write_game(&folder, "one", "{ item = 'prop' }", "item-prop = 'top hat'");
    write_game(
        &folder,
        "two",
        "{ item = 'prop', count = 3 }",
        "item-prop = '{ $count } corks'",
    );

    let plan = evening(&folder, "one two");
    assert_has(&plan, "2 × top hat");
    assert_has(&plan, "6 corks");
}

#[test]
fn a_house_rule_cannot_make_a_count_negative() {
    let folder = Folder::project();
    write_game(&folder, "own", "{ item = 'die', count = 'spare' }", "");
    for command in ["check", "show", "night"] {
        let error = folder.refused(&format!("{command} own --set spare=-1"));
        assert_has(
            &error,
            "`spare` cannot be `-1`, since it counts the item `die`",
        );
        assert_has(&error, "own.toml:4");
    }
}

#[test]
fn an_item_of_which_none_is_needed_is_not_listed() {
    let folder = Folder::project();
    write_game(&folder, "own", "{ item = 'coaster', count = 'spare' }", "");
    assert_has(&folder.ok("show own"), "coasters");
    assert!(!folder.ok("show own --set spare=0").contains("coasters"));
}
