//! `spielheft replay`: one game, told move by move, and its sheet filled in.

use serde_json::json;

use super::context::Context;
use super::output::File;
use super::output_args::{Format, OutputArgs};
use super::people::PeopleArgs;
use super::standings::standings;
use crate::catalogue::Game;
use crate::definition::Policy;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::sheet::{Request, Sheet};
use crate::sim::{Budget, Call, Record, Table};
use crate::study::{Narrator, Worked, worked_example};

#[derive(clap::Args)]
pub struct Args {
    /// An id, id:variant, a title, or the path of a .toml file
    #[arg(value_name = "GAME")]
    game: String,
    /// How many play; one side may play alone [default: the smallest table]
    #[arg(long, value_name = "N")]
    players: Option<u16>,
    /// The players, in the order of their seats
    #[arg(long, value_delimiter = ',', value_name = "NAME,…")]
    names: Vec<String>,
    /// The same seed gives the same game
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Which of the seed's games, as `sim` and `check` count them
    #[arg(long, value_name = "N", default_value_t = 0)]
    run: u64,
    /// How all seats decide, or each one [default: sensible]
    #[arg(
        long,
        value_delimiter = ',',
        value_name = "POLICY,…",
        ignore_case = true
    )]
    policy: Vec<Policy>,
    /// Replay the game's K-th example, counting from 1
    #[arg(long, value_name = "K", conflicts_with_all = ["seed", "run", "policy", "players", "set"])]
    example: Option<usize>,
    /// Play the way that a finding of `check` gives: a number for each throw and decision
    #[arg(long, value_delimiter = ',', value_name = "N,…", num_args = 0..=1, conflicts_with_all = ["seed", "run", "example"])]
    answers: Option<Vec<u64>>,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args, context: &Context) -> Result<()> {
    let people = PeopleArgs {
        players: args.players,
        names: args.names.clone(),
        ..PeopleArgs::default()
    };
    let names: Vec<_> = people
        .people(context)?
        .into_iter()
        .flatten()
        .map(|person| person.name)
        .collect();
    let Worked {
        game,
        record,
        caption,
    } = play(&args, names.len(), context)?;
    let texts = game.texts(&context.terminal_lang())?;
    let narrator = Narrator::new(&game, &texts, &record.seating, &names);
    let wants_paper =
        (args.output.output.is_some() || args.output.format.is_some()) && record.fault.is_none();
    let files = if wants_paper {
        print(&args.output, context, &game, &record, narrator.names())?
    } else {
        Vec::new()
    };
    let story = narrator.tell(&record.events);
    let data = json!({
        "game": game.id, "variant": game.variant, "players": record.seating.players, "names": narrator.names(),
        "events": record.events, "story": story, "position": record.last(), "outcome": record.outcome,
        "files": files,
    });
    context.print(&data, || {
        let title = game.heading(&texts);
        let mut lines: Vec<String> = story.iter().map(|told| told.sentences.join(" ")).collect();
        lines.extend(record.call.map(|call| {
            let end = game.definition.end;
            let (id, count) = match call {
                Call::Repetition => ("replay-repetition", end.repetition),
                Call::Quiet => ("replay-quiet", end.quiet_turns),
            };
            texts.format(id, &[("count", count.unwrap_or(0).into())])
        }));
        lines.extend(
            record
                .outcome
                .is_none()
                .then(|| texts.get("replay-stopped")),
        );
        let caption = caption
            .filter(|id| texts.has(id))
            .map(|id| texts.paragraphs(&id, &[]).join("\n"));
        let parts = [
            Some(title),
            caption,
            Some(lines.join("\n")),
            Some(standings(&game, &texts, &narrator, &record)),
        ];
        Ok(parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
            + "\n"
            + &File::list(&files, context)?)
    })?;
    record.fault.map_or(Ok(()), Err)
}

fn play(args: &Args, seats: usize, context: &Context) -> Result<Worked> {
    let game = context.catalogue.game(&args.game, &context.house_rules)?;
    if let Some(number) = args.example {
        let count = game.definition.examples.len();
        if !(1..=count).contains(&number) {
            let hint = if count == 0 {
                "it has none".to_owned()
            } else {
                format!("they count from 1 to {count}")
            };
            return Err(Diagnostic::error(
                Code::UnknownExample,
                format!("{} has no example {number}", game.id),
            )
            .hint(hint));
        }
        return worked_example(&context.catalogue, &game, number - 1);
    }
    let players = args.players.map_or(
        if seats == 0 {
            game.definition.players.min
        } else {
            seats
        },
        usize::from,
    );
    let record = match &args.answers {
        Some(answers) => follow(
            &Table::new(&game, players, &[Policy::Random], Budget::default())?,
            answers,
        )?,
        None => {
            Table::new(&game, players, &args.policy, Budget::default())?.record(args.seed, args.run)
        }
    };
    Ok(Worked {
        game,
        record,
        caption: None,
    })
}

fn follow(table: &Table, answers: &[u64]) -> Result<Record> {
    let mut left = answers.iter().copied();
    let record = Record::of(&table.game, table.observed(), |ask, _| {
        left.next().filter(|answer| *answer < ask.count)
    });
    if record.answers.len() < answers.len() && record.fault.is_none() {
        let message = format!("answer {} does not fit this game", record.answers.len() + 1);
        return Err(Diagnostic::error(Code::BadAnswers, message)
            .hint("answers hold only for the rules that `check` saw"));
    }
    Ok(record)
}

fn print(
    args: &OutputArgs,
    context: &Context,
    game: &Game,
    record: &Record,
    names: &[String],
) -> Result<Vec<File>> {
    let (format, langs) = (args.format(&Format::PAGED)?, context.paper_langs()?);
    let names: Vec<Option<String>> = names.iter().cloned().map(Some).collect();
    let request = Request {
        played: Some(record),
        ..Request::new(&langs, &names)
    };
    let sheet = Sheet::new(&context.catalogue.files, game, &request)?;
    let mut output = args.start();
    super::sheet::add(
        context,
        args,
        &mut output,
        &format!("{}-replay", game.name()),
        &[format],
        vec![sheet],
    )?;
    output.write()
}
