//! One result as it was given: a name, and a total or a place.

use std::str::FromStr;

use serde::Serialize;

use super::number::{DecimalMark, is_blank, parse_place, parse_total};
use crate::diagnostic::{Diagnostic, Place, Result};
use crate::people::{Row, Table, quoted};

/// A name and a score as somebody typed them. It is parsed from `Anna=31`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedScore {
    name: String,
    score: String,
}

impl NamedScore {
    /// Pairs a name, or enough of it, with a score such as `31` or `7½`. An empty score or a dash
    /// takes a result back.
    pub fn new(name: impl Into<String>, score: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            score: score.into(),
        }
    }

    /// Reads the score as a total or as a place.
    pub(crate) fn entry(&self, field: Field, mark: Option<DecimalMark>) -> Result<Entry<'static>> {
        let name = self.name.trim();
        let value = Value::parse(&self.score, field, mark);
        let whose = || format!("it is given for `{}`", quoted(name));
        Ok(Entry {
            name: name.to_owned(),
            value: value.map_err(|error| error.hint(whose()))?,
            line: None,
        })
    }
}

impl FromStr for NamedScore {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // A name may hold an equals sign, but a score cannot.
        match text.rsplit_once('=') {
            Some((name, score)) if !name.trim().is_empty() => Ok(Self::new(name, score)),
            _ => Err("write NAME=SCORE, in quotes if it has a space: \"Anna Meier=31\""),
        }
    }
}

/// One of the two things that a result may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Field {
    /// The total of the round's games.
    Total,
    /// The place at the table.
    Place,
}

/// What an entry does to a result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// It sets the total.
    Total(f64),
    /// It sets the place.
    Place(usize),
    /// It takes the whole result back.
    NoResult,
    /// It takes the place back, and leaves the total.
    NoPlace,
}

impl Value {
    /// Reads a text as the value of a field.
    pub fn parse(text: &str, field: Field, mark: Option<DecimalMark>) -> Result<Self> {
        match field {
            Field::Total if is_blank(text) => Ok(Self::NoResult),
            Field::Place if is_blank(text) => Ok(Self::NoPlace),
            Field::Total => parse_total(text, mark).map(Self::Total),
            Field::Place => parse_place(text).map(Self::Place),
        }
    }

    /// Returns the field that it was given for.
    pub fn field(self) -> Field {
        match self {
            Self::Total(_) | Self::NoResult => Field::Total,
            Self::Place(_) | Self::NoPlace => Field::Place,
        }
    }

    /// Returns it as an error calls it.
    pub fn in_words(self) -> String {
        match self {
            Self::Total(total) => total.to_string(),
            Self::Place(place) => format!("place {place}"),
            Self::NoResult => "no result".to_owned(),
            Self::NoPlace => "no place".to_owned(),
        }
    }
}

/// A value for somebody who is still to be found.
pub struct Entry<'a> {
    /// The name as it was written.
    pub name: String,
    /// What is to be recorded.
    pub value: Value,
    /// Where it stands, if it comes from a sheet.
    pub line: Option<SheetLine<'a>>,
}

impl Entry<'_> {
    /// Points a diagnostic at the entry's line, if it has one.
    pub fn locate(&self, diagnostic: Diagnostic) -> Diagnostic {
        diagnostic.at(self.line.map(SheetLine::place))
    }

    /// Returns the name as a list of faults quotes it, with its line.
    pub fn quote(&self) -> String {
        let name = quoted(&self.name);
        match self.line {
            Some(line) => format!("`{name}` (line {})", line.row.line),
            None => format!("`{name}`"),
        }
    }
}

/// A row of a sheet. Its [`Place`] is made only for a diagnostic, since that takes time.
#[derive(Clone, Copy)]
pub struct SheetLine<'a> {
    /// The sheet.
    pub table: &'a Table,
    /// The row.
    pub row: &'a Row,
}

impl SheetLine<'_> {
    fn place(self) -> Place {
        self.table.place(self.row)
    }
}
