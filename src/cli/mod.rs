//! The command line: arguments in, one call of a [`Project`], words out.
//!
//! Each command has a file with its arguments and its words. Only this module knows clap.

mod board;
mod booklet;
mod build;
mod check;
mod columns;
mod completions;
mod export;
mod figures;
mod game_state;
#[cfg(unix)]
mod interrupt;
mod list;
mod new;
mod night;
mod odds;
mod perft;
mod progress;
mod record;
mod replay;
mod reseat;
mod roster;
mod serve;
mod shared_args;
mod sheet;
mod shell;
mod show;
mod sim;
mod standings;
mod terminal;
mod values;
mod watch;
mod worker;
mod worksheet;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::files::Files;
use crate::project::Project;
use progress::TerminalProgress;
use shared_args::GlobalArgs;
use terminal::{Status, Terminal, answer};

/// The commands that go on until the user ends them.
const ENDLESS_COMMANDS: [&str; 2] = ["serve", "watch"];

/// Prints rule booklets, scoresheets and boards from table games whose rules run.
#[derive(Parser)]
#[command(name = "spielheft", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: GlobalArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Check the games, and then write every booklet, sheet and board
    #[command(after_help = "Example: spielheft build spekulieren muehle -o print")]
    Build(build::BuildArgs),
    /// Find games by players, time, dice or name
    #[command(after_help = "Example: spielheft list --players 5 --dice 2 --minutes 15")]
    List(list::ListArgs),
    /// Tell a game's rules, variants and parameters
    #[command(after_help = "Example: spielheft show hausnummern:niedrig --lang fr")]
    Show(show::ShowArgs),
    /// Print scoresheets, slips, mats, cards and rule cards
    #[command(after_help = "Example: spielheft sheet spekulieren --names Anna,Beat,Chiara --rules")]
    Sheet(sheet::SheetArgs),
    /// Print the rule booklet, or write it as a web page or as Markdown
    #[command(after_help = "Example: spielheft booklet macao meier --lang de --fold")]
    Booklet(booklet::BookletArgs),
    /// Print a board, for the screen, the printer or the laser cutter
    #[command(after_help = "Example: spielheft board muehle --size 40cm --tile")]
    Board(board::BoardArgs),
    /// Print one PDF for a whole evening: programme, rule cards, sheets and standings
    #[command(
        after_help = "Example: spielheft night --names Anna,Beat,Chiara --minutes 60 --age 6"
    )]
    Night(Box<night::NightArgs>),
    /// Enter the results of a round into a saved evening
    #[command(after_help = "Example: spielheft record evening.toml --round 1 Anna=31 Beat=27")]
    Record(record::RecordArgs),
    /// Let people leave or join a saved evening, or seat a round by the standings
    #[command(
        after_help = "Example: spielheft reseat evening.toml --from-round 2 --leave Anna --join Zoe"
    )]
    Reseat(reseat::ReseatArgs),
    /// Rank the people of an evening or a season, and print certificates
    #[command(after_help = "Example: spielheft standings evening.toml --certificates 3")]
    Standings(standings::StandingsArgs),
    /// Show who is read from a roster, and each line that is left out
    #[command(after_help = "Example: spielheft roster club.csv")]
    Roster(roster::RosterArgs),
    /// Print pages for a lesson on chance: guess, throw, colour, compare
    #[command(after_help = "Example: spielheft worksheet 2d6 --copies 24 --lang de")]
    Worksheet(worksheet::WorksheetArgs),
    /// Pick, see and print in a browser on this computer
    #[command(after_help = "Example: spielheft serve --port 0")]
    Serve(serve::ServeArgs),
    /// Run a command again whenever the project's files change, or a file that it names
    #[command(after_help = "Example: spielheft watch booklet macao --games-only --lang fr")]
    Watch(watch::WatchArgs),
    /// Validate rules, sheets, examples and translations by playing the games
    #[command(after_help = "Example: spielheft check macao --deep")]
    Check(check::CheckArgs),
    /// Tell one game move by move, and fill in its sheet
    #[command(after_help = "Example: spielheft replay macao --players 3 --seed 7")]
    Replay(replay::ReplayArgs),
    /// Estimate scores, chances and lengths by playing many games
    #[command(after_help = "Example: spielheft sim teure-sieben --players 4 --runs 10000")]
    Sim(sim::SimArgs),
    /// Work out exact odds and best play
    #[command(after_help = "Example: spielheft odds macao --players 1 --strategy")]
    Odds(odds::OddsArgs),
    /// Count the ways to play the first turns of a game without chance
    #[command(after_help = "Example: spielheft perft muehle --depth 3")]
    Perft(perft::PerftArgs),
    /// Start a game of your own, and a project around it if there is none
    #[command(after_help = "Example: spielheft new huettenlauf")]
    New(new::NewArgs),
    /// Copy built-in files into the project, to change them there
    #[command(after_help = "Example: spielheft export locales/fr")]
    Export(export::ExportArgs),
    /// Print the JSON Schema of a game's file, for editors
    #[command(after_help = "Example: spielheft schema > game.schema.json")]
    Schema,
    /// Print a script that completes commands, flags and games in a shell
    #[command(after_help = "Example: spielheft completions bash > spielheft.bash")]
    Completions(completions::CompletionsArgs),
    /// Print the man page
    #[command(after_help = "Example: spielheft man > spielheft.1")]
    Man,
}

