//! Tests `--policy search`, and how `check --deep` judges a board game with it.

use serde_json::{Value, json};
use spielheft::Policy;

use crate::common::{Folder, assert_has, items, small_game};

/// Returns a folder with the game `g.toml`, whose keys must say how many play.
fn game(keys: &str, code: &str) -> Folder {
    let folder = Folder::empty();
    folder.write(
        "g.toml",
        format!("format = 1\n{keys}\n[rules]\ncode = '''\n{code}\n'''\n"),
    );
    folder
}

/// Returns the report of some games of rules in which a seat searches.
fn sim(keys: &str, code: &str, flags: &str) -> Value {
    small_game(keys, code).json(&format!("sim g.toml --runs 10 {flags}"))
}

#[test]
fn a_search_gives_the_same_games_on_any_threads_and_in_a_replay() {
    let folder = Folder::empty();
    let table = "kalaha --policy search:20,sensible --seed 5";
    let report = folder.json(&format!("sim {table} --runs 4 --threads 1"));
    let on_three = folder.json(&format!("sim {table} --runs 4 --threads 3"));
    assert_eq!(report["policy"], "search:20,sensible");
    assert_eq!(report["score"], on_three["score"]);

    let mut total = 0.0;
    for run in 0..4 {
        let replay = folder.json(&format!("replay {table} --run {run}"));
        total += replay["position"]["scores"][0].as_f64().unwrap();
    }
    assert_eq!(report["score"][0]["mean"], total / 4.0);
}

#[test]
fn a_search_plays_few_games_unless_told_and_says_how_far_to_trust_them() {
    let folder = Folder::project();
    let report = folder.json("sim nimm --policy search");
    assert_eq!(report["policy"], "search:1000");
    assert_eq!(report["runs"], 20);

    let words = folder.ok("sim nimm --policy search:7 --runs 25 --lang en");
    assert_has(&words, "tree search (playouts a decision: 7)");
    assert_has(&words, "standard error of up to 10 percentage points");

    let defaults = "format = 1\n[defaults]\npolicy = \"search:9,random\"\n";
    folder.write("spielheft.toml", defaults);
    assert_eq!(folder.json("sim nimm")["policy"], "search:9,random");
}

#[test]
fn a_search_cannot_foresee_the_dice() {
    let code = "guess = choose(0, \"guess\", range(1, 7))\nscore(0, int(roll(0) == guess))";
    let report = small_game("", code).json("sim g.toml --policy search:6 --runs 3000");
    let mean = report["score"][0]["mean"].as_f64().unwrap();
    assert!((mean - 1.0 / 6.0).abs() < 0.03, "{mean}");
}

#[test]
fn a_search_knows_whether_points_are_good() {
    let picks = "for p in players:\n    score(p, choose(p, \"n\", range(1, 6)))";
    for (end, expected) in [
        ("", 5.0),
        ("highest_wins()", 5.0),
        ("lowest_wins()", 1.0),
        ("highest_loses()", 1.0),
        ("lowest_loses()", 5.0),
    ] {
        for players in [1, 3] {
            let flags = format!("--players {players} --policy search");
            let report = sim("", &format!("{picks}\n{end}"), &flags);
            assert_eq!(report["score"][0]["mean"], expected, "{end} for {players}");
        }
    }
}

#[test]
fn alone_in_a_race_a_search_hurries() {
    let code = "left = 12\nfor p in turns():\n    left -= choose(p, \"n\", (1, 2, 3))\n    \
                if left <= 0:\n        wins(p)";
    assert_eq!(sim("", code, "--policy search")["turns"]["mean"], 4.0);
}

#[test]
fn a_search_avoids_losing_and_plays_for_its_team() {
    let loser = "loses(choose(1, \"who\", players))";
    let report = sim("", loser, "--players 4 --policy search:50");
    assert_eq!(report["lose_share"][1], 0.0);

    let teams = "players = { min = 4, max = 4 }\nteams = { count = 2 }";
    let folder = game(teams, "wins(choose(3, \"team\", teams))");
    let report = folder.json("sim g.toml --policy random,search:50");
    assert_eq!(report["win_share"], json!([0.0, 1.0]));
}

