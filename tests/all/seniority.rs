//! Tests that a name which found a game or a board in a project of release 1 finds it still.

use std::collections::BTreeMap;

use serde_json::json;

use crate::common::{Folder, assert_has, checkout, files_under, items, read_checkout};

const GAME: &str = "format = 1
players = { min = 2, max = 4 }
params.rounds = { default = 3, min = 1, max = 9 }
rules.code = 'wins(roll(0) % 2)'
";

const BOARD: &str = "format = 1\npoints = 'a1 b1 c1'\nlines = ['a1 b1 c1']\n";

fn titled(title: &str) -> String {
    format!("{GAME}[text.en]\ntitle = '{title}'\n")
}

fn project(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::project();
    for (path, text) in files {
        folder.write(path, text);
    }
    folder
}

/// Returns the id of the game that a name finds.
fn found(folder: &Folder, name: &str) -> String {
    let run = folder.run_args(&["show", "--json", name]);
    assert_eq!(run.status, 0, "{name}: {}", run.stderr);
    let shown: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    shown["id"].as_str().unwrap().to_owned()
}

/// Returns the name of the first file that a command writes, without its folder.
fn first_file(folder: &Folder, line: &str) -> String {
    let report = folder.json(line);
    let path = report["files"][0]["path"].as_str().unwrap();
    path.rsplit(['/', '\\']).next().unwrap().to_owned()
}

/// Returns the ids of the built-in `games` or `boards` that release 1 did not have.
fn newcomers(kind: &str) -> Vec<String> {
    let released = read_checkout("src/files/release-1.tsv");
    let mut names = files_under(&checkout(&format!("data/{kind}")));
    names.retain(|name| !released.contains(&format!("data/{kind}/{name}")));
    let ids = names.iter().map(|name| name.trim_end_matches(".toml"));
    ids.map(str::to_owned).collect()
}

/// Returns a name as a search compares it.
fn key(name: &str) -> String {
    let mut key = deunicode::deunicode(name).to_lowercase();
    key.retain(|c| c.is_ascii_alphanumeric());
    key.replace("ae", "a").replace("oe", "o").replace("ue", "u")
}

#[test]
fn no_two_games_share_a_name_and_each_has_those_of_release_1() {
    let listed = Folder::empty().json("list");
    let mut owners = BTreeMap::new();
    for game in items(&listed) {
        let id = game["id"].as_str().unwrap();
        let titles = game["titles"].as_object().unwrap().values();
        for name in titles.chain(items(&game["aliases"])).chain([&game["id"]]) {
            let earlier = owners.insert(key(name.as_str().unwrap()), id);
            assert_eq!(earlier.unwrap_or(id), id, "two games are called {name}");
        }
    }

    let released = read_checkout("src/files/release-1.tsv");
    for row in released
        .lines()
        .filter_map(|it| it.strip_prefix("data/games/"))
    {
        let (id, names) = row.split_once(".toml\t").unwrap();
        for name in names.split('\t') {
            assert_eq!(owners.get(&key(name)), Some(&id), "{name}");
        }
    }
}

#[test]
fn a_users_title_or_alias_goes_before_a_later_title_or_alias() {
    let by_alias = format!("aliases = ['Ramino']\n{GAME}");
    let folder = project(&[
        ("data/games/ours.toml", &titled("Rummy")),
        ("data/games/theirs.toml", &by_alias),
        ("data/games/third.toml", GAME),
        ("locales/de/games/third.ftl", "title = Jokern\n"),
        ("data/games/heir.toml", "format = 1\nlike = 'Rummy'\n"),
    ]);
    folder.ok("export locales/en/games/romme.ftl data/games/romme.toml");

    assert_eq!(found(&folder, "Rummy"), "ours");
    assert_eq!(found(&folder, "ramino"), "theirs");
    assert_eq!(found(&folder, "Jokern"), "third");
    assert_eq!(found(&folder, "Rami"), "romme");
    assert_eq!(folder.json("show heir")["params"][0]["value"], 3);
}

#[test]
fn a_title_that_a_user_gave_a_built_in_game_goes_before_a_later_one() {
    let folder = project(&[("locales/rm/games/macao.ftl", "title = Ramino\n")]);
    assert_eq!(found(&folder, "Ramino"), "macao");
}

