//! The figures that go turn by turn show what the replay has, and refuse what it has not.

use serde_json::{Value, json};

use crate::common::{Folder, assert_has, items, small_game};
use crate::document::given_to;

/// Rules in which each turn scores the sum of two dice.
const SUMS: &str = "\
for p in turns():
    score(p, sum(roll(p, 2)))
    if scores[p] > 500:
        wins(p)";

/// Returns the figure of the first example that `booklet` prints with these arguments.
fn figure_in(folder: &Folder, arguments: &str) -> Value {
    let line = format!("booklet {arguments} --lang en");
    given_to(folder, "booklet.typ", &line)["games"][0]["examples"][0]["figure"].take()
}

fn figure_of(arguments: &str) -> Value {
    figure_in(&Folder::project(), arguments)
}

/// Returns a project with `g.toml`, whose example for two has these steps and this figure.
fn game_with(code: &str, play: &str, figure: &str) -> Folder {
    let example = format!("[[examples]]\nplayers = 2\nplay = [{play}]\nfigure = {{ {figure} }}");
    let text = "[text.en]\ntitle = \"G\"\nexample-1 = \"They play.\"";
    let game = small_game(&format!("{example}\n{text}"), code).read("g.toml");

    let folder = Folder::project();
    folder.write("g.toml", game);
    folder
}

/// Returns the parts of the turn at `index`.
fn parts(figure: &Value, index: usize) -> Value {
    each(&figure["turns"][index]["items"], "part")
}

/// Returns what each object of a list has under `key`.
fn each(list: &Value, key: &str) -> Value {
    items(list).iter().map(|item| item[key].clone()).collect()
}

#[test]
fn dice_are_turned_kept_and_added_up_by_their_worth() {
    let figure = figure_of("chicago");
    let anna = parts(&figure, 0);
    assert_eq!(each(&anna, "kind"), json!(["throw", "throw", "working"]));
    assert_eq!(each(&anna[0]["dice"], "face"), json!([2, 6, 6, 1]));
    assert_eq!(
        each(&anna[0]["dice"], "state"),
        json!(["plain", "new", "new", "counts"])
    );
    assert_eq!(each(&anna[1]["dice"], "worth"), json!([100, 5, 60]));
    assert_eq!(anna[1]["number"], 2);
    assert_eq!(anna[2]["result"], "165");

    let beat = parts(&figure, 1);
    assert_eq!(beat[2]["result"], "164");
    assert_eq!(beat[4]["amount"], 1);
    assert_eq!(beat[4]["token"], "match");
}

#[test]
fn a_chain_uses_up_its_operations() {
    let links = parts(&figure_of("va-banque"), 0);
    assert_eq!(each(&links, "before"), json!([null, 2, 7, 42]));
    assert_eq!(each(&links, "result"), json!([2, 7, 42, 39]));
    assert_eq!(
        each(&links[2]["options"], "state"),
        json!(["gone", "open", "new", "gone"])
    );
    assert_eq!(links[3]["entry"]["text"], "39");
}

#[test]
fn a_ranking_pins_the_calls_and_the_truth() {
    let figure = figure_of("meier");
    assert_eq!(items(&figure["ranks"]).len(), 21);
    assert_eq!(figure["ranks"][2]["faces"], json!([4, 1]));
    assert_eq!(each(&figure["pins"], "rank"), json!([8, 10, 2]));
    assert_eq!(each(&figure["pins"], "is_call"), json!([true, true, false]));
    assert_eq!(figure["outcome"][0]["names"], json!(["Beat"]));
    assert_eq!(figure["outcome"][0]["part"]["strokes"], 1);
}

#[test]
fn a_thrown_tower_is_taken_apart_under_a_house_rule_too() {
    let figure = figure_of("abra-kadabra");
    assert_eq!(parts(&figure, 0)[1]["tops"], json!([2, 6, 1, 5]));
    assert_eq!(parts(&figure, 0)[1]["total"], 28);
    assert_eq!(parts(&figure, 1)[0]["said"], json!([{ "text": "23" }]));

    let higher = figure_of("abra-kadabra --set height=6");
    assert_eq!(parts(&higher, 0)[1]["total"], 42);
}

#[test]
fn a_built_tower_grows_falls_and_begins_again() {
    let code =
        "for p in turns():\n    if not attempt(p, 'stack', 1, 2) and p == 1:\n        loses(p)";
    let play = "{ stack = true }, { stack = true }, { stack = false }, { stack = true }";
    let figure = figure_in(
        &game_with(code, play, "kind = 'stack', builds = 'stack'"),
        "g.toml",
    );
    let towers: Value = (0..4).map(|turn| parts(&figure, turn)[0].take()).collect();
    assert_eq!(each(&towers, "height"), json!([1, 2, 3, 1]));
    assert_eq!(
        each(&towers, "has_fallen"),
        json!([false, false, true, false])
    );
}

#[test]
fn a_formula_can_read_a_loop_s_variable_as_it_was() {
    let code = "for p in turns(once=True):\n    for face in (2, 4):\n        score(p, roll(p, 2).count(face))\nhighest_wins()";
    let folder = game_with(
        code,
        "{ roll = [2, 4] }",
        "kind = 'dice', counts = 'die == was_face'",
    );
    let throw = &parts(&figure_in(&folder, "g.toml"), 0)[0];
    assert_eq!(each(&throw["dice"], "state"), json!(["counts", "plain"]));
}

#[test]
fn a_formula_knows_all_players() {
    let keys = "kind = 'dice', on.roll = { seat = 'players[-1]', marks = ':sad:' }";
    let figure = figure_in(&game_with(SUMS, "{ roll = [2, 5] }", keys), "g.toml");
    assert_eq!(figure["turns"][0]["items"][1]["names"], json!(["Beat"]));
}