/// Runs the program on a command line, whose first item is the program's name.
///
/// The status is 0 when done, 1 when `check` found an error, and 2 for bad usage, bad input or a
/// limit. `serve` and `watch` start the running program again, so they are for one whose `main`
/// only calls this.
///
/// ```
/// use std::process::ExitCode;
///
/// assert_eq!(spielheft::run(["spielheft", "check", "spekulieren"]), ExitCode::SUCCESS);
/// ```
pub fn run<T: Into<OsString> + Clone>(arguments: impl IntoIterator<Item = T>) -> ExitCode {
    let status = match Cli::try_parse_from(arguments) {
        #[cfg(unix)]
        Ok(cli) => interrupt::between_files(|| cli.run(&Project::built_in())),
        #[cfg(not(unix))]
        Ok(cli) => cli.run(&Project::built_in()),
        Err(error) => tell_usage(&error),
    };
    ExitCode::from(status as u8)
}

/// Prints what clap has to say: a mistake in the arguments, or the help that was asked for.
fn tell_usage(error: &clap::Error) -> Status {
    // Nothing is left to do if the terminal is gone.
    let _ = error.print();
    if error.use_stderr() {
        Status::Refused
    } else {
        Status::Done
    }
}

impl Cli {
    /// Runs the command on its own files, and shares with `earlier` what playing has shown.
    fn run(self, earlier: &Project) -> Status {
        let project = match Files::open(self.global.project.as_deref()) {
            Ok(files) => earlier.with_files(files).with_progress(TerminalProgress),
            Err(error) => return terminal::refuse(&error.into()),
        };
        let named_folder = self.global.project.clone();
        let common = self.global.clone().options();

        match self.command {
            Command::Build(args) => answer(project.build(&args.options(common)), build::tell),
            Command::List(args) => answer(project.list(&args.options(common)), list::tell),
            Command::Show(args) => answer(project.show(&args.options(common)), show::tell),
            Command::Sheet(args) => answer(project.sheet(&args.options(common)), Terminal::save),
            Command::Booklet(args) => answer(project.booklet(&args.options(common)), booklet::tell),
            Command::Board(args) => answer(project.board(&args.options(common)), Terminal::save),
            Command::Night(args) => answer(project.night(&args.options(common)), night::tell),
            Command::Record(args) => answer(project.record(&args.options(common)), record::tell),
            Command::Reseat(args) => answer(project.reseat(&args.options(common)), reseat::tell),
            Command::Standings(args) => {
                answer(project.standings(&args.options(common)), standings::tell)
            }
            Command::Roster(args) => {
                answer(project.show_roster(&args.options(common)), roster::tell)
            }
            Command::Worksheet(args) => {
                answer(project.worksheet(&args.options(common)), worksheet::tell)
            }
            Command::Serve(args) => serve::run(&project, named_folder, &args.options(common)),
            Command::Watch(args) => watch::run(args, self.global),
            Command::Check(args) => answer(project.check(&args.options(common)), check::tell),
            Command::Replay(args) => answer(project.replay(&args.options(common)), replay::tell),
            Command::Sim(args) => answer(project.sim(&args.options(common)), sim::tell),
            Command::Odds(args) => answer(project.odds(&args.options(common)), odds::tell),
            Command::Perft(args) => answer(project.perft(&args.options(common)), perft::tell),
            Command::Export(args) => answer(project.export(&args.options(common)), export::tell),
            Command::New(args) => answer(project.new_game(&args.options(common)), new::tell),
            Command::Schema => {
                let outcome = project.without_job("schema", &common);
                answer(outcome, |terminal, ()| shell::schema(terminal))
            }
            Command::Completions(args) => {
                let outcome = project.without_job("completions", &common);
                answer(outcome, |terminal, ()| {
                    completions::tell(terminal, &args, Self::command())
                })
            }
            Command::Man => {
                let outcome = project.without_job("man", &common);
                answer(outcome, |terminal, ()| {
                    shell::man(terminal, &Self::command())
                })
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::project::flags_by_command;

    /// These choose the project and its defaults, so they cannot come from there.
    const ONLY_TYPED: [&str; 2] = ["project", "no-defaults"];

    #[test]
    fn every_flag_can_have_a_default_in_the_project() {
        let program = Cli::command();
        let mut typed = BTreeMap::new();
        for command in program.get_subcommands() {
            let args = command.get_arguments().chain(program.get_arguments());
            let mut flags: BTreeSet<&str> = args.filter_map(clap::Arg::get_long).collect();
            flags.retain(|flag| !ONLY_TYPED.contains(flag));
            typed.insert(command.get_name(), flags);
        }

        let saved: BTreeMap<&str, BTreeSet<&str>> = flags_by_command()
            .into_iter()
            .map(|known| (known.command, known.flags.into_iter().collect()))
            .collect();
        assert_eq!(saved, typed);
    }
}
