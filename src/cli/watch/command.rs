//! The command that is watched, and the files that it names.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, CommandFactory, FromArgMatches, ValueHint};

use crate::catalogue::file_of_game;
use crate::cli::shared_args::GlobalArgs;
use crate::cli::{Cli, ENDLESS_COMMANDS};
use crate::files::watch::{Extras, Scope};
use crate::files::write;

/// The argument whose file is written, and not read.
const OUTPUT_ARGUMENT: &str = "output";

/// A command line that is known to be well-formed.
pub struct WatchedCommand {
    matches: ArgMatches,
    /// The flags that stood before the command's name.
    earlier_flags: GlobalArgs,
}

impl WatchedCommand {
    /// Parses the words after `watch`, as if they had been typed without it.
    pub fn parse(mut words: Vec<OsString>, earlier_flags: GlobalArgs) -> clap::error::Result<Self> {
        let mut program = Cli::command();
        words.insert(0, program.get_name().into());
        let matches = program.try_get_matches_from_mut(words)?;

        let (name, arguments) = matches.subcommand().expect("a command is required");
        if ENDLESS_COMMANDS.contains(&name) {
            let message = format!("`{name}` follows the files by itself; leave out `watch`");
            return Err(program.error(ErrorKind::InvalidSubcommand, message));
        }
        if matches!(arguments.try_contains_id("save"), Ok(true)) {
            let message = "`--save` never replaces a file, so it would fail at the first change; \
                           save the evening once, and then run `watch night --from FILE`";
            return Err(program.error(ErrorKind::ArgumentConflict, message));
        }
        Ok(Self {
            matches,
            earlier_flags,
        })
    }

    /// Returns the command line for one run.
    pub fn cli(&self) -> Cli {
        let mut cli = Cli::from_arg_matches(&self.matches).expect("the matches are its own");
        cli.global = self.earlier_flags.clone().followed_by(cli.global);
        cli
    }

    /// Returns the files whose change calls for another run.
    pub fn scope(&self) -> Scope {
        Scope {
            named_folder: self.cli().global.project,
            extras: Extras::Files(self.named_files()),
        }
    }

    fn named_files(&self) -> Vec<PathBuf> {
        let (name, matches) = self.matches.subcommand().expect("a command is required");
        let program = Cli::command();
        let command = program.find_subcommand(name).expect("it has been parsed");

        let mut files = Vec::new();
        for argument in command.get_arguments() {
            let values = matches.get_raw(argument.get_id().as_str());
            for value in values.unwrap_or_default() {
                files.extend(input_file(argument, value).map(Path::to_owned));
            }
        }
        files.retain(|file| !write::is_stream(file));
        files
    }
}

/// Returns the file that a value of an argument has the command read, if there is one.
fn input_file<'a>(argument: &Arg, value: &'a OsStr) -> Option<&'a Path> {
    if argument.get_id() == OUTPUT_ARGUMENT {
        return None;
    }
    if argument.get_value_hint() == ValueHint::AnyPath {
        return Some(Path::new(value));
    }
    file_of_game(value.to_str()?)
}
