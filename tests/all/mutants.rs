//! Tests real games and translations with seeded damage.
//!
//! The program may refuse them, but it never panics.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::common::{Folder, checkout, files_under, read_checkout};

/// What is put in: the edges of numbers, and the signs and words that TOML, the rules and Fluent
/// care about.
const REPLACEMENTS: [&str; 32] = [
    "",
    "0",
    "-1",
    "255",
    "256",
    "9223372036854775807",
    "-9223372036854775808",
    "true",
    "True",
    "[]",
    "()",
    "{}",
    "\"\"",
    "p",
    "players",
    "scores",
    "POT",
    "(",
    "]",
    "{",
    "}",
    "$",
    "\"",
    "\n",
    "\n    ",
    "*",
    "//",
    "not",
    "break",
    "ß",
    "\0",
    "🎲",
];

/// What a number is replaced by: the edges of a byte and of 64 bits.
const NUMBERS: [&str; 6] = [
    "0",
    "-1",
    "255",
    "256",
    "9223372036854775807",
    "-9223372036854775808",
];

/// One change to a file. Each `Index` picks among the places where the change can be made.
#[derive(Clone, Debug)]
enum Damage {
    /// A word or a sign becomes one of the `REPLACEMENTS`.
    Replace(Index, &'static str),
    /// A number becomes another, which gets further than most damage.
    Renumber(Index, &'static str),
    /// The first word takes the place of the second.
    Copy(Index, Index),
    /// A line is left out.
    DropLine(Index),
}

impl Damage {
    fn apply(&self, text: &str) -> String {
        let mut parts = match self {
            Self::DropLine(_) => text.split_inclusive('\n').map(str::to_owned).collect(),
            _ => tokens(text),
        };

        match *self {
            Self::Replace(at, replacement) => {
                let place = pick(&parts, at, |c| c != ' ');
                parts[place] = replacement.to_owned();
            }
            Self::Renumber(at, number) => {
                let place = pick(&parts, at, char::is_numeric);
                parts[place] = number.to_owned();
            }
            Self::Copy(from, to) => {
                let from = pick(&parts, from, char::is_alphabetic);
                let to = pick(&parts, to, char::is_alphabetic);
                parts[to] = parts[from].clone();
            }
            Self::DropLine(at) => {
                parts.remove(at.index(parts.len()));
            }
        }
        parts.concat()
    }
}

/// Splits a text into its words and the single characters between them.
fn tokens(text: &str) -> Vec<String> {
    let is_in_word = |c: &char| c.is_alphanumeric() || *c == '_';
    let chars: Vec<char> = text.chars().collect();
    let tokens = chars.chunk_by(|a, b| is_in_word(a) && is_in_word(b));
    tokens.map(String::from_iter).collect()
}

/// Picks the place of a token whose first character fits, or of the first token if none does.
fn pick(tokens: &[String], at: Index, fits: fn(char) -> bool) -> usize {
    let places: Vec<usize> = (0..tokens.len())
        .filter(|place| tokens[*place].starts_with(fits))
        .collect();
    if places.is_empty() {
        0
    } else {
        *at.get(&places)
    }
}

fn damage() -> impl Strategy<Value = Damage> {
    prop_oneof![
        (any::<Index>(), select(&REPLACEMENTS[..]))
            .prop_map(|(at, replacement)| Damage::Replace(at, replacement)),
        (any::<Index>(), select(&NUMBERS[..]))
            .prop_map(|(at, number)| Damage::Renumber(at, number)),
        (any::<Index>(), any::<Index>()).prop_map(|(from, to)| Damage::Copy(from, to)),
        any::<Index>().prop_map(Damage::DropLine),
    ]
}

/// Damages one game's file in a folder of the repository, and then checks and replays that game.
///
/// `Folder::run` fails the test on a crash.
fn assert_survives(folder: &str, file: Index, damage: &Damage, lang: &str) {
    let names = files_under(&checkout(folder));
    let name = file.get(&names);
    let (id, _) = name.rsplit_once('.').unwrap();

    let path = format!("{folder}/{name}");
    let project = Folder::project();
    project.write(&path, damage.apply(&read_checkout(&path)));

    let check = project.run(&format!("check {id}"));
    assert!(
        check.status == 0 || check.stderr.contains("error["),
        "a failure without a message: {}",
        check.stderr
    );
    project.run(&format!("replay {id} --lang {lang}"));
}

/// Returns the settings of the search. `PROPTEST_CASES=5000` makes it search for longer.
fn config() -> Config {
    Config {
        cases: std::env::var("PROPTEST_CASES").map_or(100, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_damaged_definition_causes_no_panic(file: Index, damage in damage()) {
        assert_survives("data/games", file, &damage, "en");
    }

    #[test]
    fn a_damaged_translation_causes_no_panic(
        file: Index,
        damage in damage(),
        lang in select(&["de", "fr", "it", "en"][..]),
    ) {
        assert_survives(&format!("locales/{lang}/games"), file, &damage, lang);
    }
}