#[test]
fn a_users_title_goes_before_a_later_id_but_not_before_one_of_release_1() {
    let folder = project(&[
        ("data/games/ours.toml", &titled("Scopa")),
        ("data/games/theirs.toml", &titled("Macao")),
        ("data/games/heir.toml", "format = 1\nlike = 'scopa'\n"),
        ("spielheft.toml", "format = 1\nhouse_rules.scopa.rounds = 5"),
    ]);
    assert_eq!(found(&folder, "scopa"), "ours");
    assert_eq!(found(&folder, "Macao"), "macao");
    assert_eq!(folder.json("show ours")["params"][0]["value"], 5);
    assert_eq!(folder.json("show heir")["family"], "dice");

    let listed = folder.json("list --search scopa");
    let ids: Vec<_> = items(&listed).iter().map(|game| &game["id"]).collect();
    assert_eq!(ids, ["heir", "ours"]);
}

#[test]
fn a_later_id_is_taken_by_a_title_or_an_alias_wherever_the_user_writes_it() {
    let aliased = format!("aliases = ['Scopa']\n{GAME}");
    let by_title = "format = 1\nlike = 'Speculation'\ntext.en.title = 'Scopa'";
    for (path, text, id) in [
        ("locales/rm/games/macao.ftl", "title = Scopa\n", "macao"),
        ("data/games/ours.toml", aliased.as_str(), "ours"),
        ("data/games/ours.toml", by_title, "ours"),
    ] {
        let folder = project(&[(path, text)]);
        assert_eq!(found(&folder, "scopa"), id);
        assert_eq!(found(&folder, "belote"), "belote");
    }
}

#[test]
fn a_users_id_goes_before_a_later_one_that_is_spelt_alike() {
    let folder = project(&[("data/games/be-lote.toml", GAME)]);
    assert_eq!(found(&folder, "belote"), "be-lote");
}

#[test]
fn a_game_takes_nothing_from_the_newcomer_that_it_is_like() {
    let heir = "format = 1\nlike = 'block'\ntext.en.title = 'Block'\n";
    let folder = project(&[("data/games/ours.toml", heir)]);
    assert_eq!(found(&folder, "block"), "block");
    assert_eq!(folder.json("show ours")["family"], "pad");
}

#[test]
fn two_games_of_the_user_cannot_share_a_name() {
    let game = titled("Rummy");
    let folder = project(&[("data/games/a.toml", &game), ("data/games/b.toml", &game)]);
    assert_has(&folder.refused("show Rummy"), "use an id: a, b");
}

#[test]
fn a_game_that_is_given_by_its_path_keeps_a_title_that_is_now_built_in() {
    let folder = Folder::empty();
    folder.write("ours.toml", titled("Scopa"));
    let shown = folder.json("show ours.toml --set Scopa.rounds=7");
    assert_eq!(shown["params"][0]["value"], 7);
}

#[test]
fn a_users_game_with_a_later_id_has_only_its_own_words_and_so_has_its_heir() {
    for id in newcomers("games") {
        let heir = format!("format = 1\nlike = '{id}'\n");
        let folder = project(&[
            (&format!("data/games/{id}.toml"), GAME),
            ("data/games/heir.toml", &heir),
        ]);
        let text = folder.json(&format!("show {id} --lang de"))["texts"][0].take();
        assert_eq!(text["title"], id);
        assert_eq!(text["sections"], json!([]), "{id}");

        let messages = "title = Ours\ngoal = Throw odd.\n";
        folder.write(&format!("locales/fr/games/{id}.ftl"), messages);
        let text = folder.json("show heir --lang de")["texts"][0].take();
        assert_eq!(text["title"], "Ours", "{id}");
        assert_eq!(items(&text["sections"]).len(), 1, "{id}");
        assert_eq!(text["reminder"], json!([]), "{id}");
    }
}

#[test]
fn a_changed_copy_of_a_newcomer_keeps_the_built_in_words() {
    let copy = read_checkout("data/games/block.toml").replace("max = 12", "max = 9");
    let folder = project(&[("data/games/block.toml", &copy)]);
    assert_has(&folder.quietly("show block --lang de"), "Punkteliste");
}

#[test]
fn new_takes_every_later_id_with_a_note_and_none_of_its_words() {
    for id in newcomers("games") {
        let folder = Folder::empty();
        let run = folder.run(&format!("new {id} --sheet-only --lang en"));
        assert_eq!(run.status, 0, "{}", run.stderr);
        assert_has(&run.stderr, &format!("the place of the built-in `{id}`"));

        let text = folder.json(&format!("show {id} --lang de"))["texts"][0].take();
        assert_eq!(text["lang"], "en", "{id}");
    }
}

