//! `spielheft night`: one PDF for a whole evening.

use serde_json::{Value, json};

use super::columns::lined_up;
use super::context::Context;
use super::output_args::{Format, OutputArgs};
use super::people::PeopleArgs;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::night::{table_tag, to_bring};
use crate::night::{Evening, Filter, Lots, MAX_ROUNDS, Round, Wish};
use crate::people::Person;
use crate::render::{self, Style};
use crate::text::Lang;

const USUAL_PEOPLE: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    /// The games, in their order [default: a varied programme that fits the filters]
    #[arg(value_name = "GAME")]
    games: Vec<String>,
    /// How many rounds, each with one game and new tables; named games take turns
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MAX_ROUNDS as i64))]
    rounds: Option<u8>,
    /// Draws another programme and other tables
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Show the programme and the tables, and write nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    people: PeopleArgs,
    #[command(flatten)]
    filter: Filter,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args, context: &Context) -> Result<()> {
    if args.output.style == Style::Laser {
        return Err(Diagnostic::error(
            Code::BadOutput,
            "`--style laser` is for boards and mats, not for an evening",
        )
        .hint("`--style ink` saves toner"));
    }
    let format = args.output.format(&Format::PAGED)?;
    let evening = plan(&args, context)?;
    let (lang, mut output) = (context.terminal_lang(), args.output.start());
    if args.dry_run {
        return context.print(&data(&evening, args.seed, &lang)?, || {
            Ok(programme(&evening, &lang, context)? + &seating(&evening, &lang, context)?)
        });
    }
    let pages = render::night::lay_out(
        &context.catalogue,
        &evening,
        &context.paper_langs()?,
        &args.output.print(),
    )?;
    output.add_pages("night", format, &pages)?;
    output.finish_with(
        context,
        &format!("\n{}", programme(&evening, &lang, context)?),
    )
}

fn plan(args: &Args, context: &Context) -> Result<Evening> {
    let warnings = &context.catalogue.files.warnings;
    let people = args
        .people
        .people(context)?
        .unwrap_or_else(|| vec![Person::default(); USUAL_PEOPLE]);
    let (table_size, rounds) = (args.people.table_size, args.rounds.map(usize::from));
    let wish = Wish {
        people: people.len(),
        table_size,
        rounds,
        filter: &args.filter,
    };
    let mut lots = Lots::new(args.seed);
    let programme = match args.games[..] {
        [] => wish.drawn(
            &context.catalogue,
            context.catalogue.sound_games(&context.house_rules)?,
            &mut lots,
        )?,
        _ => wish.named(
            context.catalogue.games(&args.games, &context.house_rules)?,
            warnings,
        )?,
    };
    Evening::new(people, programme, &mut lots, warnings)
}

/// The names of each side at each table.
fn tables(evening: &Evening, round: &Round) -> Result<Vec<Vec<Vec<Option<String>>>>> {
    let sides = |table: &Vec<usize>| {
        let sides = round.item.game.seating(table.len())?.sides.into_iter();
        Ok(sides
            .map(|side| {
                table[side]
                    .iter()
                    .map(|person| evening.name(*person))
                    .collect()
            })
            .collect())
    };
    round.tables.iter().map(sides).collect()
}

fn data(evening: &Evening, seed: u64, lang: &Lang) -> Result<Value> {
    let round = |round: &Round| {
        let Round { item, .. } = round;
        Ok(json!({
            "game": item.game.id,
            "variant": item.game.variant,
            "plays": item.plays,
            "minutes": item.minutes(),
            "tables": tables(evening, round)?,
        }))
    };
    Ok(json!({
        "people": evening.people.len(),
        "seed": seed,
        "minutes": evening.minutes(),
        "repeats": evening.repeats(),
        "bring": to_bring(evening, lang)?,
        "rounds": evening.rounds.iter().map(round).collect::<Result<Vec<_>>>()?,
    }))
}

fn programme(evening: &Evening, lang: &Lang, context: &Context) -> Result<String> {
    let texts = context.catalogue.locales.texts(lang)?;
    let mut rows = Vec::new();
    for (number, Round { item, .. }) in (1..).zip(&evening.rounds) {
        let (plays, minutes) = (
            format!("{}×", item.plays),
            format!("{:>3} min", item.minutes()),
        );
        rows.push(vec![
            format!("{number:>2}"),
            item.game.title(lang)?,
            plays,
            minutes,
            item.game.name(),
        ]);
    }
    let summary = [
        ("people", evening.people.len().into()),
        ("minutes", evening.minutes().into()),
    ];
    let bring = [("things", texts.list(&to_bring(evening, lang)?).into())];
    Ok([
        texts.format("night-summary", &summary),
        lined_up(&rows),
        texts.format("night-to-bring", &bring),
    ]
    .join("\n"))
}

fn seating(evening: &Evening, lang: &Lang, context: &Context) -> Result<String> {
    let (texts, mut words) = (context.catalogue.locales.texts(lang)?, String::from("\n"));
    for (number, round) in (1_usize..).zip(&evening.rounds) {
        let has_teams = round.item.game.definition.teams.is_some();
        if !evening.has_several_tables() && !has_teams && number > 1 {
            continue;
        }
        let side = |names: &Vec<Option<String>>| {
            Vec::from_iter(names.iter().map(|name| name.as_deref().unwrap_or("…"))).join(" + ")
        };
        let row = |(table, sides): (usize, Vec<_>)| {
            vec![
                String::new(),
                table_tag(&texts, table),
                Vec::from_iter(sides.iter().map(side)).join(", "),
            ]
        };
        let rows = lined_up(&Vec::from_iter((1..).zip(tables(evening, round)?).map(row)));
        words += &format!(
            "\n{}\n{rows}",
            texts.format("night-round-number", &[("number", number.into())])
        );
    }
    if evening.has_several_tables() {
        words += &format!(
            "\n{}",
            texts.format("night-repeats", &[("count", evening.repeats().into())])
        );
    }
    Ok(words)
}
