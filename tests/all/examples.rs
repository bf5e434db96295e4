//! Tests that an example tells and draws what its rules mean, and nothing that does not hold.

use crate::common::{Folder, assert_has, items, small_game};

/// Returns the names of the choices, and the kinds of the other events, before the first turn.
fn set_up(folder: &Folder, game: &str) -> Vec<String> {
    let replay = folder.json(&format!("replay {game} --example 1"));
    let events = items(&replay["events"]).iter();
    events
        .take_while(|event| event["event"] != "turn")
        .map(|event| event.get("name").unwrap_or(&event["event"]))
        .map(|name| name.as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn no_piece_is_placed_where_the_start_does_not_have_it() {
    let folder = Folder::empty();
    for game in ["wolf-und-schafe", "belagerung"] {
        assert_eq!(set_up(&folder, game), [""; 0], "{game}");
    }
    let shown = folder.ok("show wolf-und-schafe --lang en");
    assert_has(&shown, "b6");
    assert!(!shown.contains("d8"), "{shown}");
}

#[test]
fn only_what_the_start_replaces_is_left_untold() {
    let code = "\
trump = roll(0)
picked = choose(0, 'number', (1, 2, 3))
goal = 10 * picked
pay(0, POT, 1)
for p in turns():
    goal -= roll(p) * trump
    if goal < 0:
        wins(p)";
    for (start, told) in [
        ("goal = 20", &["throw", "number", "pay"][..]),
        ("goal = 7", &["throw", "pay"]),
        ("trump = 1", &["number", "pay"]),
        ("purse = [9, 9]", &["throw", "number"]),
    ] {
        let example =
            format!("{{ start = {{ {start} }}, play = [{{ roll = 4 }}, {{ number = 2 }}] }}");
        let folder = small_game(&format!("counters.each = 5\nexamples = [{example}]"), code);
        assert_eq!(set_up(&folder, "g.toml"), told, "{start}");
    }
}

#[test]
fn an_error_quotes_a_text_as_it_was_written() {
    let keys = "examples = [{ play = [{ guess = ['a,b', 1] }] }]";
    let folder = small_game(keys, "choose(0, 'guess', (1, 2))");
    assert_has(
        &folder.refused("replay g.toml --example 1"),
        r#"`guess = ["a,b", 1]`"#,
    );
}

#[test]
fn a_field_is_told_by_the_number_that_it_shows() {
    for (key, told) in [
        ("1{n}", "off 13"),
        (":sun: 40", "off 40"),
        ("[{n}][{n}]", "off 3"),
        ("{n}–{n + 1}", "field"),
    ] {
        let keys = format!("sheet = {{ kind = 'cross-off', fields = [3], key = '{key}' }}");
        let story = small_game(&keys, "strike(0, 3)").ok("replay g.toml");
        assert_has(&story, told);
    }
}

#[test]
fn a_throw_shows_its_sum_only_if_the_rules_add_it_up() {
    for (code, sum) in [
        ("score(0, sum(roll(0, 3)))", Some(11)),
        ("score(0, sum (roll(0, 3) ))", Some(11)),
        (
            "dice = roll(0, 3)\nif dice[0] < 6:\n    score(0, sum(dice))",
            Some(11),
        ),
        (
            "def worth(dice):\n    return sum(dice)\nscore(0, worth(roll(0, 3)))",
            Some(11),
        ),
        ("score(0, max(roll(0, 3)))  # no sum(roll(0, 3))", None),
        ("score(0, sum(roll(0, 3)[1:]))", None),
        ("dice = roll(0, 3)\nscore(0, dice[0] + sum(scores))", None),
    ] {
        let folder = small_game("examples = [{ play = [{ roll = [1, 4, 6] }] }]", code);
        folder.write("spielheft.toml", "format = 1");
        folder.write(
            "templates/booklet.md.j2",
            "{{ games[0].examples[0].ledger | tojson }}",
        );
        folder.ok("booklet g.toml --lang en -o g.md");

        let ledger: serde_json::Value = serde_json::from_str(&folder.read("g.md")).unwrap();
        assert_eq!(ledger["steps"][0]["acts"][0]["sum"].as_i64(), sum, "{code}");
    }
}
