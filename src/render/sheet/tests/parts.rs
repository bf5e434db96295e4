//! Checks that all that a sheet declares is printed, or else that a warning names it.

use super::{SheetCase, game_of, misprints, own_game, printed_words};
use crate::diagnostic::Code;
use crate::render::inspect::{faults, labelled};
use crate::render::{Pages, Paper, PrintSettings};

const BOXED_ROWS: &str =
    r#"rows = [{ id = "tricks", repeat = 20, throws = 2, shape = "running" }]"#;

/// Returns the pages of a game with this `[sheet]`, and the warnings of what does not fit.
fn printed(sheet: &str, case: SheetCase) -> (Pages, Vec<String>) {
    let (_project, catalogue, game) = own_game(sheet);
    let pages = case.pages(&catalogue, &game);

    let warnings = catalogue.warnings.sorted();
    let misfits = warnings
        .iter()
        .filter(|warning| warning.code == Code::DoesNotFit);
    (
        pages,
        misfits.map(|warning| warning.message.clone()).collect(),
    )
}

fn in_large_print(players: usize, paper: Paper) -> SheetCase {
    let print = PrintSettings {
        paper,
        large_print: true,
        ..PrintSettings::default()
    };
    SheetCase {
        print,
        ..SheetCase::new(players, paper)
    }
}

/// Asserts that a sheet prints without a misprint or a warning, and shows each of these words.
#[track_caller]
fn assert_shows(sheet: &str, case: SheetCase, words: &[&str]) {
    let (pages, warnings) = printed(sheet, case);
    let text = printed_words(&pages).join(" ");
    for word in words {
        assert!(text.contains(word), "{case:?} lacks `{word}`: {text}");
    }
    assert_eq!(misprints(&pages, &case.print), [""; 0], "{case:?}");
    assert_eq!(warnings, [""; 0], "{case:?}");
}

#[test]
fn boxes_come_before_further_games_and_before_saving_a_page() {
    let cases = [
        SheetCase::new(3, Paper::A4),
        SheetCase::new(6, Paper::A4),
        in_large_print(2, Paper::A5),
    ];
    for case in cases {
        let (pages, warnings) = printed(BOXED_ROWS, case);
        assert_eq!(labelled(&pages, "total").len(), case.players, "{case:?}");
        assert_eq!(labelled(&pages, "throw").len(), case.players * 20 * 2);
        assert_eq!(labelled(&pages, "digits-3").len(), case.players * 20);
        assert_eq!(warnings, [""; 0]);
    }
}

#[test]
fn rows_of_boxes_move_closer_to_save_a_page() {
    let case = SheetCase {
        langs: 1,
        ..SheetCase::new(3, Paper::A4)
    };
    assert_eq!(printed(BOXED_ROWS, case).0.count(), 1);
}

