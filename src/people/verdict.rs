//! What a line of a roster is taken for, and the warnings that say so where it is a guess.

use std::collections::BTreeMap;

use serde::Serialize;

use super::table::Table;
use crate::diagnostic::{Code, Diagnostic, Warnings};

/// So many lines get a warning of one code. One more warning counts the rest.
const MAX_WARNINGS_OF_CODE: usize = 10;

const HOW_TO_LEAVE_OUT: &str = "if it is nobody, delete it or start its line with `# `";

/// Why a line of a roster is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    /// It is marked as a comment.
    Comment,
    /// It stands over the header or over the first name.
    Title,
    /// It says what the columns hold.
    Header,
    /// It stands over a part of the list.
    Heading,
    /// It is a remark among the names or under them.
    Note,
    /// It adds up the rows over it.
    Total,
    /// It has nothing where the name should be.
    NoName,
    /// It is somebody who does not come.
    Absent,
    /// It is somebody who has another row too.
    Duplicate,
}

/// What speaks against a line that is taken for a person.
#[derive(Clone, Copy, strum::Display)]
pub enum Doubt {
    #[strum(to_string = "it stands over the header")]
    OverHeader,
    #[strum(to_string = "its cell has several lines")]
    SeveralLines,
    #[strum(to_string = "it could be two people")]
    TwoPeople,
    #[strum(to_string = "it is a mail address")]
    MailAddress,
    #[strum(to_string = "it is written unlike the others")]
    Unlike,
    #[strum(to_string = "it has no number or bullet as the others have")]
    NoMarker,
    #[strum(to_string = "it could be a title or a header")]
    Title,
    #[strum(to_string = "it could be a heading or a note")]
    Heading,
    #[strum(to_string = "it could be a total")]
    Total,
}

/// What a line is taken for.
#[derive(Clone, Copy)]
pub enum Verdict {
    /// It is a person.
    Person,
    /// It is a person, in spite of a doubt.
    DoubtfulPerson(Doubt),
    /// It is left out.
    LeftOut(Reason),
    /// It is left out, though it could be a person who plays.
    DoubtfullyLeftOut(Reason),
}

impl Verdict {
    /// Returns why the line is left out, or `None` if it is a person.
    pub fn reason(self) -> Option<Reason> {
        match self {
            Self::Person | Self::DoubtfulPerson(_) => None,
            Self::LeftOut(reason) | Self::DoubtfullyLeftOut(reason) => Some(reason),
        }
    }

    /// Returns the warning about a line with this verdict, if it is a guess.
    pub fn warning(self, line: usize) -> Option<Diagnostic> {
        match self {
            Self::Person | Self::LeftOut(_) => None,
            Self::DoubtfulPerson(doubt) => {
                let message = format!("line {line} is taken for a name, though {doubt}");
                let code = match doubt {
                    Doubt::Title | Doubt::Heading | Doubt::Total => Code::RosterTitle,
                    _ => Code::OddName,
                };
                Some(Diagnostic::warning(code, message).hint(HOW_TO_LEAVE_OUT))
            }
            Self::DoubtfullyLeftOut(reason) => Some(left_out_warning(reason, line)),
        }
    }
}

fn left_out_warning(reason: Reason, line: usize) -> Diagnostic {
    let warning = |code, finding: &str| {
        Diagnostic::warning(code, format!("line {line} {finding}, and is left out"))
    };
    let kind: &str = reason.into();
    let guess = warning(Code::RosterTitle, &format!("is taken for a {kind}"));
    match reason {
        Reason::NoName => warning(Code::RosterNoName, "has no name"),
        Reason::Absent => warning(
            Code::RosterAbsent,
            "is taken for somebody who does not come",
        ),
        Reason::Title | Reason::Header => {
            guess.hint("a header `Name` over the first name settles it")
        }
        Reason::Heading => guess.hint("the names under it play too, unless you delete them"),
        _ => guess.hint("if it is somebody, write the name as the others are written"),
    }
}

/// Warns of the guesses about a roster's lines, but of no more than a user would read.
pub struct Doubts<'a> {
    table: &'a Table,
    warnings: &'a Warnings,
    counts: BTreeMap<Code, usize>,
}

impl<'a> Doubts<'a> {
    /// Starts to warn of the lines of a table.
    pub fn new(table: &'a Table, warnings: &'a Warnings) -> Self {
        Self {
            table,
            warnings,
            counts: BTreeMap::new(),
        }
    }

    /// Adds a warning that quotes a line. Of a person, the `quote` is the name and no other cell.
    pub fn add(&mut self, warning: Diagnostic, line: usize, quote: &str) {
        let count = self.counts.entry(warning.code).or_default();
        *count += 1;
        if *count <= MAX_WARNINGS_OF_CODE {
            self.warnings
                .add(warning.at(self.table.place_of(line, quote)));
        }
    }

    /// Says how many warnings were held back.
    pub fn finish(self) {
        for (code, count) in self.counts {
            if count > MAX_WARNINGS_OF_CODE {
                let message =
                    format!("only {MAX_WARNINGS_OF_CODE} of {count} warnings `{code}` are shown");
                let hint = "`spielheft roster FILE` shows what each line is taken for";
                self.warnings
                    .add(Diagnostic::warning(code, message).hint(hint));
            }
        }
    }
}
