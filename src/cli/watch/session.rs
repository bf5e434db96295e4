//! Takes turns at running the command and waiting for a change.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::command::WatchedCommand;
use super::restart::{self, Program};
use super::words::Words;
use crate::cli::terminal::Status;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::Files;
use crate::files::watch::{FileWatcher, own_writes};
use crate::project::Project;
use crate::render;

/// An outdated run is ended once it is this old. A younger one is cheaper to wait for.
const PATIENCE: Duration = Duration::from_secs(1);

/// A run gets as much stack as a main thread has.
const STACK_BYTES: usize = 8 << 20;

/// What the watching thread and a run's thread report.
enum Event {
    Changed(Result<Change>),
    Ended(Status),
}

/// Files that somebody else has changed, and the fingerprint of all files after that.
struct Change {
    paths: Vec<PathBuf>,
    fingerprint: u64,
}

struct Session<'a> {
    command: &'a WatchedCommand,
    /// Keeps what playing has shown from one run to the next.
    project: Project,
    program: Program,
    words: Words,
    sender: Sender<Event>,
    events: Receiver<Event>,
    /// The files that have changed since the last run began.
    changed: BTreeSet<PathBuf>,
    fingerprint: u64,
}

/// Runs the command now and after each change, and returns only why it cannot go on.
pub fn run(command: &WatchedCommand) -> Result<Infallible> {
    let mut session = Session::start(command)?;
    if restart::done_before() != Some(session.fingerprint) {
        session.run_once()?;
    }
    loop {
        session.wait_for_change()?;
        session.run_once()?;
    }
}

impl<'a> Session<'a> {
    fn start(command: &'a WatchedCommand) -> Result<Self> {
        let global = command.cli().global;
        let project = Project::of(Files::open(global.project.as_deref())?);

        own_writes::remember();
        let watcher = FileWatcher::new(command.scope())?;
        let fingerprint = watcher.fingerprint();
        let (sender, events) = mpsc::channel();
        let changes = sender.clone();
        thread::spawn(move || report_changes(watcher, &changes));

        Ok(Self {
            command,
            words: Words::new(&project, &global.options())?,
            project,
            program: Program::find()?,
            sender,
            events,
            changed: BTreeSet::new(),
            fingerprint,
        })
    }

    fn wait_for_change(&mut self) -> Result<()> {
        if self.changed.is_empty() {
            self.words.tell_waiting();
        }
        while self.changed.is_empty() {
            if let Ok(Event::Changed(change)) = self.events.recv() {
                self.note(change?);
            }
        }
        self.words.tell_change(&self.changed);
        self.changed.clear();
        Ok(())
    }

    fn run_once(&mut self) -> Result<()> {
        let start = Instant::now();
        self.begin_run()?;

        let Some(status) = self.wait_for_end(start + PATIENCE)? else {
            self.words.tell_outdated(&self.changed);
            return Err(self.program.restart(None));
        };
        self.words.tell_end(status, start.elapsed());

        if render::has_runaway_template() {
            let done = self.changed.is_empty().then_some(self.fingerprint);
            return Err(self.program.restart(done));
        }
        Ok(())
    }

    fn begin_run(&self) -> Result<()> {
        let cli = self.command.cli();
        let project = self.project.clone();
        let sender = self.sender.clone();
        let work = move || {
            let outcome = panic::catch_unwind(AssertUnwindSafe(|| cli.run(&project)));
            // The receiver lives as long as the process.
            let _ = sender.send(Event::Ended(outcome.unwrap_or(Status::Refused)));
        };

        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(work);
        thread.map(drop).map_err(|why| {
            Diagnostic::error(Code::CannotWatch, format!("cannot start a run: {why}"))
        })
    }

    /// Returns how the run has ended, or `None` if it is outdated and has passed the `deadline`.
    fn wait_for_end(&mut self, deadline: Instant) -> Result<Option<Status>> {
        loop {
            let event = if self.changed.is_empty() {
                self.events.recv().ok()
            } else {
                let rest = deadline.saturating_duration_since(Instant::now());
                self.events.recv_timeout(rest).ok()
            };
            match event {
                Some(Event::Changed(change)) => self.note(change?),
                Some(Event::Ended(status)) => return Ok(Some(status)),
                None => return Ok(None),
            }
        }
    }

    fn note(&mut self, change: Change) {
        self.changed.extend(change.paths);
        self.fingerprint = change.fingerprint;
    }
}

fn report_changes(mut watcher: FileWatcher, events: &Sender<Event>) {
    loop {
        let change = next_change(&mut watcher);
        let has_failed = change.is_err();
        if events.send(Event::Changed(change)).is_err() || has_failed {
            return;
        }
    }
}

/// Waits for a change. It has no paths if it is all the command's own output.
fn next_change(watcher: &mut FileWatcher) -> Result<Change> {
    let mut paths = watcher.wait()?;
    paths.retain(|path| !own_writes::contain(path));
    Ok(Change {
        paths,
        fingerprint: watcher.fingerprint(),
    })
}
