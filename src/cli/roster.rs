//! `spielheft roster`: who is read from a roster. Its flags serve `sheet` and `night` too.

use std::path::PathBuf;

use super::columns::lined_up;
use super::terminal::Terminal;
use crate::diagnostic::Result;
use crate::people::Roster;
use crate::project::RosterOptions;
use crate::project::options::{CommonOptions, PeopleOptions};
use crate::text::Texts;

/// The arguments of `roster`.
#[derive(clap::Args)]
pub struct RosterArgs {
    /// A file with one name a line, a CSV or TSV file, or a workbook
    #[arg(value_name = "FILE")]
    roster: PathBuf,
    #[command(flatten)]
    reading: ReadingArgs,
}

impl RosterArgs {
    /// Returns the options that these arguments stand for.
    pub fn options(self, common: CommonOptions) -> RosterOptions {
        RosterOptions {
            file: self.roster,
            name_columns: self.reading.name_column,
            tell_apart: self.reading.tell_apart,
            attendance: self.reading.attendance,
            encoding: self.reading.encoding,
            tab: self.reading.tab,
            common,
        }
    }
}

/// The flags that say how a roster is read.
#[derive(clap::Args)]
#[group(requires = "roster")]
#[command(next_help_heading = "Reading a roster")]
pub struct ReadingArgs {
    /// The roster's column of names, by header or number; two are joined
    #[arg(long, value_delimiter = ',', value_name = "COLUMN,…")]
    name_column: Vec<String>,
    /// The column to print beside namesakes [default: a class, town, club, team or year of birth]
    #[arg(long, value_name = "COLUMN")]
    tell_apart: Option<String>,
    /// The column that says who comes, or none [default: one that is headed so]
    #[arg(long, value_name = "COLUMN")]
    attendance: Option<String>,
    /// The encoding of a text, such as windows-1252 or macintosh [default: a guess]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// The tab of a workbook, by name or number [default: the first with a header for names]
    #[arg(long, value_name = "NAME")]
    tab: Option<String>,
}

impl ReadingArgs {
    /// Returns the options that these flags stand for, which name nobody yet.
    pub fn options(self) -> PeopleOptions {
        PeopleOptions {
            name_columns: self.name_column,
            tell_apart: self.tell_apart,
            attendance: self.attendance,
            encoding: self.encoding,
            tab: self.tab,
            ..PeopleOptions::default()
        }
    }
}

/// Prints the people and then the lines that are left out, each with its number.
pub fn tell(terminal: &Terminal, roster: Roster) -> Result<()> {
    terminal.print(&roster, || {
        let texts = terminal.texts()?;
        let parts = [
            summary(&roster, &texts),
            people(&roster),
            left_out(&roster, &texts),
        ];
        Ok(parts.join("\n"))
    })
}

fn summary(roster: &Roster, texts: &Texts) -> String {
    let file = match roster.encoding {
        Some(encoding) => format!("{} ({encoding})", roster.title),
        None => roster.title.clone(),
    };
    let people = [
        ("file", file.into()),
        ("people", roster.people.len().into()),
    ];
    let columns = [
        ("count", roster.columns.len().into()),
        ("columns", texts.list(&roster.columns).into()),
    ];
    let mut summary = format!(
        "{} {}\n",
        texts.format("roster-people", &people),
        texts.format("roster-columns", &columns)
    );

    if !roster.told_apart_by.is_empty() {
        let columns = texts.list(&roster.told_apart_by);
        summary += &texts.format("roster-told-apart", &[("columns", columns.into())]);
        summary.push('\n');
    }
    summary
}

fn people(roster: &Roster) -> String {
    let mut rows = Vec::new();
    for person in &roster.people {
        let team = person.team.clone().unwrap_or_default();
        rows.push(vec![line_number(person.line), person.name.clone(), team]);
    }
    lined_up(&rows)
}

fn left_out(roster: &Roster, texts: &Texts) -> String {
    if roster.left_out.is_empty() {
        return String::new();
    }

    let mut rows = Vec::new();
    for line in &roster.left_out {
        let why = texts.get(&format!("roster-why-{}", <&str>::from(line.why)));
        rows.push(vec![line_number(line.line), why, line.text.clone()]);
    }
    format!("{}\n{}", texts.get("roster-left-out"), lined_up(&rows))
}

fn line_number(line: usize) -> String {
    format!("{line:>4}")
}
