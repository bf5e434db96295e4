//! The groups of flags that several commands have.
//!
//! No flag has a default that clap fills in: one that is not typed must stay open, so that the
//! project's `[defaults]` can set it.

use std::path::PathBuf;

use super::roster::ReadingArgs;
use super::values::{self, keyword, within};
use crate::catalogue::HouseRule;
use crate::definition::{Family, Keyword, Policy};
use crate::document::length::Length;
use crate::night::{Filter, Skill, TableSize};
use crate::project::options::{
    CommonOptions, CuttingOptions, Format, OutputOptions, PeopleOptions, TableOptions, limits,
};
use crate::render::{ColourModel, Paper, Style};

/// The flags of every command.
#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Options of every command")]
pub struct GlobalArgs {
    /// Languages, such as de,fr,it or de-CH [default: de,fr,it on paper; your own in the terminal]
    #[arg(long, global = true, value_delimiter = ',', value_name = "LANG,…")]
    lang: Vec<String>,
    /// A house rule: changes rules, sheet and prose together
    #[arg(long, global = true, value_name = "[GAME.]NAME=VALUE")]
    set: Vec<HouseRule>,
    /// The folder with your own games and texts [default: the current one, if it has a
    /// spielheft.toml]
    #[arg(long, global = true, value_name = "FOLDER")]
    pub project: Option<PathBuf>,
    #[arg(long, global = true)]
    #[arg(help = "Leave out the [defaults] of spielheft.toml")]
    no_defaults: bool,
    /// Print one JSON value and nothing else
    #[arg(long, global = true)]
    json: bool,
}

impl GlobalArgs {
    /// Returns these flags together with those that come later on the line, and win over them.
    pub fn followed_by(self, later: Self) -> Self {
        Self {
            lang: if later.lang.is_empty() {
                self.lang
            } else {
                later.lang
            },
            set: [self.set, later.set].concat(),
            project: later.project.or(self.project),
            no_defaults: self.no_defaults || later.no_defaults,
            json: self.json || later.json,
        }
    }

    /// Returns the options that these flags stand for.
    pub fn options(self) -> CommonOptions {
        CommonOptions {
            languages: self.lang,
            house_rules: self.set,
            no_defaults: self.no_defaults,
            json: self.json,
        }
    }
}

/// The flags of every command that makes a document.
#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// A file, whose extension picks the format, or a folder [default: out/]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// The kind of file
    #[arg(long, ignore_case = true, value_parser = values::format(&Format::PAGED))]
    format: Option<Format>,
    /// The paper in the printer [default: a4]
    #[arg(long, ignore_case = true, value_parser = keyword::<Paper>())]
    paper: Option<Paper>,
    /// How much ink to use [default: colour]
    #[arg(long, ignore_case = true, value_parser = values::style(&[Style::Colour, Style::Ink]))]
    style: Option<Style>,
    /// The colours of a PDF: cmyk is for a print shop [default: rgb]
    #[arg(long, alias = "color", ignore_case = true, value_parser = keyword::<ColourModel>())]
    colour: Option<ColourModel>,
    /// Set nothing under 16 pt
    #[arg(long)]
    large_print: bool,
}

impl OutputArgs {
    /// Returns the options that these flags stand for.
    pub fn options(self) -> OutputOptions {
        OutputOptions {
            path: self.output,
            format: self.format,
            paper: self.paper,
            style: self.style,
            colour: self.colour,
            large_print: self.large_print,
            pictures: None,
        }
    }
}

/// The flags for a laser cutter.
#[derive(clap::Args)]
#[command(next_help_heading = "Cutting")]
pub struct CuttingArgs {
    /// Cut a hole of this diameter at every point of a board or field of a mat, for pegs or marbles
    #[arg(long, value_name = "LENGTH")]
    holes: Option<Length>,
    /// Allow for a beam of this width, such as 0.15mm, so that finished sizes are true
    #[arg(long, value_name = "LENGTH")]
    kerf: Option<Length>,
    /// The width of the lines to cut and score [default: 0.07mm]
    #[arg(long, value_name = "LENGTH")]
    hairline: Option<Length>,
}

impl CuttingArgs {
    /// Returns the options that these flags stand for.
    pub fn options(self) -> CuttingOptions {
        CuttingOptions {
            holes: self.holes,
            kerf: self.kerf,
            hairline: self.hairline,
        }
    }
}

