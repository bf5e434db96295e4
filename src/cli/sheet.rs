//! `spielheft sheet`: the paper that games need.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::context::Context;
use super::output::Output;
use super::output_args::{Format, OutputArgs};
use super::people::PeopleArgs;
use crate::catalogue::Game;
use crate::diagnostic::Result;
use crate::document::night::table_tag;
use crate::document::sheet::{Request, Sheet, usual_players};
use crate::night;
use crate::people::Person;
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
    let format = args.output.format(if is_laser {
        &[Format::Svg]
    } else {
        &Format::PAGED
    })?;
    render::sheet::warm_up(&context.catalogue.files, args.output.print());
    let people = args.people.people(context)?;
    let mut output = args.output.start();
    let mut named = Vec::new();
    for game in context.catalogue.games(&args.games, &context.house_rules)? {
        let people = people.clone().unwrap_or_else(|| {
            vec![
                Person::default();
                args.people
                    .table_size
                    .map_or(usual_players(&game), |size| size.max)
            ]
        });
        let sheets = sheets(&game, &people, &args, context)?;
        named.push((file_name(&game, &sheets[0]), sheets));
    }
    if is_laser {
        let pen = Pen::new(&context.catalogue.files, Style::Laser)?;
        for (name, sheets) in named {
            output.add(
                &name,
                format,
                pen.svg(&sheets[0].engraving()?, 1.0).into_bytes(),
                1,
            )?;
        }
    } else if args.output.file().is_some() {
        let all = named.into_iter().flat_map(|(_, sheets)| sheets).collect();
        add(context, &args.output, &mut output, "", &[format], all)?;
    } else {
        for (name, sheets) in named {
            add(context, &args.output, &mut output, &name, &[format], sheets)?;
        }
    }
    output.finish(context)
}

/// A sheet for each table. Only a roster or a `--table-size` makes several.
fn sheets(game: &Game, people: &[Person], args: &Args, context: &Context) -> Result<Vec<Sheet>> {
    let (files, langs, size) = (
        &context.catalogue.files,
        context.paper_langs()?,
        args.people.table_size,
    );
    let request = |names| Request {
        copies: args.copies.into(),
        rules: args.rules,
        ..Request::new(&langs, names)
    };
    let names: Vec<Option<String>> = people.iter().map(|person| person.name.clone()).collect();
    if size.is_some_and(|size| size.max == 1) {
        // No page holds more small sheets than this.
        render::refuse_too_many(names.len() * usize::from(args.copies) / 32)?;
        return Ok(vec![
            Sheet::new(files, game, &request(&names[..1]))?.for_each(&names),
        ]);
    }
    let tables = if args.people.roster.is_some() || size.is_some() {
        night::split(game, people, size, &files.warnings)?
    } else {
        game.seating(people.len()).map_err(|error| {
            match people.len() > game.definition.players.max {
                true => error.hint("`--table-size` seats a crowd at several tables"),
                false => error,
            }
        })?;
        vec![Vec::from_iter(0..people.len())]
    };
    let texts = (tables.len() > 1)
        .then(|| context.catalogue.locales.texts(&langs[0]))
        .transpose()?;
    let (mut blanks, mut sheets) = (BTreeMap::<usize, Sheet>::new(), Vec::new());
    for (number, table) in (1..).zip(&tables) {
        let blank = match blanks.entry(table.len()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(free) => {
                free.insert(Sheet::new(files, game, &request(&names[..table.len()]))?)
            }
        };
        let names: Vec<Option<String>> =
            table.iter().map(|person| names[*person].clone()).collect();
        sheets.push(blank.clone().for_table(
            &names,
            texts.as_ref().map(|texts| table_tag(texts, number)),
            1,
        ));
    }
    Ok(sheets)
}

/// `spekulieren-sheet`, or `hausnummern-niedrig-sheet` for a variant that is not the first.
pub fn file_name(game: &Game, sheet: &Sheet) -> String {
    let name = if game.is_first_variant() {
        game.id.clone()
    } else {
        game.name()
    };
    format!(
        "{name}-{}",
        if sheet.is_rule_card() {
            "rules"
        } else {
            "sheet"
        }
    )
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
    let parts = render::sheet::in_batches(&context.catalogue.files, &sheets, &args.print())?;
    let pages = parts[0].followed_by(&parts[1..])?;
    formats
        .iter()
        .try_for_each(|format| output.add_pages(name, *format, &pages))
}