#[test]
fn a_search_plays_for_a_draw_by_the_referee() {
    // Seat 0 loses in the tenth turn, unless it has let the game go quiet by then.
    let code = "count = 0\nfor p in turns():\n    count += 1\n    if count == 10:\n        \
                wins(1)\n    if p == 0 and choose(p, \"push\", (True, False)):\n        progress()";
    let report = sim(
        "end = { quiet_turns = 8 }",
        code,
        "--players 2 --policy search",
    );
    assert_eq!(report["draw_share"], 1.0);
}

#[test]
fn a_search_copes_with_more_options_than_it_can_try() {
    let code = "score(0, choose(0, \"n\", range(1000000)))";
    let report = sim("", code, "--policy search:200");
    assert!(report["score"][0]["min"].as_f64().unwrap() > 800_000.0);
}

#[test]
fn a_fault_that_only_the_search_meets_is_told() {
    let code = "score(0, 1 // (choose(0, \"n\", range(5), prefer=lambda n: n) * roll(0)))";
    let folder = small_game("", code);
    for command in ["sim", "replay"] {
        let error = folder
            .run(&format!("{command} g.toml --policy search"))
            .stderr;
        assert_has(&error, "the search met this");
    }
}

#[test]
fn a_search_is_refused_where_it_makes_no_sense() {
    let folder = small_game("", "for p in turns():\n    choose(p, \"n\", (1, 2))");
    for (line, expected) in [
        ("sim meier --policy search", "would see through them"),
        ("sim g.toml --policy search", "is not over after"),
        (
            "odds nimm --policy search",
            "--policy search:1000` estimates",
        ),
        ("sim nimm --policy search:0", "from 1 to 10000000"),
        ("sim nimm --policy search:many", "from 1 to 10000000"),
        ("sim nimm --policy random:3", "or search:N"),
    ] {
        assert_has(&folder.refused(line), expected);
    }

    let code = "score(0, choose(0, \"n\", (1, 2)))";
    for (keys, expected) in [
        (
            "[[claims]]\npolicy = \"search:5\"\nmean_score = 2",
            "it has no exact odds",
        ),
        (
            "[tip.figures.best]\nmean = \"score\"\npolicy = \"search\"",
            "how well `search` happens to play",
        ),
    ] {
        assert_has(&small_game(keys, code).run("check g.toml").stderr, expected);
    }
}

#[test]
fn a_policy_is_serialised_as_the_flag_takes_it() {
    for (policy, word) in [
        (Policy::BestWin, "best-win"),
        (Policy::Search { playouts: 50 }, "search:50"),
    ] {
        assert_eq!(json!(policy), word);
        assert_eq!(
            serde_json::from_value::<Policy>(json!(word)).unwrap(),
            policy
        );
    }
    assert_eq!(Policy::SEARCH.name(), "search");
}

/// Returns the findings on the balance of a board game for two, as JSON text.
fn balance(code: &str) -> String {
    let folder = game("family = \"board\"\nplayers = { min = 2, max = 2 }", code);
    let report = folder.json("check g.toml --deep");
    let is_on_balance = |it: &&Value| it["code"] == "balance" || it["code"] == "unfair-seat";
    let found = items(&report["findings"]).iter().filter(is_on_balance);
    found.map(Value::to_string).collect()
}

#[test]
fn a_deep_check_judges_a_board_game_by_search_and_not_by_its_prefer() {
    // Seat 0 can win at once, but prefers to leave it to a die.
    let code = "if choose(0, \"win\", (True, False), prefer=lambda win: not win):\n    wins(0)\n\
                wins(roll(0) % 2)";
    let found = balance(code);
    assert_has(&found, "`search:1000`, seat 0 wins 100% ± 1.0");
    assert_has(&found, "seat 1 wins 0% ± 1.0");

    // Here it is only `prefer` that gives the game away.
    let code = "if choose(0, \"resign\", (True, False), prefer=lambda resign: resign):\n    \
                wins(1)\nwins(roll(0) % 2)";
    assert_has(&balance(code), "no seat is clearly ahead");
}

#[test]
fn a_deep_check_says_when_a_game_is_too_long_to_judge() {
    let code =
        "for n in range(1500):\n    score(n % 2, choose(n % 2, \"n\", (1, 2)))\nhighest_wins()";
    assert_has(&balance(code), "too long to judge by search");
}