/// Lets `--format` take DXF too.
pub fn with_dxf(format: clap::Arg) -> clap::Arg {
    format.value_parser(values::format(&Format::FOR_BOARDS_AND_MATS))
}

/// Lets the help for `--style` list `laser` too.
pub fn with_laser(style: clap::Arg) -> clap::Arg {
    style.value_parser(values::style(Style::ALL))
}

/// The flags that say who plays.
#[derive(clap::Args)]
#[command(next_help_heading = "People")]
pub struct PeopleArgs {
    /// How many play; those without a name get a line to write on
    #[arg(long, value_name = "N", value_parser = within::<usize>(limits::PEOPLE))]
    players: Option<usize>,
    /// The players, in the order of their seats
    #[arg(long, value_delimiter = ',', value_name = "NAME,…")]
    names: Vec<String>,
    /// A file with one name a line, a CSV or TSV file, or a workbook
    #[arg(long, value_name = "FILE", group = "list", conflicts_with = "names")]
    roster: Option<PathBuf>,
    /// In place of a file, the roster's text itself
    #[arg(long, value_name = "TEXT", group = "list", conflicts_with = "names")]
    roster_text: Option<String>,
    /// Seats a crowd at tables of this size, such as 4 or 4-5
    #[arg(long, value_name = "N[-M]")]
    table_size: Option<TableSize>,
    #[command(flatten)]
    reading: ReadingArgs,
}

impl PeopleArgs {
    /// Returns the options that these flags stand for.
    pub fn options(self) -> PeopleOptions {
        PeopleOptions {
            players: self.players,
            names: self.names,
            roster: self.roster,
            roster_text: self.roster_text,
            table_size: self.table_size,
            ..self.reading.options()
        }
    }
}

/// The flags that say what a game must be like.
#[derive(clap::Args)]
#[command(next_help_heading = "Filters")]
pub struct FilterArgs {
    /// How many dice you have
    #[arg(long, value_name = "N")]
    dice: Option<usize>,
    /// How many counters you have; matches and seeds count as counters
    #[arg(long, value_name = "N")]
    counters: Option<usize>,
    /// How much time you have
    #[arg(long, value_name = "N", value_parser = within::<u16>(limits::MINUTES))]
    minutes: Option<u16>,
    /// The age of the youngest player
    #[arg(long, value_name = "N")]
    age: Option<u32>,
    /// Only games of these kinds
    #[arg(long, value_delimiter = ',', value_name = "F,…")]
    #[arg(ignore_case = true, value_parser = keyword::<Family>())]
    family: Vec<Family>,
    /// Only games that these decide
    #[arg(long, value_delimiter = ',', value_name = "S,…")]
    #[arg(ignore_case = true, value_parser = keyword::<Skill>())]
    skill: Vec<Skill>,
    /// No games that are played for stakes
    #[arg(long)]
    no_stakes: bool,
    /// Leave out these games, and all that need this equipment, such as cup or board
    #[arg(long, value_delimiter = ',', value_name = "GAME|ITEM,…")]
    without: Vec<String>,
}

impl FilterArgs {
    /// Returns the filter that these flags stand for.
    pub fn filter(self) -> Filter {
        Filter {
            dice: self.dice,
            counters: self.counters,
            minutes: self.minutes,
            age: self.age,
            family: self.family,
            skill: self.skill,
            no_stakes: self.no_stakes,
            without: self.without,
        }
    }
}

/// The flags that say who sits at a simulated table.
#[derive(clap::Args)]
pub struct TableArgs {
    /// How many play; one side may play alone [default: the smallest table]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// How the seats decide: one for all, or one for each seat or team [default: sensible]
    #[arg(long, value_delimiter = ',', value_name = "POLICY,…")]
    #[arg(ignore_case = true, value_parser = values::policy())]
    policy: Vec<Policy>,
    /// The most states that exact odds and best play may take [default: what fits 2 GB]
    #[arg(long, value_name = "N", value_parser = within::<usize>(limits::STATES))]
    max_states: Option<usize>,
}

impl TableArgs {
    /// Returns the options that these flags stand for, with the number of threads.
    pub fn options(self, threads: &ThreadArgs) -> TableOptions {
        TableOptions {
            players: self.players,
            policies: self.policy,
            max_states: self.max_states,
            threads: threads.threads,
        }
    }
}

/// The flag of the commands that share their work among threads.
#[derive(clap::Args)]
pub struct ThreadArgs {
    /// How many threads to use; the result is the same for any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = within::<usize>(limits::THREADS))]
    pub threads: Option<usize>,
}
