//! `odds`, on games small enough to work out on paper.

use serde_json::{Value, json};

use crate::common::{Folder, assert_has, small_game};

#[track_caller]
fn assert_near(got: &Value, wanted: f64) {
    assert!(
        got.as_f64().is_some_and(|got| (got - wanted).abs() < 1e-9),
        "{got} is not {wanted}"
    );
}

#[test]
fn the_json_has_fractions_and_a_distribution() {
    let odds = Folder::empty().json("odds spekulieren --players 1 --policy best-score");
    let score = &odds["score"][0];
    assert_eq!(
        (&score["mean_exact"], &score["min"], &score["max"]),
        (&json!("55657/648"), &json!(21), &json!(126))
    );
    assert_eq!(score["distribution"][0][0], 21);
    assert_near(&score["distribution"][0][1], 6f64.powi(-6));
    for (key, value) in [
        ("win_share", json!([1.0])),
        ("draw_share", json!(0.0)),
        ("unfinished", json!(0.0)),
    ] {
        assert_eq!(odds[key], value);
    }
    assert_eq!(
        (&odds["throws"]["mean"], &odds["turns"]["mean"]),
        (&json!(6.0), &json!(6.0))
    );
    assert!(
        odds["states"].as_u64().is_some() && odds["seconds"].is_f64() && odds["variant"].is_null()
    );
}

#[test]
fn scores_are_in_points_and_else_the_purse() {
    let thirds = small_game(
        "[sheet]\nkind = 'tally'\ndenominator = 3",
        "score(0, roll(0))",
    )
    .json("odds g.toml");
    assert_eq!(
        (
            &thirds["score"][0]["mean_exact"],
            &thirds["score"][0]["max"]
        ),
        (&json!("7/6"), &json!(2))
    );
    let purse =
        small_game("[counters]\neach = 10", "pay(0, 1, roll(0))").json("odds g.toml --players 2");
    assert_eq!(
        [&purse["score"][0]["mean"], &purse["score"][1]["mean"]],
        [6.5, 13.5]
    );
}

#[test]
fn ties_split_the_win_whether_or_not_the_rules_read_scores() {
    for ending in ["highest_wins()", "highest_wins(key=lambda p: scores[p])"] {
        let folder = small_game(
            "",
            &format!("for p in players:\n    score(p, roll(p) + p)\n{ending}"),
        );
        // Of 36 throws the first seat wins 10 and ties 5.
        assert_near(
            &folder.json("odds g.toml --players 2")["win_share"][0],
            12.5 / 36.0,
        );
        let three = folder.json("odds g.toml --players 3");
        assert_near(&three["win_share"][0], 11.0 / 81.0);
    }
}

#[test]
fn cycles_are_solved() {
    let first_six = small_game(
        "",
        "for p in turns():\n    if roll(p) == 6:\n        wins(p)",
    );
    let odds = first_six.json("odds g.toml --players 2");
    assert_near(&odds["win_share"][0], 6.0 / 11.0);
    assert_near(&odds["throws"]["mean"], 6.0);
    assert_near(&odds["throws"]["distribution"][1][1], 5.0 / 36.0);
    assert!(odds["throws"]["mean_exact"].is_null() && odds["throws"]["max"].is_null());
    assert_eq!(odds["throws"]["min"], 1);
    // Three sevens and one more number cross off ten fields.
    assert_eq!(
        Folder::empty().json("odds teure-sieben --players 1")["throws"]["distribution"][0][0],
        4
    );
}

#[test]
fn a_long_random_walk_is_right_to_nine_places() {
    let walk =
        "at = 70\nwhile 0 < at < 200:\n    at += 1 if roll(0) > 3 else -1\nwins(0 if at else 1)";
    let odds = small_game("", walk).json("odds g.toml --players 2");
    assert_near(&odds["win_share"][0], 0.35);
    assert!(
        (odds["throws"]["mean"].as_f64().unwrap() - 70.0 * 130.0).abs() < 1e-8,
        "{}",
        odds["throws"]["mean"]
    );
    assert!(odds["error"].as_f64().unwrap() < 1e-9);
}

