//! Plays seeded games on a budget of machine steps. Every check that samples play builds on this.

use std::collections::BTreeSet;

use super::explore::{LONG_PROOF_STEPS, explore};
use crate::catalogue::Game;
use crate::definition::Policy;
use crate::diagnostic::{Code, Diagnostic, Result, Span};
use crate::sim::{Budget, Record, Table};

/// The seed of all games that a check plays.
pub const SEED: u64 = 1;

/// Recording an event takes about as long as this many steps.
const STEPS_PER_EVENT: u64 = 4;
/// Setting up a fresh machine takes about as long as this many steps.
const STEPS_PER_GAME: u64 = 200;

/// The middle table has at most this many more players than the smallest, before it is made odd.
const MIDDLE_TABLE_EXTRA: usize = 3;

/// A seeded game that was played to its end without a fault.
pub struct SampledGame {
    /// Which of the seed's games it is, as `replay --run` counts them.
    pub run: u64,
    /// What happened in it.
    pub record: Record,
}

/// Returns the numbers of players to try a game with: the least, a middle one and the most.
pub fn table_sizes(game: &Game) -> Vec<usize> {
    let min = game.definition.players.min;
    let max = game.definition.players.max;
    let middle = ((min + max) / 2).min(min + MIDDLE_TABLE_EXTRA);
    // An odd table finds what even ones do not: a short team, a pot that does not divide.
    let odd_middle = (middle | 1).clamp(min, max);
    BTreeSet::from([min, odd_middle, max]).into_iter().collect()
}

/// Returns a table that plays sensibly and, if the rules have a `prefer`, one that plays at random.
///
/// Without a `prefer`, the two would play the same games.
pub fn tables_by_policy(game: &Game, players: usize) -> Result<Vec<Table>> {
    let sensible = Table::new(game, players, &[], Budget::default())?;
    if !sensible.rules.features.has_prefer {
        return Ok(vec![sensible]);
    }
    let random = Table::new(game, players, &[Policy::Random], Budget::default())?;
    Ok(vec![sensible, random])
}

/// Plays one game after another, from `first_run` on, until the `steps` are spent.
///
/// A game that has begun is not cut short by the budget. One that has a fault, or does not end, is
/// an error.
pub fn games(
    table: &Table,
    first_run: u64,
    steps: u64,
) -> impl Iterator<Item = Result<SampledGame>> {
    let mut spent = 0;
    (first_run..).map_while(move |run| {
        if spent >= steps {
            return None;
        }
        let record = table.record(SEED, run);
        spent += cost(&record);
        Some(require_end(table, run, record))
    })
}

/// Returns the steps of a budget that playing and recording this game has used.
pub fn cost(record: &Record) -> u64 {
    record.steps + STEPS_PER_EVENT * record.events.len() as u64 + STEPS_PER_GAME
}

/// Returns a hint with the command that replays a sampled game.
pub fn replay_hint(table: &Table, run: u64) -> String {
    format!("`{}` shows it", table.replay_command(SEED, run))
}

/// Returns the sampled game, or an error if it has a fault or did not end.
fn require_end(table: &Table, run: u64, record: Record) -> Result<SampledGame> {
    if let Some(fault) = record.fault {
        return Err(fault);
    }
    if record.outcome.is_none() {
        return Err(never_ends(table, run, &record));
    }
    Ok(SampledGame { run, record })
}

/// Returns the error for a game that was given up unfinished.
fn never_ends(table: &Table, run: u64, record: &Record) -> Diagnostic {
    // A proof says more than one long game does, and has a shorter way to the fault.
    if let Err(proof) = explore(table, LONG_PROOF_STEPS) {
        return proof;
    }

    let rules = table.game.definition.rules.as_ref();
    let whole_code = rules.map(|rules| rules.code.span());
    let span = last_question(table, record).or(whole_code);
    let length = record.answers.len();
    let message = format!("a game is not over after {length} throws and decisions");
    Diagnostic::error(Code::NeverEnds, message)
        .at(span.and_then(|span| table.game.place(span)))
        .hint("add a limit on the rounds, or `[end]`, or a `prefer` that gets on with the game")
        .hint(replay_hint(table, run))
}

/// Plays a game again, to find where in the rules its last question is asked.
fn last_question(table: &Table, record: &Record) -> Option<Span> {
    let mut answers = record.answers.iter().copied();
    let mut last = None;
    Record::of(&table.game, table.observed(), |_, machine| {
        last = Some(machine.question().span);
        answers.next()
    });
    last
}
