//! Tests `odds`, on games small enough to work out on paper.

use serde_json::{Value, json};

use crate::common::{Folder, assert_has, items, small_game};

#[track_caller]
fn assert_near(got: &Value, wanted: f64) {
    assert!(
        got.as_f64().is_some_and(|got| (got - wanted).abs() < 1e-9),
        "{got} is not {wanted}"
    );
}

/// Returns the odds of a small game with these rules.
fn odds_of(code: &str, flags: &str) -> Value {
    small_game("", code).json(&format!("odds g.toml {flags}"))
}

#[test]
fn the_json_has_fractions_and_a_distribution() {
    let odds = Folder::empty().json("odds spekulieren --players 1 --policy best-score");
    let score = &odds["score"][0];
    assert_eq!(score["mean_exact"], "55657/648");
    assert_eq!(score["min"], 21);
    assert_eq!(score["max"], 126);
    assert_eq!(score["distribution"][0][0], 21);
    assert_near(&score["distribution"][0][1], 6f64.powi(-6));

    assert_eq!(odds["win_share"], json!([1.0]));
    assert_eq!(odds["draw_share"], json!(0.0));
    assert_eq!(odds["unfinished"], json!(0.0));
    assert_eq!(odds["throws"]["mean"], json!(6.0));
    assert_eq!(odds["turns"]["mean"], json!(6.0));

    assert!(odds["states"].is_u64());
    assert!(odds["seconds"].is_f64());
    assert!(odds["variant"].is_null());
}

#[test]
fn scores_are_in_points_and_else_the_purse() {
    let in_thirds = small_game(
        "[sheet]\nkind = 'tally'\ndenominator = 3",
        "score(0, roll(0))",
    );
    let score = &in_thirds.json("odds g.toml")["score"][0];
    assert_eq!(score["mean_exact"], "7/6");
    assert_eq!(score["max"], 2);

    let with_purses = small_game("[counters]\neach = 10", "pay(0, 1, roll(0))");
    let scores = &with_purses.json("odds g.toml --players 2")["score"];
    assert_eq!(scores[0]["mean"], 6.5);
    assert_eq!(scores[1]["mean"], 13.5);
}

#[test]
fn ties_split_the_win_whether_or_not_the_rules_read_scores() {
    for ending in ["highest_wins()", "highest_wins(key=lambda p: scores[p])"] {
        let code = format!("for p in players:\n    score(p, roll(p) + p)\n{ending}");
        // Of 36 throws the first seat wins 10 and ties 5.
        assert_near(&odds_of(&code, "--players 2")["win_share"][0], 12.5 / 36.0);
        assert_near(&odds_of(&code, "--players 3")["win_share"][0], 11.0 / 81.0);
    }
}

#[test]
fn cycles_are_solved() {
    let first_six = "for p in turns():\n    if roll(p) == 6:\n        wins(p)";
    let odds = odds_of(first_six, "--players 2");
    assert_near(&odds["win_share"][0], 6.0 / 11.0);
    assert_near(&odds["throws"]["mean"], 6.0);
    assert_near(&odds["throws"]["distribution"][1][1], 5.0 / 36.0);
    assert!(odds["throws"]["mean_exact"].is_null() && odds["throws"]["max"].is_null());
    assert_eq!(odds["throws"]["min"], 1);

    // Three sevens and one more number cross off ten fields.
    let odds = Folder::empty().json("odds teure-sieben --players 1");
    assert_eq!(odds["throws"]["distribution"][0][0], 4);
}

#[test]
fn a_long_random_walk_is_right_to_nine_places() {
    let walk = "\
at = 70
while 0 < at < 200:
    at += 1 if roll(0) > 3 else -1
wins(0 if at else 1)";
    let odds = odds_of(walk, "--players 2");
    assert_near(&odds["win_share"][0], 0.35);

    let throws = odds["throws"]["mean"].as_f64().unwrap();
    assert!((throws - 70.0 * 130.0).abs() < 1e-8, "{throws}");
    assert!(odds["error"].as_f64().unwrap() < 1e-9);
}

#[test]
fn a_cycle_that_is_hardly_ever_left_is_no_trouble() {
    let code = "while not attempt(0, 'hit', 1, 1000000000):\n    turn(0)\nwins(0)";
    let odds = odds_of(code, "");
    assert_eq!(odds["turns"]["mean"], json!(999_999_999.0));
    assert_eq!(odds["assumed_rates"], true);
}

#[test]
fn a_score_without_bound_has_a_mean_and_no_maximum() {
    let as_gain = "while roll(0) == 6:\n    score(0, 1)";
    let as_state = "sixes = 0\nwhile roll(0) == 6:\n    sixes += 1\nscore(0, sixes)";
    let until_overflow = "stake = 1\nwhile roll(0) == 6:\n    stake *= 2\n    score(0, stake > 0)";
    for code in [as_gain, as_state, until_overflow] {
        let odds = odds_of(code, "");
        assert_near(&odds["score"][0]["mean"], 0.2);
        assert_near(&odds["score"][0]["distribution"][2][1], 5.0 / 216.0);
        assert!(odds["score"][0]["max"].is_null(), "{code}");
        assert!(odds["cut"].as_f64().unwrap() < 1e-9, "{code}");
    }
}

#[test]
fn a_rare_extreme_is_not_cut_off() {
    let code = "total = 0\nfor _ in range(40):\n    total += roll(0)\nscore(0, total)";
    let score = &odds_of(code, "")["score"][0];
    assert_eq!(score["max"], 240);
    assert_eq!(score["mean_exact"], "140");
}

