//! `spielheft man` and `schema`: what a man pager and an editor want to know.

use std::io;

use clap::Command;
use clap_mangen::Man;

use super::terminal::Terminal;
use crate::definition::game_schema;
use crate::diagnostic::{Code, Diagnostic, Result};

/// Prints one man page, with a section for each command.
pub fn man(terminal: &Terminal, program: &Command) -> Result<()> {
    let page = man_page(program)
        .map_err(|error| Diagnostic::error(Code::UnwritableFile, error.to_string()))?;
    let text = String::from_utf8_lossy(&page);
    terminal.print(&text, || Ok(text.to_string()))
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
