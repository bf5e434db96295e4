//! A diagnostic as a page shows it, and the field of a form that it belongs beside.

use serde::{Deserialize, Serialize};

use super::command_line::{Argument, CommandLine};
use crate::diagnostic::{Code, Diagnostic, Severity};

/// The flags that a kind of problem is about, with the likeliest first.
const FLAGS_OF_CODES: &[(Code, &[&str])] = &[
    (Code::BadPlayers, &["--players", "--names", "--roster"]),
    (Code::TooManyPeople, &["--players", "--names", "--roster"]),
    (Code::NameTooLong, &["--names", "--roster"]),
    (Code::OddName, &["--names", "--roster"]),
    (
        Code::BadTableSize,
        &["--table-size", "--players", "--names"],
    ),
    (Code::BadSize, &["--size", "--piece", "--trim", "--paper"]),
    (Code::TooManyPages, &["--copies", "--players", "--size"]),
    (Code::PlayedRound, &["--from-round"]),
    (Code::UnknownRound, &["--from-round", "--round"]),
    (Code::OpenResults, &["--by-standings"]),
    (Code::BadRounds, &["--rounds"]),
    (Code::UnknownLanguage, &["--lang"]),
];

/// An error, a warning or a note, as plain data.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    /// How serious it is.
    pub severity: Severity,
    /// Its kind, such as `unknown-game`.
    pub code: String,
    /// What was found, in English.
    pub message: String,
    /// The advice on what to do instead.
    pub hints: Vec<String>,
    /// The line of a file that it is about.
    pub place: Option<Line>,
    /// The flag whose value was refused, such as `--players`, if that is certain.
    pub flag: Option<String>,
    /// What that flag takes instead, if the page can say so in its own language.
    pub expected: Option<Expected>,
    /// The field that it is shown beside. Without one, it is about the whole page.
    pub field: Option<String>,
}

/// What a flag takes. The message `web-expected-<kind>` says it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Expected {
    /// Any whole number that is not negative.
    Number,
    /// A whole number within limits.
    Range {
        /// The smallest number.
        min: u64,
        /// The largest number.
        max: u64,
    },
    /// A number with a unit of length.
    Length,
    /// To be given without another flag that says the same.
    Alone,
}

/// A line of a file.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Line {
    file: String,
    number: usize,
    text: String,
}

impl From<&Diagnostic> for Problem {
    fn from(diagnostic: &Diagnostic) -> Self {
        let place = diagnostic.place.as_ref().map(|place| Line {
            file: place.source.path.clone(),
            number: place.line(),
            text: place.line_text().to_owned(),
        });
        Self {
            severity: diagnostic.severity,
            code: diagnostic.code().to_owned(),
            message: diagnostic.message.clone(),
            hints: diagnostic.hints.clone(),
            place,
            flag: None,
            expected: None,
            field: None,
        }
    }
}

impl Problem {
    /// Returns the name that its advice offers in place of a misspelt one.
    pub fn suggestion(&self) -> Option<&str> {
        let mut hints = self.hints.iter();
        hints.find_map(|hint| hint.strip_prefix("did you mean `")?.strip_suffix("`?"))
    }

    /// Returns the problem at the field that gave the command the argument which it is about.
    pub fn beside_field_of(mut self, command: &CommandLine) -> Self {
        let typed: Vec<&Argument> = command.typed_arguments().collect();
        let argument = self.argument_among(&typed);
        self.field = argument.and_then(|argument| argument.field.clone());
        self
    }

    /// Goes from the surest sign to the weakest: the refused flag, a quoted value, a quoted flag,
    /// and the kind of problem.
    fn argument_among<'a>(&self, typed: &[&'a Argument]) -> Option<&'a Argument> {
        let with_flag = |flag: &str| typed.iter().copied().find(|it| it.has_flag(flag));
        if let Some(flag) = &self.flag {
            return with_flag(flag);
        }

        let quotes: Vec<&str> = self.message.split('`').skip(1).step_by(2).collect();
        for quote in &quotes {
            if let Some(argument) = typed.iter().find(|it| it.has_value(quote)) {
                return Some(argument);
            }
        }
        let mut quoted_flags = quotes.iter().filter_map(|quote| quote.split(' ').next());
        if let Some(argument) = quoted_flags.find_map(with_flag) {
            return Some(argument);
        }

        // The library's own refusals name a flag without its dashes.
        if self.code == Code::BadValue.name()
            && let Some(argument) = quotes.iter().find_map(|it| with_flag(&format!("--{it}")))
        {
            return Some(argument);
        }

        let mut kinds = FLAGS_OF_CODES.iter();
        let (_, flags) = kinds.find(|(code, _)| code.name() == self.code)?;
        flags.iter().copied().find_map(with_flag)
    }
}