#[test]
fn endless_play_is_reported() {
    let code = "if roll(0) == 1:\n    while True:\n        roll(0)\nwins(0)";
    let odds = odds_of(code, "");
    assert_near(&odds["unfinished"], 1.0 / 6.0);
    assert!(odds["throws"]["mean"].is_null());
}

#[test]
fn best_win_gets_on_with_it_and_else_holds_the_draw() {
    let code = "\
for p in turns():
    if choose(p, 'act', ('wait', 'end')) == 'end':
        wins(p)";
    let flags = "--players 2 --policy best-win";

    let won = odds_of(code, flags);
    assert_eq!(won["win_share"], json!([1.0, 0.0]));
    assert_eq!(won["turns"]["mean"], json!(1.0));

    let drawn = odds_of(&code.replace("wins", "loses"), flags);
    assert_eq!(drawn["draw_share"], json!(1.0));
    assert_eq!(drawn["unfinished"], json!(0.0));
}

fn mean_over_a_die(value: impl Fn(i32) -> f64) -> f64 {
    (1..=6).map(value).sum::<f64>() / 6.0
}

/// Returns the share of the win that is to be had against a first throw, with two tries.
fn share_against(first: i32) -> f64 {
    let if_kept = |die: i32| f64::from((die - first).signum() + 1) / 2.0;
    let if_thrown_again = mean_over_a_die(if_kept);
    mean_over_a_die(|die| if_kept(die).max(if_thrown_again))
}

#[test]
fn best_win_looks_at_the_scores() {
    // The second seat throws again unless it is ahead, or level and above 3.
    let code = "\
score(0, roll(0))
die = roll(1)
if choose(1, 'again', (True, False)):
    die = roll(1)
score(1, die)
highest_wins()";
    let odds = odds_of(code, "--players 2 --policy best-win");
    assert_near(&odds["win_share"][1], mean_over_a_die(share_against));
}

#[test]
fn alone_in_a_race_best_score_takes_the_fewest_throws() {
    let code = "\
while scores[0] < 3:
    aim = choose(0, 'number', (1, 3))
    score(0, aim if roll(0) <= 4 - aim else 0)
wins(0)";
    // Three steps at one in two take as long as one at one in six. From 1 or 2, small steps are
    // quicker.
    let odds = odds_of(code, "--policy best-score");
    assert_near(&odds["throws"]["mean"], 6.0);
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
    assert_eq!(items(&spekulieren["rows"]).last(), Some(&first_throw));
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
    assert!(folder.read_bytes("page.pdf").starts_with(b"%PDF"));

    folder.ok("odds kuhschwanz --players 1 -o page.svg --style ink --paper letter");
    roxmltree::Document::parse(&folder.read("page.svg")).unwrap();
    assert_has(
        &folder.refused("odds macao -o page.html"),
        "cannot be written as html",
    );
}

#[test]
fn the_result_does_not_depend_on_threads() {
    let folder = Folder::empty();
    let mut one = folder.json("odds kuhschwanz --players 2 --threads 1");
    let mut three = folder.json("odds kuhschwanz --players 2 --threads 3");
    one["seconds"] = Value::Null;
    three["seconds"] = Value::Null;
    assert_eq!(one, three);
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
fn a_hopeless_game_is_refused_by_an_estimate_unless_a_limit_is_given() {
    let folder = Folder::empty();
    let error = folder.refused("odds muehle --policy best-win");
    assert_has(&error, "by an estimate from seeded games it has at least");
    assert_has(&error, "--max-states");

    let error = folder.refused("odds muehle --policy best-win --max-states 30000");
    assert_has(&error, "more than 30000 states");
}

#[test]
fn under_best_win_sim_and_the_strategy_play_for_the_score_as_odds_does() {
    // The second seat has lost from the start.
    let code = "\
score(0, 10)
die = roll(1)
if choose(1, 'again', (True, False)):
    die = roll(1)
score(1, die)
highest_wins()";
    let folder = small_game("", code);
    let odds = folder.json("odds g.toml --players 2 --strategy");
    assert_eq!(odds["score"][1]["mean_exact"], "17/4");
    let rows =
        json!([{ "when": ["1 … 3"], "take": ["true"] }, { "when": ["4 … 6"], "take": ["false"] }]);
    assert_eq!(odds["strategy"][0]["rows"], rows);

    let sim = folder.json("sim g.toml --players 2 --policy best-win --runs 4000");
    let mean = sim["score"][1]["mean"].as_f64().unwrap();
    assert!((mean - 4.25).abs() < 0.1, "{mean}");
}

#[test]
fn shares_that_are_out_of_reach_are_null_and_the_rest_is_given() {
    let code = "for p in players:\n    score(p, roll(p) * 10 ** 9)\nhighest_wins()";
    let odds = odds_of(code, "--players 4");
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

#[test]
fn a_note_explains_losses_that_are_fewer_than_the_others_wins() {
    let note = "counts only the games that end by naming a loser";
    let report = |otherwise: &str| {
        let code = format!("if roll(0) == 6:\n    loses(0)\nelse:\n    {otherwise}");
        small_game("", &code).ok("odds g.toml --players 2 --lang en")
    };
    assert_has(&report("wins(1)"), note);
    assert!(!report("loses(1)").contains(note));
    assert!(!report("draw()").contains(note));
}
