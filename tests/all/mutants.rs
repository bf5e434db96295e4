//! Real games and translations with seeded damage. The program may refuse them, but it never panics.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::common::{Folder, checkout};

/// What is put in: the edges of numbers, and the signs and words that TOML, the rules and Fluent care about.
const SPLINTERS: [&str; 32] = [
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

#[derive(Clone, Debug)]
enum Damage {
    /// A word or a sign becomes a splinter.
    Replace(Index, &'static str),
    /// A number becomes another, which gets further than most damage.
    Renumber(Index, &'static str),
    /// A word takes the place of another.
    Copy(Index, Index),
    DropLine(Index),
}

impl Damage {
    fn apply(&self, text: &str) -> String {
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let chars: Vec<char> = text.chars().collect();
        let mut parts: Vec<String> = match self {
            Self::DropLine(_) => text.split_inclusive('\n').map(str::to_owned).collect(),
            _ => chars
                .chunk_by(|a, b| is_word(*a) && is_word(*b))
                .map(String::from_iter)
                .collect(),
        };
        let pick = |at: &Index, fits: fn(char) -> bool| {
            let places: Vec<usize> = (0..parts.len())
                .filter(|index| parts[*index].starts_with(fits))
                .collect();
            if places.is_empty() {
                0
            } else {
                *at.get(&places)
            }
        };
        let (place, new) = match self {
            Self::Replace(at, splinter) => (pick(at, |c| c != ' '), (*splinter).to_owned()),
            Self::Renumber(at, number) => (pick(at, char::is_numeric), (*number).to_owned()),
            Self::Copy(from, to) => (
                pick(to, char::is_alphabetic),
                parts[pick(from, char::is_alphabetic)].clone(),
            ),
            Self::DropLine(at) => (at.index(parts.len()), String::new()),
        };
        parts[place] = new;
        parts.concat()
    }
}

fn damage() -> impl Strategy<Value = Damage> {
    prop_oneof![
        (any::<Index>(), select(&SPLINTERS[..]))
            .prop_map(|(at, splinter)| Damage::Replace(at, splinter)),
        (any::<Index>(), select(&SPLINTERS[1..7]))
            .prop_map(|(at, number)| Damage::Renumber(at, number)),
        (any::<Index>(), any::<Index>()).prop_map(|(from, to)| Damage::Copy(from, to)),
        any::<Index>().prop_map(Damage::DropLine),
    ]
}

/// Damages one of the files in a folder of the checkout. `Folder::run` fails the test on a crash.
fn survives(folder: &str, file: Index, damage: &Damage, lang: &str) {
    let mut paths: Vec<_> = checkout(folder)
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    let path = file.get(&paths);
    let (name, id) = (
        path.file_name().unwrap().to_string_lossy(),
        path.file_stem().unwrap().to_string_lossy(),
    );
    let project = Folder::project();
    project.write(
        &format!("{folder}/{name}"),
        damage.apply(&std::fs::read_to_string(path).unwrap()),
    );
    let check = project.run(&format!("check {id}"));
    assert!(
        check.status == 0 || check.stderr.contains("error["),
        "a failure without a message: {}",
        check.stderr
    );
    project.run(&format!("replay {id} --lang {lang}"));
}

proptest! {
    // `PROPTEST_CASES=5000` searches for longer.
    #![proptest_config(Config {
        cases: std::env::var("PROPTEST_CASES").map_or(100, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    })]

    #[test]
    fn a_damaged_definition_causes_no_panic(file: Index, damage in damage()) {
        survives("data/games", file, &damage, "en");
    }

    #[test]
    fn a_damaged_translation_causes_no_panic(file: Index, damage in damage(), lang in select(&["de", "fr", "it", "en"][..])) {
        survives(&format!("locales/{lang}/games"), file, &damage, lang);
    }
}