#[test]
fn new_says_which_game_has_been_called_so_far_by_the_id() {
    let folder = Folder::empty();
    let run = folder.run("new rummy");
    assert_has(&run.stderr, "`rummy` now finds your game, and not `romme`");
    assert_eq!(found(&folder, "Rummy"), "rummy");
    assert_eq!(found(&folder, "romme"), "romme");
}

#[test]
fn a_users_board_goes_before_a_later_game_by_its_id_and_by_its_title() {
    let folder = project(&[
        ("data/boards/scopa.toml", BOARD),
        ("data/boards/line.toml", BOARD),
        ("locales/de/own.ftl", "board-title-line = Belote\n"),
    ]);
    for flag in ["", "--bare"] {
        assert_eq!(
            first_file(&folder, &format!("board scopa {flag}")),
            "scopa.svg"
        );
        assert_eq!(
            first_file(&folder, &format!("board belote {flag}")),
            "line.svg"
        );
    }
    assert_eq!(found(&folder, "scopa"), "scopa");
}

#[test]
fn a_users_game_goes_before_a_later_board() {
    let game = format!("board = 'leiter'\n{}", titled("Halma Rim"));
    let folder = project(&[("data/games/ours.toml", &game)]);
    assert_eq!(first_file(&folder, "board halma-rim --bare"), "leiter.svg");
}

#[test]
fn built_in_games_keep_their_boards_where_the_user_has_others_with_those_ids() {
    let later_boards = newcomers("boards");
    let folder = Folder::project();
    for id in &later_boards {
        folder.write(&format!("data/boards/{id}.toml"), BOARD);
    }

    let listed = Folder::empty().json("list --family board");
    let mut games = items(&listed).to_vec();
    games.retain(|game| later_boards.iter().any(|id| game["board"] == *id));
    assert!(!games.is_empty());
    for game in games {
        let line = format!("replay {}", game["id"].as_str().unwrap());
        assert_eq!(folder.ok(&line), Folder::empty().ok(&line));
    }
    let resized = "replay kaesekaestchen --set size=3";
    assert_eq!(folder.ok(resized), Folder::empty().ok(resized));

    for id in &later_boards {
        let game = format!("board = '{id}'\n{GAME}");
        let game = game.replace(
            "wins(roll(0) % 2)",
            "assert len(board.points) == 3; wins(0)",
        );
        folder.write("data/games/ours.toml", game);
        folder.ok("check ours");

        let as_named = folder.ok(&format!("board {id} -o -"));
        assert_eq!(as_named, folder.ok("board ours --bare -o -"), "{id}");
    }
}

#[test]
fn a_changed_copy_of_a_later_board_is_the_one_that_built_in_games_play_on() {
    let path = "data/boards/halma-rim.toml";
    let copy = format!("unknown = 1\n{}", read_checkout(path));
    let run = project(&[(path, &copy)]).run("show verfolgungsjagd");
    assert_has(&run.stderr, "unknown");
}

#[test]
fn a_users_variant_keeps_its_file_name_in_a_build() {
    let jass = "format = 1
players = { min = 2, max = 4 }
sheet.rows = [{ id = 'points' }]
variants.plain = {}
variants.schieber.sheet.rows = [{ id = 'points', repeat = 3 }]
[text.en]
title = 'My Jass'
variant-plain = { title = 'Plain' }
variant-schieber = { title = 'Long', text = 'Three deals.' }
";
    let folder = project(&[("data/games/jass.toml", jass)]);
    let run = folder.run("build jass jass-schieber --lang en --format svg");
    assert_eq!(run.status, 0, "{}", run.stderr);
    assert_has(&run.stderr, "jass-schieber is left out");
    assert!(!run.stderr.contains("a variant is left out"));
}

#[test]
fn a_changed_copy_of_a_later_board_leaves_its_id_to_the_game() {
    let path = "data/boards/solitaer.toml";
    let copy = format!("# Ours.\n{}", read_checkout(path));
    let folder = project(&[(path, &copy)]);
    assert_has(&folder.ok("board solitaer"), "solitaer-pieces.svg");
    assert!(!folder.ok("board solitaer --bare").contains("pieces"));
}

#[test]
fn a_broken_game_does_not_give_way_to_a_board_in_silence() {
    let folder = project(&[("data/games/belagerung.toml", "format = [")]);
    for name in ["belagerung", "Siege"] {
        assert_has(&folder.refused(&format!("board {name}")), "bad-toml");
        folder.ok(&format!("board {name} --bare"));
    }
    let other = folder.run_args(&["board", "Morris board"]);
    assert_has(&other.stderr, "belagerung is left out");
    assert_has(&folder.refused("show Siege"), "belagerung is broken");
}
