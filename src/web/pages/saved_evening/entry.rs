//! Reads the form of a round's results, and makes `record` lines of it.
//!
//! A side has the fields `total-N` and `place-N`, where N is its first person's number. With each
//! comes `shown-total-N` or `shown-place-N`. Only what differs from that is entered, so a form never
//! undoes what was recorded elsewhere since it was shown.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Deserialize;
use serde_json::Value;

use crate::people::quoted;
use crate::web::command_line::CommandLine;
use crate::web::form::Form;
use crate::web::problem::Problem;

/// What has been typed and is not saved, by the name of its field.
pub type Drafts = BTreeMap<String, String>;

/// A round, as far as its form needs it of the JSON of `night --from`.
#[derive(Deserialize, Hash)]
pub struct Round {
    /// Its number, from 1.
    pub round: usize,
    game: String,
    ranked_by: String,
    plays: usize,
    /// Its tables.
    #[serde(rename = "results")]
    pub tables: Vec<Table>,
}

/// A table of a round.
#[derive(Deserialize, Hash)]
pub struct Table {
    /// Its number, from 1.
    #[serde(rename = "table")]
    pub number: usize,
    /// Those who have one result each.
    pub sides: Vec<Side>,
}

/// A person, or partners.
#[derive(Deserialize, Hash)]
pub struct Side {
    names: Vec<String>,
    person: usize,
}

/// One of the two things that can be entered for a side.
#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    /// The total, or the games won or lost.
    Total,
    /// The place at the table.
    Place,
}

impl Round {
    /// Finds a round in an evening's JSON by its number, as an address has it.
    pub fn find(evening: &Value, number: &str) -> Option<Self> {
        let index = number.parse::<usize>().ok()?.checked_sub(1)?;
        Self::deserialize(&evening["rounds"][index]).ok()
    }

    /// Returns a text that changes with the round's game and seats, but not with its results.
    pub fn fingerprint(&self) -> String {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        format!("{:x}", hasher.finish())
    }

    /// Starts the line that enters a column of this round.
    pub fn record(&self, file: &str, column: Column) -> CommandLine {
        let mut command = CommandLine::new("record");
        command.operand(file);
        command.option("round", &self.round.to_string());
        if column == Column::Place {
            command.switch("places");
        }
        command
    }
}

impl Side {
    /// Returns the name of the side's field in a column.
    pub fn field(&self, column: Column) -> String {
        match column {
            Column::Total => format!("total-{}", self.person),
            Column::Place => format!("place-{}", self.person),
        }
    }

    /// Returns the operand of `record` that gives the side a value. A blank one takes it back.
    pub fn score(&self, value: &str) -> String {
        // `record` would take all before the last equals sign for the name. This one it refuses.
        let value = value.trim().replace('=', "＝");
        format!("{}={value}", self.names[0])
    }

    fn is_named_in(&self, text: &str) -> bool {
        text.contains(&format!("`{}`", quoted(&self.names[0])))
    }
}

/// Returns the fields of a form that no longer hold what was shown in them.
pub fn drafts(form: &Form) -> Drafts {
    let mut drafts = Drafts::new();
    for name in form.fields() {
        let Some(field) = name.strip_prefix("shown-") else {
            continue;
        };
        if form.typed(field).trim() != form.typed(name) {
            drafts.insert(field.to_owned(), form.typed(field).to_owned());
        }
    }
    drafts
}

/// Returns the side that a problem is about, if it names one.
///
/// Where the message quotes a bad value, which may look like a name, a hint says whose it is.
pub fn side_named_in<'a>(problem: &Problem, sides: &[&'a Side]) -> Option<&'a Side> {
    for text in problem.hints.iter().rev().chain([&problem.message]) {
        if let Some(side) = sides.iter().find(|side| side.is_named_in(text)) {
            return Some(side);
        }
    }
    None
}
