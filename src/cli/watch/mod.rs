//! `spielheft watch`: runs a command again whenever its files change.
//!
//! All runs share one [`Project`](crate::Project), so a changed text costs no play. Nothing can
//! stop a thread, so a run that is outdated or has run away is ended by starting the program afresh.

mod command;
mod restart;
mod session;
mod words;

use super::shared_args::GlobalArgs;
use super::tell_usage;
use super::terminal::{Status, refuse};
use command::WatchedCommand;

/// The arguments of `watch`.
#[derive(clap::Args)]
pub struct WatchArgs {
    /// A command with its arguments, such as `booklet macao --lang fr`
    #[arg(value_name = "COMMAND", required = true, trailing_var_arg = true)]
    words: Vec<std::ffi::OsString>,
}

/// Runs the command until the program is ended. It returns only if it cannot go on.
pub fn run(args: WatchArgs, global: GlobalArgs) -> Status {
    let command = match WatchedCommand::parse(args.words, global) {
        Ok(command) => command,
        Err(error) => return tell_usage(&error),
    };
    let Err(error) = session::run(&command);
    refuse(&error.into())
}
