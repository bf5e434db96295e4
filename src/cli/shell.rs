//! `spielheft completions` and `spielheft man`: what a shell wants to know about the program.

use clap::builder::PossibleValuesParser;
use clap_complete::Shell;
use clap_mangen::Man;

use super::context::Context;
use crate::board::Board;
use crate::diagnostic::{Code, Diagnostic, Result};

#[derive(clap::Args)]
pub struct Args {
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn completions(args: Args, program: clap::Command, context: &Context) -> Result<()> {
    // An id is a file's name, and goes into a script.
    let is_plain = |id: &String| id.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    let games: Vec<String> = context
        .catalogue
        .ids()
        .into_iter()
        .filter(is_plain)
        .collect();
    let boards = Board::ids(&context.catalogue.files)
        .into_iter()
        .filter(|id| is_plain(id) && !games.contains(id));
    let both: Vec<String> = boards.chain(games.iter().cloned()).collect();
    let offer = |arg: clap::Arg| match arg
        .get_value_names()
        .and_then(|names| Some(names.first()?.as_str()))
    {
        Some("GAME") => arg.value_parser(PossibleValuesParser::new(&games)),
        Some("BOARD|GAME") => arg.value_parser(PossibleValuesParser::new(&both)),
        _ => arg,
    };
    let mut program = program.mut_subcommands(|command| command.mut_args(offer));
    let (name, mut script) = (program.get_name().to_owned(), Vec::new());
    clap_complete::generate(args.shell, &mut program, &name, &mut script);
    // For fish, clap offers values only after flags.
    if args.shell == Shell::Fish {
        let takes_games = |command: &&clap::Command| {
            command
                .get_positionals()
                .any(|arg| arg.get_possible_values().len() >= games.len())
        };
        let commands: Vec<&str> = program
            .get_subcommands()
            .filter(takes_games)
            .map(clap::Command::get_name)
            .collect();
        let line = format!(
            "complete -c {name} -n '__fish_seen_subcommand_from {}' -a '{}'\n",
            commands.join(" "),
            both.join(" ")
        );
        script.extend(line.bytes());
    }
    print(&script, context)
}

/// One page, with a section for each command.
pub fn man(program: clap::Command, context: &Context) -> Result<()> {
    let write = |page: &mut Vec<u8>| -> std::io::Result<()> {
        let whole = Man::new(program.clone());
        whole.render_title(page)?;
        whole.render_name_section(page)?;
        whole.render_synopsis_section(page)?;
        whole.render_options_section(page)?;
        for command in program.get_subcommands() {
            let (part, mut text) = (Man::new(command.clone()), Vec::new());
            part.render_synopsis_section(&mut text)?;
            part.render_description_section(&mut text)?;
            part.render_options_section(&mut text)?;
            part.render_extra_section(&mut text)?;
            let text = String::from_utf8_lossy(&text)
                .replace(".SH EXTRA", ".PP")
                .replace(".SH ", ".SS ");
            page.extend(
                format!(
                    ".SH \"{} {}\"\n{text}",
                    program.get_name(),
                    command.get_name()
                )
                .bytes(),
            );
        }
        Ok(())
    };
    let mut page = Vec::new();
    write(&mut page).map_err(|error| Diagnostic::error(Code::UnwritableFile, error.to_string()))?;
    print(&page, context)
}

fn print(bytes: &[u8], context: &Context) -> Result<()> {
    let text = String::from_utf8_lossy(bytes);
    context.print(&text, || Ok(text.to_string()))
}