#[test]
fn what_has_no_room_is_named_in_a_warning() {
    let wide_aid = ["1000"; 12].join(" | ");
    let long_label = "Donaudampfschifffahrtsgesellschaft";
    for (sheet, problem) in [
        (
            r#"rows = [{ id = "a", throws = 6, digits = 8, shape = "running" }]"#.to_owned(),
            "the boxes for throws and running sums are left out",
        ),
        (
            format!(r#"rows = [{{ id = "a", throws = 1, aid = "{wide_aid}" }}]"#),
            "the aids are left out",
        ),
        (
            format!(r#"rows = [{{ id = "a", key = "{}" }}]"#, "8".repeat(40)),
            "a column is wider than the page",
        ),
        (
            "kind = \"tally\"\nlimit = 200".to_owned(),
            "is higher than the page",
        ),
        (
            "kind = \"cross-off\"\nfields = 250".to_owned(),
            "is higher than the page",
        ),
        (
            "kind = \"mat\"\neach = true\nfigure = [{ at = [0, 0], size = [248, 40] }]".to_owned(),
            "the figure is printed at 50% of its size",
        ),
        (
            format!(
                "kind = \"mat\"\neach = true\nfigure = [{{ at = [0, 0], label = \"a\" }}]\n\
                [text.en]\nlabel-a = \"{long_label}\""
            ),
            "of a field or a card are larger than it",
        ),
    ] {
        let (_, warnings) = printed(&sheet, in_large_print(2, Paper::A5));
        assert_eq!(warnings.len(), 1, "{sheet}: {warnings:?}");
        assert!(warnings[0].contains(problem), "{sheet}: {warnings:?}");
        assert!(warnings[0].contains("Hoher und niedriger Turm"));
    }
}

#[test]
fn a_reminder_that_is_longer_than_a_page_goes_on_over_the_next() {
    let reminder = "Throw, count and write it down. ".repeat(12) + "Finis.";
    let lines: Vec<String> = ["de", "fr", "it", "en"]
        .map(|lang| format!("[text.{lang}]\ntitle = \"Long\"\nreminder = \"{reminder}\""))
        .into();
    let case = SheetCase {
        langs: 4,
        ..in_large_print(2, Paper::A5)
    };

    for sheet in [BOXED_ROWS, "kind = \"cross-off\"\nfields = 6"] {
        let (_project, catalogue, game) = game_of(&format!(
            "format = 1\nplayers = {{ min = 2, max = 2 }}\n[sheet]\n{sheet}\n{}",
            lines.join("\n")
        ));
        let pages = case.pages(&catalogue, &game);

        let endings = printed_words(&pages).join(" ").matches("Finis.").count();
        assert_eq!(endings, 4, "{sheet}");
        assert_eq!(faults(&pages, 16.0), [""; 0], "{sheet}");
    }
}

#[test]
fn a_heading_has_its_key_and_its_hint() {
    let sheet = r#"rows = [
    { id = "top", shape = "heading", key = "½" },
    { id = "pips", repeat = 2 },
    { id = "rest", repeat = 2 },
]
[text.en]
row-top = "Morning"
hint-top = "before lunch"
row-pips = "Pips"
hint-pips = "count them all"
hint-rest = "whatever remains""#;
    let words = ["½", "before lunch", "count them all", "whatever remains"];
    assert_shows(sheet, SheetCase::new(4, Paper::A4), &words);
    assert_shows(sheet, in_large_print(4, Paper::A5), &words);
}

#[test]
fn a_slip_has_its_legend_and_the_words_of_its_tallies() {
    let sheet = r#"kind = "cross-off"
fields = 8
legend = { double = "2×" }
rows = [{ id = "misses", shape = "tally", aid = "−1" }]
[text.en]
legend-double = "Twice over"
row-misses = "Misses"
hint-misses = "one each""#;
    let words = ["Twice over", "Misses", "one each", "−"];
    assert_shows(sheet, SheetCase::new(2, Paper::A4), &words);
    assert_shows(sheet, in_large_print(2, Paper::A5), &words);
}

#[test]
fn a_slip_has_its_centre_beside_a_figure() {
    let sheet = r#"kind = "cross-off"
fields = 1
centre = { key = "77", aid = "88", label = "safe" }
figure = [{ field = 1, path = "M 0 0 L 30 30", paint = "dotted" }]
[text.en]
label-safe = "Safe""#;
    assert_shows(sheet, SheetCase::new(2, Paper::A4), &["77", "88", "Safe"]);
}

#[test]
fn a_slip_has_the_label_of_its_centre() {
    let sheet = r#"kind = "cross-off"
fields = 8
centre = { key = "77", aid = "88", label = "safe" }
[text.en]
label-safe = "Safe""#;
    let words = ["77", "88", "Safe"];
    assert_shows(sheet, SheetCase::new(2, Paper::A4), &words);
    assert_shows(sheet, in_large_print(2, Paper::A5), &words);
}

#[test]
fn a_small_sheet_for_one_player_has_its_legend() {
    let sheet = r#"rows = [{ id = "a", repeat = 2, throws = 1 }]
legend = { double = "2×" }
[text.en]
legend-double = "Twice over""#;
    let case = SheetCase {
        copies: 4,
        ..SheetCase::new(1, Paper::A4)
    };
    assert_eq!(printed(sheet, case).0.count(), 1);
    assert_shows(sheet, case, &["Twice over"]);
}

#[test]
fn a_wide_figure_keeps_its_size_and_the_title_gives_way() {
    let sheet = "kind = \"mat\"\neach = true\nfigure = [{ at = [0, 0], size = [180, 40] }]";
    let (pages, warnings) = printed(sheet, SheetCase::new(2, Paper::A4));
    assert_eq!(labelled(&pages, "figure")[0].width().round(), 180.0);
    assert_eq!(warnings, [""; 0]);
}

#[test]
fn numbers_on_dice_grow_in_large_print() {
    let sheet = r#"aid_head = "[12] | [20]"
rows = [{ id = "a", key = "[8]", aid = "[10] | [7]" }]"#;
    let words = ["12", "20", "8", "10", "7"];
    assert_shows(sheet, SheetCase::new(2, Paper::A4), &words);
    assert_shows(sheet, in_large_print(2, Paper::A4), &words);
}
