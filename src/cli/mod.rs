//! The command line. One file per subcommand: arguments in, a library call, words out.

mod board;
mod booklet;
mod build;
mod check;
mod columns;
mod context;
mod defaults;
mod export;
mod figures;
mod list;
mod new;
mod night;
mod odds;
mod output;
mod output_args;
mod people;
mod perft;
mod progress;
mod replay;
mod schema;
mod sheet;
mod shell;
mod show;
mod sim;
mod standings;
mod table;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::Files;
use context::{Context, Global};

/// Prints rule booklets, scoresheets and boards from table games whose rules run.
#[derive(Parser)]
#[command(name = "spielheft", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: Global,
}

#[derive(Subcommand)]
enum Command {
    /// Check the games, and then write every booklet, sheet and board
    #[command(after_help = "Example: spielheft build spekulieren muehle -o print")]
    Build(build::Args),
    /// Find games by players, time, dice or name
    #[command(after_help = "Example: spielheft list --players 5 --dice 2 --minutes 15")]
    List(list::Args),
    /// Tell a game's rules, variants and parameters
    #[command(after_help = "Example: spielheft show hausnummern:niedrig --lang fr")]
    Show(show::Args),
    /// Print scoresheets, slips, mats, cards and rule cards
    #[command(after_help = "Example: spielheft sheet spekulieren --names Anna,Beat,Chiara --rules")]
    Sheet(sheet::Args),
    /// Print the rule booklet, or write it as a web page or as Markdown
    #[command(after_help = "Example: spielheft booklet macao meier --lang de --fold")]
    Booklet(booklet::Args),
    /// Print a board, for the screen, the printer or the laser cutter
    #[command(after_help = "Example: spielheft board muehle --size 40cm --tile")]
    Board(board::Args),
    /// Print one PDF for a whole evening: programme, rule cards, sheets and standings
    #[command(
        after_help = "Example: spielheft night --names Anna,Beat,Chiara --minutes 60 --age 6"
    )]
    Night(night::Args),
    /// Validate rules, sheets, examples and translations by playing the games
    #[command(after_help = "Example: spielheft check macao --deep")]
    Check(check::Args),
    /// Tell one game move by move, and fill in its sheet
    #[command(after_help = "Example: spielheft replay macao --players 3 --seed 7")]
    Replay(replay::Args),
    /// Estimate scores, chances and lengths by playing many games
    #[command(after_help = "Example: spielheft sim teure-sieben --players 4 --runs 10000")]
    Sim(sim::Args),
    /// Work out exact odds and best play
    #[command(after_help = "Example: spielheft odds macao --players 1 --strategy")]
    Odds(odds::Args),
    /// Count the ways to play the first turns of a game without chance
    #[command(after_help = "Example: spielheft perft muehle --depth 3")]
    Perft(perft::Args),
    /// Start a game of your own, and a project around it if there is none
    #[command(after_help = "Example: spielheft new zehntausend")]
    New(new::Args),
    /// Copy built-in files into the project, to change them there
    #[command(after_help = "Example: spielheft export locales/fr")]
    Export(export::Args),
    /// Print the JSON Schema of a game's file, for editors
    #[command(after_help = "Example: spielheft schema > game.schema.json")]
    Schema,
    /// Print a script that completes commands, flags and games in a shell
    #[command(after_help = "Example: spielheft completions bash > spielheft.bash")]
    Completions(shell::Args),
    /// Print the man page
    #[command(after_help = "Example: spielheft man > spielheft.1")]
    Man,
}

impl Command {
    fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Build(args) => build::run(args, context),
            Self::List(args) => list::run(args, context),
            Self::Show(args) => show::run(args, context),
            Self::Sheet(args) => sheet::run(args, context),
            Self::Booklet(args) => booklet::run(args, context),
            Self::Board(args) => board::run(args, context),
            Self::Night(args) => night::run(args, context),
            Self::Check(args) => check::run(args, context),
            Self::Replay(args) => replay::run(args, context),
            Self::Sim(args) => sim::run(args, context),
            Self::Odds(args) => odds::run(args, context),
            Self::Perft(args) => perft::run(args, context),
            Self::New(args) => new::run(args, context),
            Self::Export(args) => export::run(args, context),
            Self::Schema => schema::run(context),
            Self::Completions(args) => shell::completions(args, Cli::command(), context),
            Self::Man => shell::man(Cli::command(), context),
        }
    }
}

/// The command, with the project's defaults for the flags that were not typed.
fn start(matches: &clap::ArgMatches, typed: Vec<OsString>) -> Result<(Command, Context)> {
    let read = |matches| {
        Cli::from_arg_matches(matches)
            .map_err(|error| Diagnostic::error(Code::BadValue, error.to_string()))
    };
    let cli = read(matches)?;
    let files = Files::open(cli.global.project.as_deref())?;
    let context = Context::new(cli.global, files.clone(), typed)?;
    if context.catalogue.settings.defaults.is_empty() {
        return Ok((cli.command, context));
    }
    let program = Cli::command();
    defaults::validate(&program, &context.catalogue)?;
    let matches = defaults::complete(
        &program,
        matches.subcommand_name().as_slice(),
        &context.typed,
        &context.catalogue,
    )?;
    let cli = read(&matches)?;
    Ok((cli.command, Context::new(cli.global, files, context.typed)?))
}

/// Runs the program on a command line, whose first item is the program's name.
///
/// The status is 0 when done, 1 when `check` found an error, and 2 for bad usage, bad input or a limit.
///
/// ```
/// use std::process::ExitCode;
///
/// assert_eq!(spielheft::run(["spielheft", "check", "spekulieren"]), ExitCode::SUCCESS);
/// ```
pub fn run<T: Into<OsString> + Clone>(arguments: impl IntoIterator<Item = T>) -> ExitCode {
    let typed: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    let matches = match Cli::command().try_get_matches_from(&typed) {
        Ok(matches) => matches,
        Err(error) => {
            // Nothing is left to do if the terminal is gone.
            let _ = error.print();
            return ExitCode::from(if error.use_stderr() { 2 } else { 0 });
        }
    };
    let result = start(&matches, typed).and_then(|(command, context)| {
        let result = command.run(&context);
        context
            .catalogue
            .files
            .warnings
            .take()
            .iter()
            .for_each(context::report);
        result.map(|()| context.failed())
    });
    match result {
        Ok(failed) => ExitCode::from(u8::from(failed)),
        Err(error) => {
            context::report(&error);
            ExitCode::from(2)
        }
    }
}