#[test]
fn a_long_example_skips_to_its_last_turn() {
    let play = "{ roll = [1, 2] }, ".repeat(39) + "{ roll = [6, 6] }";
    let figure = figure_in(&game_with(SUMS, &play, "kind = 'dice'"), "g.toml");
    assert_eq!(items(&figure["turns"]).len(), 13);
    assert_eq!(parts(&figure, 11)[0]["kind"], "skipped");
    assert_eq!(parts(&figure, 12)[1]["text"], "12");
    assert_eq!(parts(&figure, 12)[1]["total"], "69");
}

#[test]
fn a_team_s_score_bears_all_its_names() {
    let code = "turn(2)\nscore(teams[0], roll(2))\nhighest_wins()";
    let folder = game_with(code, "{ roll = 5 }", "kind = 'dice'");
    let for_four = folder
        .read("g.toml")
        .replace("players = 2", "players = 4")
        .replace("min = 1", "min = 2");
    folder.write("g.toml", format!("teams.count = 2\n{for_four}"));

    let entry = &figure_in(&folder, "g.toml")["turns"][0]["items"][1];
    assert_eq!(entry["part"]["text"], "5");
    assert_eq!(entry["names"], json!(["Anna", "Beat"]));
}

#[test]
fn rounds_are_told_apart_and_all_sides_get_a_total_or_none() {
    let code =
        "for p in turns():\n    score(p, roll(p) - 1)\n    if scores[p] > 99:\n        wins(p)";
    let figure = |play| figure_in(&game_with(code, play, "kind = 'dice'"), "g.toml");

    let two_rounds = figure("{ roll = 3 }, { roll = 1 }, { roll = 4 }, { roll = 6 }");
    assert_eq!(
        each(&two_rounds["turns"], "begins_round"),
        json!([false, false, true, false])
    );
    assert_eq!(parts(&two_rounds, 2)[1]["total"], "5");
    assert_eq!(parts(&two_rounds, 3)[1]["total"], "5");

    let one_round = figure("{ roll = 3 }, { roll = 4 }");
    assert_eq!(parts(&one_round, 1)[1]["total"], Value::Null);
}

#[test]
fn rows_with_the_same_key_are_told_apart_by_their_aids() {
    let figure = figure_of("gerade-oder-ungerade");
    for (turn, face) in [(0, 2), (1, 1)] {
        let parts = parts(&figure, turn);
        let entry = items(&parts).iter().find(|it| it["kind"] == "entry");
        let entry = entry.unwrap();
        assert_eq!(entry["key"][0], json!({ "die": face }));
    }
}

#[test]
fn a_sum_of_worths_comes_before_the_stop_and_the_entry() {
    let anna = parts(&figure_of("alles-oder-nichts"), 0);
    let kinds = each(&anna, "kind");
    assert!(items(&kinds).ends_with(&[json!("working"), json!("stop"), json!("entry")]));
}

#[test]
fn a_new_bet_counts_its_throws_afresh() {
    let shooter = parts(&figure_of("craps"), 0);
    let throws = items(&shooter).iter().filter(|it| it["kind"] == "throw");
    let numbers: Value = throws.map(|throw| throw["number"].clone()).collect();
    assert_eq!(numbers, json!([1, 2, 3, null]));
}

#[test]
fn a_chain_shows_a_die_before_its_entry() {
    let code =
        "for p in turns(once=True):\n    score(p, roll(p))\n    score(p, roll(p))\nhighest_wins()";
    let folder = game_with(code, "{ roll = 2 }, { roll = 4 }", "kind = 'chain'");
    assert_eq!(
        each(&parts(&figure_in(&folder, "g.toml"), 0), "kind"),
        json!(["link", "entry", "link", "entry"])
    );
}

#[test]
fn a_fresh_example_is_short_and_its_caption_tells_all_of_it() {
    for game in ["craps --set coins=10", "barteln --set target=3"] {
        let line = format!("booklet {game} --lang en");
        let game = &given_to(&Folder::project(), "booklet.typ", &line)["games"][0];
        let words = &game["texts"][0]["examples"][0];
        assert_eq!(words["turns_in_caption"], items(&words["told"]).len());

        let figure = &game["examples"][0]["figure"];
        assert!(items(&figure["turns"]).len() <= 4, "{line}");
        assert!(
            figure.to_string().matches("\"throw\"").count() <= 6,
            "{line}"
        );
    }
}

#[test]
fn a_figure_that_would_lie_is_refused() {
    for (figure, complaint) in [
        (
            "kind = 'dice', worth = '2 * die'",
            "comes to 14, but the rules have 7",
        ),
        (
            "kind = 'dice', under = '{thrown} = 8'",
            "would print that 7 = 8",
        ),
        (
            "kind = 'dice', working = '{hand[0]} × {hand[1]} ='",
            "comes to 10",
        ),
        (
            "kind = 'dice', on.roll = { turns = '6' }",
            "a 6 that was not thrown",
        ),
        ("kind = 'dice', on.bet = ':sad:'", "names `bet`"),
        ("kind = 'chain', sign = '\"minus\"'", "comes to -3"),
        (
            "kind = 'ranking', order = '(2, 12)', truth = 'score'",
            "`score` gives 7",
        ),
        ("kind = 'stack'", "comes to 9"),
    ] {
        let folder = game_with(SUMS, "{ roll = [2, 5] }", figure);
        assert_has(&folder.refused("booklet g.toml --lang en"), complaint);
    }
}
