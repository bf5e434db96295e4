//! A game that is `like` a built-in one may replace only its sheet, or only its rules, with those
//! of release 1.

use crate::common::{Folder, assert_has, read_checkout};

/// Returns a project with a game `own`, which is like `base` but for some `keys`.
fn own_game(base: &str, keys: &str) -> Folder {
    let folder = Folder::project();
    write_game(&folder, "own", base, keys);
    folder
}

fn write_game(folder: &Folder, id: &str, base: &str, keys: &str) {
    let titles = ["de", "fr", "it"].map(|lang| format!("[text.{lang}]\ntitle = '{id}'\n"));
    let game = format!("format = 1\nlike = '{base}'\n{keys}\n{}", titles.concat());
    folder.write(&format!("data/games/{id}.toml"), game);
}

#[test]
fn the_released_sheet_and_the_released_rules_each_go_with_the_other_of_today() {
    let released: toml::Table = read_checkout("tests/released-sheets.toml").parse().unwrap();
    let folder = Folder::project();
    let mut ids = Vec::new();
    for (base, parts) in &released {
        for (key, part) in parts.as_table().unwrap() {
            let id = format!("{key}-of-{base}");
            write_game(&folder, &id, base, &format!("{key} = {part}"));
            ids.push(id);
        }
    }
    let report = folder.ok(&format!("check --strict {}", ids.join(" ")));
    assert_has(&report, "Errors: 0. Warnings: 0.");
}

#[test]
fn a_note_without_its_row_still_pays() {
    let keys = "[rules]\ncode = '''note(0, pay(0, POT, 2), at=paid)\nwins(0)'''\n\
                [[examples]]\nprint = false\nplayers = 2\nplay = []\n\
                expect = { purse = [33, 35, 2] }";
    let report = own_game("coyotenjagd", keys).run("check own").stdout;
    assert_has(&report, "Errors: 0.");
}

#[test]
fn a_row_that_is_not_listed_must_exist() {
    let folder = own_game("coyotenjagd", "[rules]\ncode = 'note(0, 1, at=payed)'");
    assert_has(&folder.refused("sim own"), "no row `payed`");
}
