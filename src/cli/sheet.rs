//! `spielheft sheet`: the paper that games need.

use super::context::Context;
use super::output::{Format, Output, OutputArgs};
use super::people::PeopleArgs;
use crate::catalogue::Game;
use crate::diagnostic::Result;
use crate::document::sheet::{Request, Sheet, Sheets, TEMPLATE, usual_players};
use crate::render::{self, MAX_PAGES, Pen, Style};

#[derive(clap::Args)]
pub struct Args {
    /// An id, id:variant, a title, or the path of a .toml file
    #[arg(required = true, value_name = "GAME")]
    games: Vec<String>,
    /// How many of each; sheets for one player share pages
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=MAX_PAGES as i64))]
    copies: u16,
    /// Add a rule card
    #[arg(long)]
    rules: bool,
    #[command(flatten)]
    people: PeopleArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args, context: &Context) -> Result<()> {
    let is_laser = args.output.style == Style::Laser;
    let format = args.output.format(if is_laser { &[Format::Svg] } else { &Format::PAGED })?;
    let (langs, seats) = (context.paper_langs()?, args.people.seats()?);
    let mut output = args.output.start();
    let mut sheets = Vec::new();
    for game in context.catalogue.games(&args.games, &context.house_rules)? {
        let names = seats.clone().unwrap_or_else(|| vec![None; usual_players(&game)]);
        let request = Request { copies: args.copies.into(), rules: args.rules, ..Request::new(&langs, &names) };
        let sheet = Sheet::new(&context.catalogue.files, &game, &request)?;
        sheets.push((file_name(&game, &sheet), sheet));
    }
    if is_laser {
        let pen = Pen::new(&context.catalogue.files, Style::Laser)?;
        for (name, sheet) in sheets {
            output.add(&name, format, pen.svg(&sheet.engraving()?, 1.0).into_bytes(), 1)?;
        }
    } else if args.output.file().is_some() {
        let all = sheets.into_iter().map(|(_, sheet)| sheet).collect();
        add(context, &args.output, &mut output, "", &[format], all)?;
    } else {
        for (name, sheet) in sheets {
            add(context, &args.output, &mut output, &name, &[format], vec![sheet])?;
        }
    }
    output.finish(context)
}

/// `spekulieren-sheet`, or `hausnummern-niedrig-sheet` for a variant that is not the first.
pub fn file_name(game: &Game, sheet: &Sheet) -> String {
    let is_default = game.variant.as_ref() == game.definition.variants.keys().next();
    let name = if is_default { game.id.clone() } else { game.name() };
    format!("{name}-{}", if sheet.is_rule_card() { "rules" } else { "sheet" })
}

/// Lays sheets out as one document, and adds it in each of `formats`.
pub fn add(
    context: &Context,
    args: &OutputArgs,
    output: &mut Output,
    name: &str,
    formats: &[Format],
    sheets: Vec<Sheet>,
) -> Result<()> {
    let pages = render::lay_out(&context.catalogue.files, TEMPLATE, &Sheets { sheets }, &args.print())?;
    formats.iter().try_for_each(|format| output.add_pages(name, *format, &pages))
}
