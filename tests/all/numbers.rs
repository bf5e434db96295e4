//! Tests how numbers are written: by `NUMBER()` in a message, and in tables and charts.

use serde_json::Value;

use crate::common::{Folder, assert_has, items, small_game};

/// Returns a project in which the game `g.toml` has these messages in the language `tag`.
/// They can use the parameter `$n`.
fn game_with(tag: &str, messages: &str) -> Folder {
    let folder = small_game(
        "params.n = { default = 1, min = -99999999, max = 99999999 }",
        "pass",
    );
    folder.write("spielheft.toml", "format = 1\n");
    folder.write(
        &format!("locales/{tag}/games/g.ftl"),
        format!("title = T\n{messages}\n"),
    );
    folder
}

/// Returns what a pattern becomes in the language `tag`, if `$n` has this value.
fn formatted(tag: &str, pattern: &str, n: i64) -> String {
    let folder = game_with(tag, &format!("goal = {pattern}"));
    let shown = folder.ok(&format!("show g.toml --lang {tag} --set n={n}"));
    let goal = shown.lines().find(|line| line.starts_with("  "));
    goal.unwrap().trim().to_owned()
}

/// Returns the messages of those findings of `check` that have this code.
fn findings(folder: &Folder, line: &str, code: &str) -> Vec<String> {
    let run = folder.run(&format!("{line} --json"));
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    let wanted = items(&report["findings"])
        .iter()
        .filter(|it| it["code"] == code);
    wanted
        .map(|it| it["message"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn each_language_has_its_own_signs_and_switzerland_keeps_the_comma() {
    let cases = [
        ("en", "−1,234,567.0"),
        ("de", "−1.234.567,0"),
        ("de-CH", "−1’234’567,0"),
        ("it-CH", "−1’234’567,0"),
        ("fr", "−1\u{202f}234\u{202f}567,0"),
        ("ja", "−1,234,567.0"),
        ("es-MX", "−1,234,567.0"),
        ("bn", "−12,34,567.0"),
    ];
    for (tag, wanted) in cases {
        let pattern = "{ NUMBER($n, minimumFractionDigits: 1) }";
        assert_eq!(formatted(tag, pattern, -1_234_567), wanted, "{tag}");
    }
}

#[test]
fn the_options_of_number_are_those_of_fluent() {
    let cases = [
        ("NUMBER($n)", "1,250"),
        ("NUMBER($n, useGrouping: \"false\")", "1250"),
        ("NUMBER($n, useGrouping: \"min2\")", "1250"),
        ("NUMBER(7, minimumIntegerDigits: 3)", "007"),
        ("NUMBER(2.71828)", "2.718"),
        ("NUMBER(0.125, maximumFractionDigits: 2)", "0.13"),
        ("NUMBER(-0.04, maximumFractionDigits: 1)", "0"),
        ("NUMBER($n, maximumSignificantDigits: 2)", "1,300"),
        ("NUMBER(0.5, minimumSignificantDigits: 3)", "0.500"),
        ("NUMBER(\"many\")", "many"),
    ];
    let pattern = cases.map(|(call, _)| format!("{{ {call} }}")).join(" ");
    let wanted = cases.map(|(_, text)| text).join(" ");
    assert_eq!(formatted("en", &pattern, 1250), wanted);
}

#[test]
fn a_bare_number_is_written_as_on_a_sheet() {
    assert_eq!(formatted("de", "{ $n }", 654_321), "654321");
    assert_eq!(formatted("de", "{ $n }", -4), "−4");
}

#[test]
fn a_message_selects_on_an_ordinal_and_on_an_exact_number() {
    let pattern = "{ NUMBER($n, type: \"ordinal\") ->
        [1] first
        [one] { $n }st
        [two] { $n }nd
        [few] { $n }rd
       *[other] { $n }th
    }";
    let cases = [
        (1, "first"),
        (3, "3rd"),
        (12, "12th"),
        (21, "21st"),
        (22, "22nd"),
    ];
    for (n, wanted) in cases {
        assert_eq!(formatted("en", pattern, n), wanted);
    }
}

#[test]
fn the_plural_fits_a_number_as_it_is_written() {
    let forms = "->\n [one] point\n *[other] points\n}";
    assert_eq!(
        formatted("en", &format!("{{ NUMBER($n) {forms}"), 1),
        "point"
    );
    let with_tenths = format!("{{ NUMBER($n, minimumFractionDigits: 1) {forms}");
    assert_eq!(formatted("en", &with_tenths, 1), "points");
}

#[test]
fn check_sees_the_placeables_in_a_call() {
    let folder = game_with("en", "goal = { NUMBER($n) } { NUMBER($m) }");
    let line = "check g.toml";
    assert!(findings(&folder, line, "unmentioned-parameter").is_empty());
    assert_has(&findings(&folder, line, "unknown-placeable")[0], "`$m`");
}

#[test]
fn check_compares_the_number_in_a_call_and_not_its_options() {
    let folder = game_with(
        "en",
        "goal = { $n } { NUMBER(500, minimumFractionDigits: 2) }",
    );
    let line = "check g.toml";
    folder.write("locales/de/games/g.ftl", "title = T\ngoal = { $n } 500\n");
    assert!(findings(&folder, line, "different-number").is_empty());

    folder.write("locales/de/games/g.ftl", "title = T\ngoal = { $n } 600\n");
    assert_has(&findings(&folder, line, "different-number")[0], "`500`");
}

#[test]
fn a_call_that_cannot_be_made_is_found_and_prints_its_argument() {
    let cases = [
        ("{ ROMAN($n) }", "no function ROMAN()"),
        ("{ ROMAN($n) ->\n *[other] { $n }\n}", "no function ROMAN()"),
        ("{ -amount }\n-amount = { ROMAN(1) }", "no function ROMAN()"),
        ("{ NUMBER($n, style: \"percent\") }", "no option `style`"),
        ("{ NUMBER($n, type: \"odd\") }", "cardinal or ordinal"),
        (
            "{ NUMBER($n, minimumFractionDigits: 4000000000) }",
            "0 to 15",
        ),
        ("{ NUMBER() }1", "takes one number"),
    ];
    for (pattern, words) in cases {
        let folder = game_with("en", &format!("goal = {pattern}"));
        assert_has(&findings(&folder, "check g.toml", "bad-message")[0], words);

        let run = folder.run("show g.toml");
        assert_has(&run.stdout, "Goal\n  1\n");
        assert_has(&run.stderr, words);
        assert_has(&run.stderr, "g.ftl:2");
    }
}

#[test]
fn an_exact_mean_has_no_false_decimals() {
    let cases = [
        ("2 * roll(0)", " 7 "),
        ("roll(0)", " 3,5 "),
        ("max(roll(0, 2))", " 4,4722 "),
    ];
    for (points, mean) in cases {
        let folder = small_game("", &format!("score(0, {points})"));
        let report = folder.ok("odds g.toml --lang de");
        let row = report.lines().find(|line| line.starts_with("Punkte "));
        assert_has(row.unwrap(), mean);
    }
}
