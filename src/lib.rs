//! Prints rule booklets, scoresheets and boards from table games whose rules run.
//!
//! A [`Project`] has a method for each command of the `spielheft` program. Each takes a plain
//! options struct, and returns its result with its warnings. This prints a sheet with two names on
//! it, under the house rule that the game has eight rows:
//!
//! ```
//! use spielheft::{Project, SheetOptions};
//!
//! let mut options = SheetOptions::default();
//! options.games = vec!["spekulieren".into()];
//! options.people.names = vec!["Anna".into(), "Beat".into()];
//! options.common.house_rules = vec!["rows=8".parse()?];
//! # let folder = tempfile::tempdir()?;
//! # std::env::set_current_dir(&folder)?;
//!
//! let done = Project::built_in().sheet(&options)?;
//! for warning in done.warnings() {
//!     eprintln!("{warning}");
//! }
//! done.value.write()?; // This writes out/spekulieren-sheet.pdf.
//! # assert!(std::fs::read("out/spekulieren-sheet.pdf")?.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Options gain fields in later releases, so start from their `default()` and set what you need.
//! A result that is no paper serialises, with `serde`, as the JSON that its command prints.
//! [`run`] runs a whole command line, as the program does.

#![warn(missing_docs, missing_debug_implementations)]

// A module imports only from those that are listed before it. `docs/architecture.md` has their
// jobs.
mod diagnostic;

mod files;

mod definition;

mod board;

mod rules;

mod sheet;

mod text;

mod catalogue;

mod sim;

mod study;

mod people;

mod night;

mod document;

mod check;

mod render;

mod project;

mod web;

mod cli;

pub use catalogue::HouseRule;
pub use cli::run;
pub use definition::{Family, Policy};
pub use diagnostic::{Diagnostic, Severity};
pub use document::length::Length;
pub use night::record::{DecimalMark, NamedScore};
pub use night::{Date, Filter, Skill, Swap, TableSize};
pub use people::{Commas, Roster};
pub use project::options::{
    BookletOptions, CommonOptions, CuttingOptions, Format, OutputOptions, PeopleOptions,
    TableOptions, Trim,
};
pub use project::{
    BoardOptions, BuildOptions, Built, CheckOptions, Checked, Done, Estimate, ExactOdds,
    ExportOptions, Exported, Failure, ListOptions, ListOrder, ListedGame, NewGame, NewOptions,
    NightOptions, OddsOptions, OutputFile, PerftCounts, PerftOptions, PlannedEvening,
    PrintedBooklet, Printout, Project, RecordOptions, Recorded, ReplayOptions, Replayed,
    ReseatOptions, Reseated, RosterOptions, SheetOptions, ShowOptions, ShownGame, SimOptions,
    Standings, StandingsOptions,
};
pub use project::{PrintedWorksheet, WorksheetOptions};
pub use render::booklet::Layout;
pub use render::{ColourModel, Paper, Style};