#[test]
fn a_cycle_that_is_hardly_ever_left_is_no_trouble() {
    let odds = small_game(
        "",
        "while not attempt(0, 'hit', 1, 1000000000):\n    turn(0)\nwins(0)",
    )
    .json("odds g.toml");
    assert_eq!(
        (&odds["turns"]["mean"], &odds["assumed_rates"]),
        (&json!(999_999_999.0), &json!(true))
    );
}

#[test]
fn a_score_without_bound_has_a_mean_and_no_maximum() {
    let as_gain = "while roll(0) == 6:\n    score(0, 1)";
    let as_state = "sixes = 0\nwhile roll(0) == 6:\n    sixes += 1\nscore(0, sixes)";
    let until_overflow = "stake = 1\nwhile roll(0) == 6:\n    stake *= 2\n    score(0, stake > 0)";
    for code in [as_gain, as_state, until_overflow] {
        let odds = small_game("", code).json("odds g.toml");
        assert_near(&odds["score"][0]["mean"], 0.2);
        assert_near(&odds["score"][0]["distribution"][2][1], 5.0 / 216.0);
        assert!(
            odds["score"][0]["max"].is_null() && odds["cut"].as_f64().unwrap() < 1e-9,
            "{code}"
        );
    }
}

#[test]
fn a_rare_extreme_is_not_cut_off() {
    let odds = small_game(
        "",
        "total = 0\nfor _ in range(40):\n    total += roll(0)\nscore(0, total)",
    )
    .json("odds g.toml");
    assert_eq!(
        (&odds["score"][0]["max"], &odds["score"][0]["mean_exact"]),
        (&json!(240), &json!("140"))
    );
}

#[test]
fn endless_play_is_reported() {
    let odds = small_game(
        "",
        "if roll(0) == 1:\n    while True:\n        roll(0)\nwins(0)",
    )
    .json("odds g.toml");
    assert_near(&odds["unfinished"], 1.0 / 6.0);
    assert!(odds["throws"]["mean"].is_null());
}

#[test]
fn best_win_gets_on_with_it_and_else_holds_the_draw() {
    let code = |result| {
        format!(
            "for p in turns():\n    if choose(p, 'act', ('wait', 'end')) == 'end':\n        {result}(p)"
        )
    };
    let won = small_game("", &code("wins")).json("odds g.toml --players 2 --policy best-win");
    assert_eq!(
        (&won["win_share"], &won["turns"]["mean"]),
        (&json!([1.0, 0.0]), &json!(1.0))
    );
    let drawn = small_game("", &code("loses")).json("odds g.toml --players 2 --policy best-win");
    assert_eq!(
        (&drawn["draw_share"], &drawn["unfinished"]),
        (&json!(1.0), &json!(0.0))
    );
}

#[test]
fn best_win_looks_at_the_scores() {
    // The second seat throws again unless it is ahead, or level and above 3.
    let code = "score(0, roll(0))\ndie = roll(1)\nif choose(1, 'again', (True, False)):\n    die = roll(1)\nscore(1, die)\nhighest_wins()";
    let odds = small_game("", code).json("odds g.toml --players 2 --policy best-win");
    let share = |first: i32| {
        let kept = |die: i32| f64::from((die - first).signum() + 1) / 2.0;
        let again = (1..=6).map(kept).sum::<f64>() / 6.0;
        (1..=6).map(|die| kept(die).max(again)).sum::<f64>() / 6.0
    };
    assert_near(&odds["win_share"][1], (1..=6).map(share).sum::<f64>() / 6.0);
}

#[test]
fn alone_in_a_race_best_score_takes_the_fewest_throws() {
    let code = "while scores[0] < 3:\n    aim = choose(0, 'number', (1, 3))\n    score(0, aim if roll(0) <= 4 - aim else 0)\nwins(0)";
    // Three steps at one in two take as long as one at one in six; from 1 or 2, small steps are quicker.
    assert_near(
        &small_game("", code).json("odds g.toml --policy best-score")["throws"]["mean"],
        6.0,
    );
}

