//! `spielheft replay`: one game, told move by move, and its sheet filled in.

use super::game_state::game_state;
use super::shared_args::OutputArgs;
use super::terminal::Terminal;
use super::values;
use crate::definition::Policy;
use crate::diagnostic::Result;
use crate::project::options::CommonOptions;
use crate::project::{ReplayOptions, Replayed};
use crate::sim::DrawReason;
use crate::study::{Narrator, WorkedExample};
use crate::text::Texts;

/// The arguments of `replay`.
#[derive(clap::Args)]
pub struct ReplayArgs {
    /// An id, id:variant, a title, or the path of a .toml file
    #[arg(value_name = "GAME")]
    game: String,
    /// How many play; one side may play alone [default: the smallest table]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// The players, in the order of their seats
    #[arg(long, value_delimiter = ',', value_name = "NAME,…")]
    names: Vec<String>,
    /// The same seed gives the same game [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Which of the seed's games, as `sim` and `check` count them [default: 0]
    #[arg(long, value_name = "N")]
    run: Option<u64>,
    /// How all seats decide, or each one [default: sensible]
    #[arg(long, value_delimiter = ',', value_name = "POLICY,…")]
    #[arg(ignore_case = true, value_parser = values::policy())]
    policy: Vec<Policy>,
    /// Replay the game's K-th example, counting from 1
    #[arg(long, value_name = "K")]
    #[arg(conflicts_with_all = ["seed", "run", "policy", "players", "set"])]
    example: Option<usize>,
    /// Play the way that a finding of `check` gives: a number for each throw and decision
    #[arg(long, value_delimiter = ',', value_name = "N,…", num_args = 0..=1)]
    #[arg(conflicts_with_all = ["seed", "run", "example"])]
    answers: Option<Vec<u64>>,
    #[command(flatten)]
    output: OutputArgs,
}

impl ReplayArgs {
    /// Returns the options that these arguments stand for.
    pub fn options(self, common: CommonOptions) -> ReplayOptions {
        ReplayOptions {
            game: self.game,
            players: self.players,
            names: self.names,
            seed: self.seed,
            run: self.run,
            policies: self.policy,
            example: self.example,
            answers: self.answers,
            output: self.output.options(),
            common,
        }
    }
}

/// Tells the game and how it stands. A fault in the rules comes after the story that leads to it.
pub fn tell(terminal: &Terminal, replayed: Replayed) -> Result<()> {
    // After a fault there is no sheet, and the story must not take its place in a pipe.
    if replayed.is_for_standard_output {
        terminal.reserve_stdout()?;
    }
    terminal.write(&replayed.printout)?;
    terminal.print(&replayed, || words(terminal, &replayed))?;
    match replayed.fault() {
        Some(fault) => Err(fault.clone()),
        None => Ok(()),
    }
}

fn words(terminal: &Terminal, replayed: &Replayed) -> Result<String> {
    let WorkedExample {
        game,
        record,
        caption,
        ..
    } = &replayed.played;
    let texts = game.texts(&terminal.call.user_lang())?;
    let names: Vec<Option<String>> = replayed.names.iter().cloned().map(Some).collect();
    let narrator = Narrator::new(game, &texts, &record.seating, &names);

    let mut parts = vec![game.title_in(&texts)];
    if let Some(id) = caption
        && texts.has(id)
    {
        parts.push(texts.paragraphs(id, &[]).join("\n"));
    }
    parts.push(story(replayed, &texts));
    parts.push(game_state(game, &texts, &narrator, record));

    let files = terminal.list_files(&replayed.printout)?;
    Ok(format!("{}\n{files}", parts.join("\n\n")))
}

/// Returns a line for each turn, and one that says why play ended if the rules did not end it.
fn story(replayed: &Replayed, texts: &Texts) -> String {
    let WorkedExample { game, record, .. } = &replayed.played;
    let turns = replayed.story.iter().map(|turn| turn.sentences.join(" "));
    let mut lines: Vec<String> = turns.collect();

    if let Some(draw) = record.call {
        let end = game.definition.end;
        let (id, count) = match draw {
            DrawReason::Repetition => ("replay-repetition", end.repetition),
            DrawReason::Quiet => ("replay-quiet", end.quiet_turns),
        };
        lines.push(texts.format(id, &[("count", count.unwrap_or(0).into())]));
    }
    if record.outcome.is_none() {
        lines.push(texts.get("replay-stopped"));
    }
    lines.join("\n")
}
