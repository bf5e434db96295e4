//! The library: a [`Project`] has a method for each job, in a file of the job's name.
//!
//! A job takes a plain options struct, and returns its result with its warnings. Nothing here
//! writes to a terminal, and documents come back as files in memory.

mod board;
mod booklet;
mod build;
mod call;
mod check;
mod evening_file;
mod evening_state;
mod export;
mod figures;
mod leftovers;
mod list;
mod list_order;
mod new;
mod night;
mod odds;
pub mod options;
mod perft;
mod planned_evening;
mod printout;
mod programme;
mod progress;
mod record;
mod recorded;
mod replay;
mod reseat;
mod roster;
mod serve;
mod sheet;
mod show;
mod sim;
mod standings;
#[cfg(test)]
mod tests;
mod timed;
mod worksheet;

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use crate::catalogue::Catalogue;
use crate::diagnostic::Result;
use crate::files::Files;
use crate::study::Studies;
pub use board::BoardOptions;
pub use booklet::PrintedBooklet;
pub use build::{BuildOptions, Built};
pub use call::{Call, Done, Failure};
pub use check::{CheckOptions, Checked};
pub use export::{ExportOptions, ExportStatus, Exported, exportable_paths};
pub use leftovers::warn_of_leftovers;
pub use list::{ListOptions, ListedGame};
pub use list_order::ListOrder;
pub use new::{NewGame, NewOptions};
pub use night::NightOptions;
pub use odds::{ExactOdds, OddsOptions};
use options::defaults::{self, CommandFlags};
use options::{BookletOptions, CommonOptions, Options};
pub use perft::{PerftCounts, PerftOptions};
pub use planned_evening::{PlannedEvening, PlannedRound};
pub use printout::{OutputFile, Printout, safe_name};
pub use progress::{Meter, ProgressView};
pub use record::RecordOptions;
pub use recorded::{ChangedResult, Recorded, RecordedTable};
pub use replay::{ReplayOptions, Replayed};
pub use reseat::{ReseatOptions, Reseated, ReseatedRound};
pub use roster::{RosterOptions, ShownRoster};
pub use serve::ServeOptions;
pub use sheet::SheetOptions;
pub use show::{ShowOptions, ShownGame};
pub use sim::{Estimate, SimOptions};
pub use standings::{Standings, StandingsOptions};
pub use worksheet::{PrintedWorksheet, WorksheetOptions};

/// The commands that take only the options that all commands have.
const PLAIN_COMMANDS: [&str; 4] = ["watch", "schema", "completions", "man"];

/// The games, texts and templates to work with, and what has been found out about the games.
///
/// A project may be kept for hours, and shared between threads. Each call reads the files as they
/// are then. What playing a game has shown is kept until that game's definition changes, so a
/// second booklet costs only its typesetting. Clones share what is kept.
///
/// Documents come back as bytes, and nothing is written before their `write` is called. Only
/// `new_game`, `export` and the jobs that save or change an evening write by themselves.
#[derive(Clone)]
pub struct Project {
    files: Files,
    studies: Arc<Studies>,
    progress: Arc<dyn ProgressView>,
}

impl Project {
    /// Returns the project of the built-in games, texts and templates alone.
    pub fn built_in() -> Self {
        Self::of(Files::default())
    }

    /// Opens a folder whose `data/`, `locales/` and `templates/` lie over the built-in ones.
    ///
    /// Its `spielheft.toml`, if it has one, gives house rules and defaults for all options.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self> {
        Files::open(Some(folder.as_ref())).map(Self::of)
    }

    /// Returns the project of these files.
    pub(crate) fn of(files: Files) -> Self {
        Self {
            files,
            studies: Arc::default(),
            progress: Arc::new(progress::Unseen),
        }
    }

    /// Returns the project of other files, which shares with this one what playing has shown.
    pub(crate) fn with_files(&self, files: Files) -> Self {
        Self {
            files,
            ..self.clone()
        }
    }

    /// Returns the same project, whose long jobs show their progress in this view.
    pub(crate) fn with_progress(self, view: impl ProgressView + 'static) -> Self {
        Self {
            progress: Arc::new(view),
            ..self
        }
    }

    /// Makes a call that does no job, for one of the [`PLAIN_COMMANDS`].
    ///
    /// They tell of the program itself, but their options are validated and completed like any.
    pub(crate) fn without_job(
        &self,
        command: &str,
        options: &CommonOptions,
    ) -> Result<Done<()>, Failure> {
        let (call, _) = self.begin(command, options)?;
        call.finish(Ok(()))
    }

    /// Runs a job as one call. The job gets the given options, completed by the project's defaults.
    fn call<O: Options, T>(
        &self,
        command: &str,
        given: &O,
        job: impl FnOnce(&Call, &O) -> Result<T>,
    ) -> Result<Done<T>, Failure> {
        let (call, options) = self.begin(command, given)?;
        let result = job(&call, &options);
        call.finish(result)
    }

    /// Reads the project's settings, and returns a new call with its completed options.
    ///
    /// The names in `[defaults]` are validated for all commands, so a misspelt one shows at once.
    fn begin<O: Options>(&self, command: &str, given: &O) -> Result<(Call, O)> {
        let catalogue = Catalogue::open(self.files.clone())?;
        if !given.common().no_defaults {
            defaults::validate(&catalogue, &flags_by_command())?;
        }
        let call = Call::new(catalogue, self.studies.clone(), self.progress.clone());
        let (call, options) = call.with_options(&[command], given)?;
        call.warn_of_idle_flags(|idle| options.list_idle_flags(idle));
        Ok((call, options))
    }
}

impl fmt::Debug for Project {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Project")
            .field("files", &self.files)
            .finish_non_exhaustive()
    }
}

/// Returns each command with the flags that `[defaults]` may set for it.
pub fn flags_by_command() -> Vec<CommandFlags> {
    let mut commands = vec![
        CommandFlags::of::<BuildOptions>("build"),
        CommandFlags::of::<ListOptions>("list"),
        CommandFlags::of::<ShowOptions>("show"),
        CommandFlags::of::<SheetOptions>("sheet"),
        CommandFlags::of::<BookletOptions>("booklet"),
        CommandFlags::of::<BoardOptions>("board"),
        CommandFlags::of::<NightOptions>("night"),
        CommandFlags::of::<RecordOptions>("record"),
        CommandFlags::of::<ReseatOptions>("reseat"),
        CommandFlags::of::<StandingsOptions>("standings"),
        CommandFlags::of::<RosterOptions>("roster"),
        CommandFlags::of::<WorksheetOptions>("worksheet"),
        CommandFlags::of::<CheckOptions>("check"),
        CommandFlags::of::<ReplayOptions>("replay"),
        CommandFlags::of::<SimOptions>("sim"),
        CommandFlags::of::<OddsOptions>("odds"),
        CommandFlags::of::<PerftOptions>("perft"),
        CommandFlags::of::<NewOptions>("new"),
        CommandFlags::of::<ExportOptions>("export"),
        CommandFlags::of::<ServeOptions>("serve"),
    ];
    commands.extend(PLAIN_COMMANDS.map(CommandFlags::of::<CommonOptions>));
    commands
}
