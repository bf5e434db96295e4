//! `spielheft roster`: who is read from a roster. Its flags serve `sheet` and `night` too.

use std::path::PathBuf;

use super::columns::lined_up;
use super::terminal::Terminal;
use super::values::keyword;
use crate::diagnostic::Result;
use crate::people::{Commas, Outline, Roster, tidy};
use crate::project::options::{CommonOptions, PeopleOptions};
use crate::project::{RosterOptions, ShownRoster};
use crate::text::Texts;

/// The arguments of `roster`.
#[derive(clap::Args)]
pub struct RosterArgs {
    /// A file with one name a line, a CSV or TSV file, or a workbook
    #[arg(
        value_name = "FILE",
        group = "list",
        required_unless_present = "roster_text"
    )]
    roster: Option<PathBuf>,
    /// In place of a file, the roster's text itself
    #[arg(long, value_name = "TEXT", group = "list")]
    roster_text: Option<String>,
    /// Show only the tabs and the columns that there are to choose from
    #[arg(long)]
    outline: bool,
    #[command(flatten)]
    reading: ReadingArgs,
}

impl RosterArgs {
    /// Returns the options that these arguments stand for.
    pub fn options(self, common: CommonOptions) -> RosterOptions {
        RosterOptions {
            file: self.roster.unwrap_or_default(),
            roster_text: self.roster_text,
            commas: self.reading.commas,
            outline: self.outline,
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
#[group(requires = "list")]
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
    /// What the commas of a text stand for [default: they may separate columns]
    #[arg(long, value_name = "MEANING", ignore_case = true, value_parser = keyword::<Commas>())]
    commas: Option<Commas>,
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
            commas: self.commas,
            ..PeopleOptions::default()
        }
    }
}

/// Prints what was asked for of a roster.
pub fn tell(terminal: &Terminal, shown: ShownRoster) -> Result<()> {
    match shown {
        ShownRoster::People(roster) => tell_people(terminal, roster),
        ShownRoster::Outline(outline) => tell_outline(terminal, outline),
    }
}

/// Prints the people and then the lines that are left out, each with its number.
fn tell_people(terminal: &Terminal, roster: Roster) -> Result<()> {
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

/// Prints the tabs of a workbook, and then each column with its number, heading and first cell.
fn tell_outline(terminal: &Terminal, outline: Outline) -> Result<()> {
    terminal.print(&outline, || {
        let mut rows = Vec::new();
        for column in &outline.columns {
            let heading = column.heading.clone().unwrap_or_default();
            let example = column.example.clone().unwrap_or_default();
            rows.push(vec![line_number(column.number), heading, example]);
        }
        let tabs = outline.tabs.iter().map(|tab| format!("[{}]\n", tidy(tab)));
        Ok(tabs.collect::<String>() + &lined_up(&rows))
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
