//! Estimates how long people take to play a game, from its turns, throws and decisions.

use super::{MAX_STEPS_OF_A_STUDY, SEED, SampleLimit, SampleSize, table};
use crate::catalogue::Game;
use crate::definition::Policy;
use crate::diagnostic::Result;
use crate::sim::{PlayoutSummary, Table};

/// Lengths can differ by as much as their mean, so a few games would be far off. Only games
/// of very many turns make do with ten.
const SAMPLE_FOR_MINUTES: SampleSize = SampleSize(&[
    SampleLimit {
        games: 10,
        steps: MAX_STEPS_OF_A_STUDY,
    },
    SampleLimit {
        games: 30,
        steps: 1_000_000,
    },
    SampleLimit {
        games: 200,
        steps: 25_000,
    },
]);

const SECONDS_TO_SET_UP: u64 = 60;
const SECONDS_PER_TURN: u64 = 2;
/// A turn takes longer in a game without chance, where people think.
const SECONDS_PER_TURN_OF_THOUGHT: u64 = 10;
/// Drawing a lot takes as long as a throw.
const SECONDS_PER_THROW: u64 = 4;
const SECONDS_PER_ATTEMPT: u64 = 8;
const SECONDS_PER_CHOICE: u64 = 3;

const SECONDS_PER_MINUTE: u64 = 60;

/// Returns the minutes that a game states, or else its mean length under sensible play, as people
/// would round it. It is `None` if no game came to an end.
pub fn minutes(game: &Game, players: usize) -> Result<Option<u32>> {
    if game.definition.minutes.is_some() {
        return Ok(game.definition.minutes);
    }
    let Some(table) = table(game, players, Policy::Sensible)? else {
        return Ok(None);
    };

    let finished = SAMPLE_FOR_MINUTES.collect(table.playout(), |playout, run| {
        let played = playout.play(SEED, run)?;
        Ok(played.finished.then_some(played))
    })?;
    if finished.is_empty() {
        return Ok(None);
    }

    let total: u64 = finished.iter().map(|played| seconds(played, &table)).sum();
    let mean = total / finished.len() as u64;
    let extra = u64::from(game.definition.extra_minutes) * SECONDS_PER_MINUTE;
    Ok(Some(rounded_minutes(SECONDS_TO_SET_UP + mean + extra)))
}

/// Returns how long people would take to play the same game.
fn seconds(played: &PlayoutSummary, table: &Table) -> u64 {
    let seconds_per_turn = if table.rules.features.has_chance {
        SECONDS_PER_TURN
    } else {
        SECONDS_PER_TURN_OF_THOUGHT
    };
    played.turns * seconds_per_turn
        + (played.throws + played.lots) * SECONDS_PER_THROW
        + played.attempts * SECONDS_PER_ATTEMPT
        + played.choices * SECONDS_PER_CHOICE
}

/// Rounds to the nearest minute, five minutes or quarter of an hour: the longer, the more coarsely.
fn rounded_minutes(seconds: u64) -> u32 {
    let step = match seconds / SECONDS_PER_MINUTE {
        0..5 => 1,
        5..45 => 5,
        _ => 15,
    };
    let step_in_seconds = step * SECONDS_PER_MINUTE;
    let steps = (seconds + step_in_seconds / 2) / step_in_seconds;
    u32::try_from(steps * step).unwrap_or(u32::MAX)
}
