//! Tests the files that define boards: those in the manual, wrong ones and damaged ones.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use roxmltree::Document;

use crate::common::{Folder, assert_has, checkout, read_checkout};

/// A board that is tested, with the size of its graph.
pub struct KnownBoard {
    /// The name of its file, without the extension.
    pub id: &'static str,
    /// How many places it has for a piece.
    pub points: usize,
    /// How many pairs of points are joined.
    pub edges: usize,
}

const BUILT_IN_BOARDS: [KnownBoard; 20] = [
    KnownBoard::new("muehle", 24, 32),
    KnownBoard::new("dame", 32, 49),
    KnownBoard::new("halma", 121, 312),
    KnownBoard::new("halma-camps", 121, 312),
    KnownBoard::new("halma-facing", 121, 312),
    KnownBoard::new("halma-rim", 121, 312),
    KnownBoard::new("belagerung", 33, 72),
    KnownBoard::new("ludo", 60, 60),
    KnownBoard::new("sechs", 60, 60),
    KnownBoard::new("leiter", 101, 100),
    KnownBoard::new("gaensespiel", 64, 63),
    KnownBoard::new("schlangen-und-leitern", 101, 100),
    KnownBoard::new("eile-mit-weile", 101, 104),
    KnownBoard::new("tic-tac-toe", 9, 20),
    KnownBoard::new("vier-in-einer-reihe", 42, 131),
    KnownBoard::new("reversi", 64, 210),
    KnownBoard::new("kalaha", 14, 14),
    KnownBoard::new("backgammon", 28, 27),
    KnownBoard::new("solitaer", 33, 52),
    KnownBoard::new("kaesekaestchen", 121, 220),
];

/// The boards in `tests/boards/`, which stand for those of a user.
const OWN_BOARDS: [KnownBoard; 5] = [
    KnownBoard::new("draughts-10", 50, 81),
    KnownBoard::new("go", 81, 144),
    KnownBoard::new("own-ladders", 101, 100),
    KnownBoard::new("camping", 10, 8),
    KnownBoard::new("gomoku", 81, 272),
];

impl KnownBoard {
    const fn new(id: &'static str, points: usize, edges: usize) -> Self {
        Self { id, points, edges }
    }

    fn definition(&self) -> String {
        let built_in = format!("data/boards/{}.toml", self.id);
        if checkout(&built_in).exists() {
            read_checkout(&built_in)
        } else {
            read_checkout(&format!("tests/boards/{}.toml", self.id))
        }
    }
}

/// Returns the built-in boards, and then a user's own.
pub fn boards() -> Vec<KnownBoard> {
    BUILT_IN_BOARDS.into_iter().chain(OWN_BOARDS).collect()
}

/// Returns a project in which all of [`boards`] can be printed.
pub fn project_with_own_boards() -> Folder {
    let folder = Folder::project();
    for board in OWN_BOARDS {
        folder.write(
            &format!("data/boards/{}.toml", board.id),
            board.definition(),
        );
    }
    folder
}

#[test]
fn bad_files_name_their_cause_and_line() {
    let folder = Folder::project();
    for (line, cause) in [
        (
            "grid = { columns = 101, rows = 100 }",
            "10100 points, but a board has at most 10,000",
        ),
        (
            "grid = { columns = 4000000000, rows = 4000000000 }",
            "at most 10,000",
        ),
        ("points = 'a1:zz999'", "at most 10,000"),
        ("grid = { columns = 800, rows = 1 }", "at most 702 columns"),
        (
            "lattice = { rows = [1, 3] }",
            "a row of 3 cannot follow a row of 1",
        ),
        ("points = 'a1 a1'", "already a point on `a1`"),
        ("points = 'A1'", "neither a point nor a cell"),
        ("like = 'mine'", "mine → mine"),
        ("like = 'leitr'", "did you mean `leiter`"),
        (
            "links = ['7 -> 101']\nlike = 'leiter'",
            "ends at `101`, which is no point",
        ),
        ("links = ['7 25']\nlike = 'leiter'", "is not a link"),
        (
            "links = ['7 -> 25', '7 -> 30']\nlike = 'leiter'",
            "two links lead away from `7`",
        ),
        ("lines = ['a1-a2']\nlike = 'muehle'", "`a2` is no point"),
        (
            "names = { '<b>' = 'a1' }\nlike = 'muehle'",
            "cannot name a point",
        ),
        (
            "marks = [{ kind = 'safe', zone = 'hme' }]\nlike = 'ludo'",
            "did you mean `home`",
        ),
        (
            "marks = [{ kind = 'yard', zone = 'yard' }]\nlike = 'ludo'",
            "needs 4 `areas`",
        ),
        (
            "marks = [{ kind = 'dot', at = 'a1:zz999' }]\nlike = 'ludo'",
            "at most 10,000 cells",
        ),
        ("loook = 'dots'", "did you mean `look`"),
    ] {
        folder.write("data/boards/mine.toml", format!("format = 1\n{line}\n"));
        let error = folder.refused("board mine");
        assert_has(&error, cause);
        assert_has(&error, "mine.toml:2");
    }
}

#[test]
fn the_manual_shows_the_boards_that_are_tested() {
    let manual = read_checkout("docs/reference/boards.md");
    for board in OWN_BOARDS {
        assert_has(&manual, &board.definition());
    }
}

/// What a value is replaced by: words of the format, and values at its limits.
const REPLACEMENTS: &str = "0 1 2 999 4294967295 -1 a0 a1 b2 zz999 start - : .. <-> yard fort \
    area pause goal numbered squares road dots all light none ä";

/// Returns a definition without its comments, in which each edit has replaced a value.
///
/// An edit picks a value and its replacement. Keys are spared, since a damaged key is caught at
/// once, while a damaged value gets further.
fn damaged(definition: &str, edits: &[[Index; 2]]) -> String {
    let lines: Vec<&str> = definition
        .lines()
        .filter(|line| !line.starts_with('#'))
        .collect();
    let letters: Vec<char> = lines.join("\n").chars().collect();
    let mut tokens: Vec<String> = letters
        .chunk_by(|a, b| a.is_alphanumeric() && b.is_alphanumeric())
        .map(String::from_iter)
        .collect();

    let values: Vec<usize> = (0..tokens.len())
        .filter(|at| is_value(&tokens, *at))
        .collect();
    let replacements: Vec<&str> = REPLACEMENTS.split(' ').collect();
    for [value, replacement] in edits {
        tokens[*value.get(&values)] = replacement.get(&replacements).to_string();
    }
    tokens.concat()
}

fn is_value(tokens: &[String], at: usize) -> bool {
    let is_word = tokens[at].starts_with(char::is_alphanumeric);
    // A key is followed by a space and `=`.
    let is_key = tokens.get(at + 2).is_some_and(|token| token == "=");
    is_word && !is_key
}

fn config() -> Config {
    Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn no_damaged_board_causes_a_panic(
        board in 0..boards().len(),
        edits in prop::collection::vec(any::<[Index; 2]>(), 1..3),
    ) {
        let folder = Folder::project();
        let definition = boards()[board].definition();
        folder.write("data/boards/mine.toml", damaged(&definition, &edits));

        let run = folder.run("board mine --size 2m --style ink -o board.svg");
        if run.status == 0 {
            let text = folder.read("board.svg");
            prop_assert!(Document::parse(&text).is_ok());
            prop_assert!(!text.contains("NaN") && !text.contains("inf"));
        } else {
            prop_assert!(run.status == 2 && run.stderr.contains("error"), "{}", run.stderr);
        }
    }
}
