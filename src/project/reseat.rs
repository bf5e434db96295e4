//! The job `reseat`: lets people leave and join a saved evening, or seats it by the standings.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::options::{CommonOptions, Flags, IdleFlags, Options, PeopleOptions, limits};
use super::{Call, Done, Failure, Project};
use crate::catalogue::{project_argument, shell_word};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::slashed;
use crate::night::TableSize;
use crate::night::reseat::{ReseatRequest, RoundChanges};
use crate::people::Person;

/// What [`Project::reseat`] changes.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReseatOptions {
    /// The saved evening.
    pub file: PathBuf,
    /// The number of the first round that may change, from 1. It must be given.
    pub from_round: Option<usize>,
    /// Those who leave before that round. An unambiguous beginning of a name is enough.
    pub leave: Vec<String>,
    /// The whole names of those who join from that round, or come back.
    pub join: Vec<String>,
    /// Whether that round seats the leaders together.
    pub by_standings: bool,
    /// The size of the tables from that round on. The default is the evening's own.
    pub table_size: Option<TableSize>,
    /// Whether to tell the changes only, and leave the file as it is.
    pub dry_run: bool,
    /// The language of the terminal.
    pub common: CommonOptions,
}

impl Options for ReseatOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        // The file says how large its tables are, and a default must not move everybody.
        flags.replaced.push("table-size");
        flags.specific.push("dry-run");
        flags.number("from-round", &mut self.from_round, limits::ROUNDS);
        flags.comma_list("leave", &mut self.leave);
        flags.comma_list("join", &mut self.join);
        flags.switch("by-standings", &mut self.by_standings);
        flags.value("table-size", &mut self.table_size);
        flags.switch("dry-run", &mut self.dry_run);
        self.common.list_flags(flags);
    }

    fn list_idle_flags(&self, idle: &mut IdleFlags) {
        idle.add(
            &["set"],
            "for a saved evening, which has its own house rules",
        );
        self.common.list_idle_language(idle);
    }
}

/// What has changed in an evening. It serialises as the JSON of `spielheft reseat`.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Reseated {
    pub(crate) file: String,
    /// Whether the file has the changes, which it has not after a dry run.
    pub(crate) saved: bool,
    pub(crate) from_round: usize,
    pub(crate) by_standings: bool,
    pub(crate) left: Vec<String>,
    pub(crate) joined: Vec<String>,
    /// How often two people share a table who have shared one before, in the whole evening.
    pub(crate) repeats: usize,
    /// Whether meeting again could be avoided at all.
    #[serde(skip)]
    pub(crate) has_several_tables: bool,
    /// The rounds that have changed.
    pub(crate) rounds: Vec<ReseatedRound>,
}

/// What has changed in one round, and how to get its new paper.
#[derive(Debug, Serialize)]
pub struct ReseatedRound {
    /// Who moves, and which tables that changes.
    #[serde(flatten)]
    pub changes: RoundChanges,
    /// The command line that prints the round again.
    pub command: String,
}

impl Project {
    /// Seats the rounds of a saved evening again that are still to come, and saves it.
    pub fn reseat(&self, options: &ReseatOptions) -> Result<Done<Reseated>, Failure> {
        self.call("reseat", options, run)
    }
}

fn run(call: &Call, options: &ReseatOptions) -> Result<Reseated> {
    let request = request(call, options)?;
    let warnings = &call.catalogue.warnings;
    let (evening, changes) = if options.dry_run {
        let mut evening = call.open_evening(&options.file)?;
        let changes = request.apply(&mut evening, &call.studies, warnings)?;
        (evening, changes)
    } else {
        call.change_evening(&options.file, |evening| {
            request.apply(evening, &call.studies, warnings)
        })?
    };

    let rounds = changes.rounds.into_iter().map(|changes| ReseatedRound {
        command: print_command(call, &options.file, changes.round),
        changes,
    });
    Ok(Reseated {
        file: slashed(&options.file),
        saved: !options.dry_run,
        from_round: request.from_round,
        by_standings: request.by_standings,
        left: changes.left,
        joined: changes.joined,
        repeats: evening.repeats(),
        has_several_tables: evening.has_several_tables(),
        rounds: rounds.collect(),
    })
}

/// Returns what the options ask for, or an error if that is nothing.
fn request(call: &Call, options: &ReseatOptions) -> Result<ReseatRequest> {
    let Some(from_round) = options.from_round else {
        let message = "`--from-round` must say which round is the first to change";
        return Err(Diagnostic::error(Code::BadValue, message));
    };
    let mut leave = options.leave.clone();
    leave.retain(|name| !name.trim().is_empty());
    let join = newcomers(call, &options.join)?;

    let has_same_people = leave.is_empty() && join.is_empty();
    if has_same_people && !options.by_standings && options.table_size.is_none() {
        let error = Diagnostic::error(Code::BadValue, "nothing is said that would change a seat");
        return Err(error.hint("give `--leave`, `--join`, `--by-standings` or `--table-size`"));
    }
    Ok(ReseatRequest {
        from_round,
        leave,
        join,
        by_standings: options.by_standings,
        table_size: options.table_size,
    })
}

/// Reads names as `--names` does, but a blank one is nobody.
fn newcomers(call: &Call, names: &[String]) -> Result<Vec<Person>> {
    let typed = PeopleOptions {
        names: names.to_vec(),
        ..PeopleOptions::default()
    };
    let people = typed.read(&call.langs, &call.catalogue.warnings)?;
    let mut people = people.unwrap_or_default();
    people.retain(|person| person.name.is_some());
    Ok(people)
}

/// Returns the command that prints a round, with the project whose games and texts it may need.
fn print_command(call: &Call, file: &Path, round: usize) -> String {
    let file = shell_word(&slashed(file));
    let project = project_argument(&call.catalogue.files);
    format!("spielheft night --from {file} --round {round}{project}")
}
