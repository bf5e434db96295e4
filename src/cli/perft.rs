//! `spielheft perft`: the ways to play the first turns of a game without chance.

use serde::Serialize;

use super::context::Context;
use super::figures;
use super::progress::Progress;
use super::table::ThreadArgs;
use crate::diagnostic::Result;
use crate::document::odds::Grid;
use crate::sim::perft;

#[derive(clap::Args)]
pub struct Args {
    /// An id, id:variant, a title, or the path of a .toml file
    #[arg(value_name = "GAME")]
    game: String,
    /// How many turns to look ahead
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=100))]
    depth: u8,
    /// How many play [default: the smallest table]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    #[command(flatten)]
    threads: ThreadArgs,
}

#[derive(Serialize)]
struct Counts<'a> {
    game: &'a str,
    counts: Vec<u64>,
}

pub fn run(args: Args, context: &Context) -> Result<()> {
    let game = context.catalogue.game(&args.game, &context.house_rules)?;
    let players = args.players.unwrap_or(game.definition.players.min);
    let timed = args.threads.run(|| {
        let progress = Progress::new("ways", None);
        let counts = perft(&game, players, args.depth.into(), &|ways| {
            progress.advance(ways)
        })?;
        Ok(Counts {
            game: &game.id,
            counts,
        })
    })?;
    context.print(&timed, || {
        let texts = context.texts()?;
        let row = |(count, turns): (&u64, u8)| {
            vec![
                vec![turns.to_string()],
                vec![texts.number(*count as f64, 0)],
            ]
        };
        let head = vec![vec![texts.get("odds-turns")], vec![texts.get("odds-ways")]];
        let rows = timed.result.counts.iter().zip(1..).map(row).collect();
        Ok(figures::grid(&Grid {
            head,
            rows,
            ..Grid::default()
        }))
    })
}
