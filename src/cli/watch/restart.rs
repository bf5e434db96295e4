//! Puts a new copy of the program in the place of this one, which ends all its threads.

use std::path::PathBuf;
use std::process::Command;
use std::{env, io};

use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::write;

/// This variable tells the new program the fingerprint of the files that have had their run.
const DONE_VARIABLE: &str = "SPIELHEFT_WATCH_DONE";

/// The program that is running, with its arguments.
pub struct Program(PathBuf);

impl Program {
    /// Finds the program. That must be done early, since an update may replace its file.
    pub fn find() -> Result<Self> {
        env::current_exe().map(Self).map_err(cannot_restart)
    }

    /// Starts afresh, and returns only why that has failed.
    ///
    /// The new program begins with a run, unless the files still have the fingerprint `done`.
    pub fn restart(&self, done: Option<u64>) -> Diagnostic {
        let mut command = Command::new(&self.0);
        command.args(env::args_os().skip(1));
        match done {
            Some(fingerprint) => command.env(DONE_VARIABLE, fingerprint.to_string()),
            None => command.env_remove(DONE_VARIABLE),
        };
        let _pause = write::pause();
        cannot_restart(replace_process(&mut command))
    }
}

/// Returns the fingerprint of the files that had their run before this program was started.
pub fn done_before() -> Option<u64> {
    env::var(DONE_VARIABLE).ok()?.parse().ok()
}

#[cfg(unix)]
fn replace_process(command: &mut Command) -> io::Error {
    std::os::unix::process::CommandExt::exec(command)
}

/// Elsewhere no process can become another, so a new one takes over the console.
#[cfg(not(unix))]
fn replace_process(command: &mut Command) -> io::Error {
    match command.spawn() {
        Ok(_) => std::process::exit(0),
        Err(why) => why,
    }
}

fn cannot_restart(why: io::Error) -> Diagnostic {
    Diagnostic::error(Code::CannotWatch, format!("cannot start afresh: {why}"))
}
