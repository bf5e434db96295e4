//! `spielheft completions`: a script that tells a shell what each argument takes.

use std::collections::BTreeSet;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;

use super::ENDLESS_COMMANDS;
use super::terminal::Terminal;
use crate::board::Board;
use crate::catalogue::Catalogue;
use crate::diagnostic::Result;
use crate::project::exportable_paths;

/// What follows clap's script for bash. The words between `@` signs stand for lists of flags.
const BASH_WRAPPER: &str = include_str!("completions.bash");

/// The arguments of `completions`.
#[derive(clap::Args)]
pub struct CompletionsArgs {
    #[arg(ignore_case = true)]
    shell: Shell,
}

/// The values that a shell offers and that clap cannot know, since they are the names of files.
struct OfferedValues {
    games: Vec<String>,
    boards_and_games: Vec<String>,
    languages: Vec<String>,
    exportable: Vec<String>,
}

impl OfferedValues {
    fn new(catalogue: &Catalogue) -> Self {
        let mut boards_and_games = Board::ids(&catalogue.files);
        boards_and_games.extend(catalogue.ids());
        let languages = catalogue.locales.languages();

        Self {
            games: plain_words(catalogue.ids()),
            boards_and_games: plain_words(boards_and_games),
            languages: plain_words(languages.iter().map(ToString::to_string)),
            exportable: plain_words(exportable_paths().into_iter().map(str::to_owned)),
        }
    }

    /// Tells clap what an argument takes: one of these values, a file, a folder, or other text.
    fn describe(&self, arg: Arg) -> Arg {
        if !arg.get_action().takes_values() {
            return arg;
        }
        let value_name = arg.get_value_names().and_then(<[_]>::first);
        let is_path = arg.get_value_hint() == ValueHint::AnyPath;

        let values = match value_name.map_or("", |name| name.as_str()) {
            "FOLDER" => return arg.value_hint(ValueHint::DirPath),
            _ if is_path => return arg.value_hint(ValueHint::FilePath),
            "GAME" => &self.games,
            "BOARD|GAME" => &self.boards_and_games,
            "LANG,…" => &self.languages,
            "PATH" => &self.exportable,
            _ => return arg.value_hint(ValueHint::Other),
        };
        arg.value_parser(PossibleValuesParser::new(values))
    }
}

/// Returns the names that can stand in a script without quotes, sorted and each once.
fn plain_words(names: impl IntoIterator<Item = String>) -> Vec<String> {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./".contains(c);
    let mut words: BTreeSet<String> = names.into_iter().collect();
    words.retain(|word| !word.is_empty() && word.chars().all(is_plain));
    words.into_iter().collect()
}

/// Prints a script that completes commands, flags and their values.
pub fn tell(terminal: &Terminal, args: &CompletionsArgs, program: Command) -> Result<()> {
    let values = OfferedValues::new(&terminal.call.catalogue);
    let program = program
        .mut_args(|arg| values.describe(arg))
        .mut_subcommands(|command| command.mut_args(|arg| values.describe(arg)));
    let mut program = with_commands_after_watch(program);

    let name = program.get_name().to_owned();
    let mut generated = Vec::new();
    clap_complete::generate(args.shell, &mut program, name, &mut generated);

    let mut script = String::from_utf8_lossy(&generated).into_owned();
    match args.shell {
        Shell::Bash => script += &bash_wrapper(&program),
        Shell::Fish => script += &fish_lines(&program),
        _ => {}
    }
    terminal.print(&script, || Ok(script.clone()))
}

/// Returns the program with the other commands below `watch`, which itself takes just any words.
fn with_commands_after_watch(program: Command) -> Command {
    let mut watched: Vec<Command> = program.get_subcommands().cloned().collect();
    watched.retain(|command| !ENDLESS_COMMANDS.contains(&command.get_name()));
    program.mut_subcommand("watch", |watch| {
        let about = watch.get_about().cloned().unwrap_or_default();
        Command::new("watch").about(about).subcommands(watched)
    })
}

fn bash_wrapper(program: &Command) -> String {
    let is_list = |arg: &Arg| arg.get_value_delimiter().is_some();
    let takes_no_file = |arg: &Arg| arg.get_value_hint() != ValueHint::FilePath;
    BASH_WRAPPER
        .replace("@LIST_FLAGS@", &flags_where(program, is_list))
        .replace(
            "@FLAGS_WITHOUT_FILES@",
            &flags_where(program, takes_no_file),
        )
}

/// Returns the flags of all commands that take a value and pass a test, with spaces between them.
fn flags_where(program: &Command, test: impl Fn(&Arg) -> bool) -> String {
    let flags: BTreeSet<&str> = program
        .get_subcommands()
        .flat_map(Command::get_opts)
        .filter(|arg| test(arg))
        .filter_map(Arg::get_long)
        .collect();
    let typed: Vec<String> = flags.iter().map(|flag| format!("--{flag}")).collect();
    typed.join(" ")
}

/// Returns the lines that have fish offer the values of arguments. Clap does that only for flags.
fn fish_lines(program: &Command) -> String {
    let mut lines = String::new();
    for command in program.get_subcommands() {
        let values = command.get_positionals().flat_map(Arg::get_possible_values);
        let words: Vec<String> = values.map(|value| value.get_name().to_owned()).collect();
        if !words.is_empty() {
            lines += &format!(
                "complete -c {} -n '__fish_seen_subcommand_from {}' -a '{}'\n",
                program.get_name(),
                command.get_name(),
                words.join(" ")
            );
        }
    }
    lines
}