#[test]
fn a_score_that_can_grow_for_ever_has_no_best_play() {
    let folder = small_game(
        "",
        "while choose(0, 'again', (True, False)):\n    score(0, roll(0))\nhighest_wins()",
    );
    assert_has(
        &folder.refused("odds g.toml --policy best-score"),
        "no-best-play",
    );
}

#[test]
fn the_strategy_is_a_short_table() {
    let folder = Folder::empty();
    let macao = &folder.json("odds macao --players 1 --strategy")["strategy"][0];
    assert_eq!(macao["variables"], json!(["total"]));
    let rows =
        json!([{ "when": ["3 … 7"], "take": ["true"] }, { "when": ["8 … 12"], "take": ["false"] }]);
    assert_eq!(macao["rows"], rows);
    let spekulieren = &folder.json("odds spekulieren --players 1 --strategy")["strategy"][0];
    assert_eq!(spekulieren["across"], json!(["1", "2", "3", "4", "5", "6"]));
    let first_throw = json!({ "when": ["1 2 3 4 5 6"], "take": ["1", "2", "3", "4", "5", "6"] });
    assert_eq!(
        spekulieren["rows"].as_array().unwrap().last(),
        Some(&first_throw)
    );
    assert_has(
        &folder.refused("odds macao --strategy --policy random"),
        "no seat plays best",
    );
}

#[test]
fn the_terminal_shows_a_histogram() {
    let words = small_game("", "score(0, sum(roll(0, 2)))").ok("odds g.toml");
    assert_has(&words, &format!(" 7    16.67% {}\n", "█".repeat(44)));
    assert_has(&words, &format!("10     8.33% {}\n", "█".repeat(22)));
}

#[test]
fn a_page_is_written() {
    let folder = Folder::empty();
    let odds = folder.json("odds spekulieren --players 1 --strategy -o page.pdf");
    assert_eq!(odds["files"][0]["path"], "page.pdf");
    assert!(
        std::fs::read(folder.path("page.pdf"))
            .unwrap()
            .starts_with(b"%PDF")
    );
    folder.ok("odds kuhschwanz --players 1 -o page.svg --style ink --paper letter");
    roxmltree::Document::parse(&folder.read("page.svg")).unwrap();
    assert_has(
        &folder.refused("odds macao -o page.html"),
        "cannot be written as html",
    );
}

#[test]
fn the_result_does_not_depend_on_threads() {
    let run = |threads| {
        let mut odds =
            Folder::empty().json(&format!("odds kuhschwanz --players 2 --threads {threads}"));
        odds["seconds"].take();
        odds
    };
    assert_eq!(run(1), run(3));
}

#[test]
fn too_many_states_are_refused_with_the_command_to_use() {
    let error = Folder::empty().refused("odds teure-sieben --players 4 --max-states 5000");
    assert_has(&error, "more than 5000 states");
    assert_has(&error, "`spielheft sim teure-sieben --players 4`");
    let huge_choice = small_game("", "score(0, choose(0, 'number', range(10 ** 15)) * 0)");
    assert_has(&huge_choice.refused("odds g.toml"), "too-many-states");
}

#[test]
fn shares_that_are_out_of_reach_are_null_and_the_rest_is_given() {
    let odds = small_game(
        "",
        "for p in players:\n    score(p, roll(p) * 10 ** 9)\nhighest_wins()",
    )
    .json("odds g.toml --players 4");
    assert!(odds["win_share"].is_null());
    assert_eq!(odds["score"][3]["mean"], 3.5e9);
}

#[test]
fn solver_policies_have_limits() {
    let folder = Folder::empty();
    assert_has(
        &folder.refused("odds meier --policy best-score"),
        "has secrets",
    );
    assert_has(
        &folder.refused("sim spekulieren --players 3 --policy best-win"),
        "needs two sides",
    );
    assert_has(&folder.refused("odds dame"), "no-exact-odds");
}
