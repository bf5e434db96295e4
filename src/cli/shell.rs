//! `spielheft completions`, `man` and `schema`: what a shell or an editor wants to know.

use std::io;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;
use clap_mangen::Man;

use super::terminal::Terminal;
use crate::board::Board;
use crate::catalogue::Catalogue;
use crate::definition::game_schema;
use crate::diagnostic::{Code, Diagnostic, Result};

/// The arguments of `completions`.
#[derive(clap::Args)]
pub struct CompletionsArgs {
    #[arg(ignore_case = true)]
    shell: Shell,
}

/// The ids that a shell offers for arguments.
struct OfferedIds {
    games: Vec<String>,
    boards_and_games: Vec<String>,
}

impl OfferedIds {
    fn new(catalogue: &Catalogue) -> Self {
        // An id is a file's name and goes into a script, so one with other signs is left out.
        let is_plain = |id: &String| id.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        let mut games = catalogue.ids();
        games.retain(is_plain);

        let mut boards_and_games = Board::ids(&catalogue.files);
        boards_and_games.retain(|id| is_plain(id) && !games.contains(id));
        boards_and_games.extend_from_slice(&games);
        Self {
            games,
            boards_and_games,
        }
    }

    /// Gives an argument that takes games or boards their ids as its possible values.
    fn offer(&self, arg: Arg) -> Arg {
        let value_name = arg.get_value_names().and_then(<[_]>::first);
        match value_name.map(|name| name.as_str()) {
            Some("GAME") => arg.value_parser(PossibleValuesParser::new(&self.games)),
            Some("BOARD|GAME") => {
                arg.value_parser(PossibleValuesParser::new(&self.boards_and_games))
            }
            _ => arg,
        }
    }

    /// Returns the line that has fish offer the ids. Clap does that only for the values of flags.
    fn fish_line(&self, program: &Command) -> String {
        let takes_ids = |arg: &Arg| arg.get_possible_values().len() >= self.games.len();
        let commands: Vec<&str> = program
            .get_subcommands()
            .filter(|command| command.get_positionals().any(takes_ids))
            .map(Command::get_name)
            .collect();
        format!(
            "complete -c {} -n '__fish_seen_subcommand_from {}' -a '{}'\n",
            program.get_name(),
            commands.join(" "),
            self.boards_and_games.join(" ")
        )
    }
}

/// Prints a script that completes commands, flags, and the ids of games and boards.
pub fn completions(terminal: &Terminal, args: &CompletionsArgs, program: Command) -> Result<()> {
    let ids = OfferedIds::new(&terminal.call.catalogue);
    let mut program = program.mut_subcommands(|command| command.mut_args(|arg| ids.offer(arg)));

    let name = program.get_name().to_owned();
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, name, &mut script);
    if args.shell == Shell::Fish {
        script.extend(ids.fish_line(&program).bytes());
    }
    print_text(terminal, &script)
}

/// Prints one man page, with a section for each command.
pub fn man(terminal: &Terminal, program: &Command) -> Result<()> {
    let page = man_page(program)
        .map_err(|error| Diagnostic::error(Code::UnwritableFile, error.to_string()))?;
    print_text(terminal, &page)
}

/// Prints the JSON Schema of a game's file.
pub fn schema(terminal: &Terminal) -> Result<()> {
    let schema = game_schema();
    terminal.print(&schema, || Ok(format!("{schema:#}")))
}

fn man_page(program: &Command) -> io::Result<Vec<u8>> {
    let mut page = Vec::new();
    let man = Man::new(program.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;

    for command in program.get_subcommands() {
        let heading = format!(".SH \"{} {}\"\n", program.get_name(), command.get_name());
        page.extend(heading.bytes());
        page.extend(man_subsections(command)?.bytes());
    }
    Ok(page)
}

/// Returns what a command's own man page would say, with each section (`.SH`) as a subsection.
fn man_subsections(command: &Command) -> io::Result<String> {
    let mut sections = Vec::new();
    let man = Man::new(command.clone());
    man.render_synopsis_section(&mut sections)?;
    man.render_description_section(&mut sections)?;
    man.render_options_section(&mut sections)?;
    man.render_extra_section(&mut sections)?;

    // The extra section holds the example, which needs no heading.
    let sections = String::from_utf8_lossy(&sections).replace(".SH EXTRA", ".PP");
    Ok(sections.replace(".SH ", ".SS "))
}

fn print_text(terminal: &Terminal, bytes: &[u8]) -> Result<()> {
    let text = String::from_utf8_lossy(bytes);
    terminal.print(&text, || Ok(text.to_string()))
}
