//! What a few seeded games tell of a game: how long it takes, whether skill counts, and how much paper it needs.
//!
//! Each takes a few milliseconds, on a budget of machine steps.

use crate::catalogue::Game;
use crate::catalogue::RowRepeat;
use crate::definition::sheet::Sheet;
use crate::definition::{At, Policy};
use crate::diagnostic::Result;
use crate::rules::{Ask, AskKind, Event};
use crate::sheet::Filled;
use crate::sim::{Budget, Played, Playout, Table, Watch};

const SEED: u64 = 0;

/// Seconds at the table.
const SETTING_UP: u64 = 60;
const TURN: u64 = 2;
const THROW: u64 = 4;
const ATTEMPT: u64 = 8;
const CHOICE: u64 = 3;
/// A turn in a game without chance, where people think.
const THOUGHT: u64 = 10;

/// How many games to play, at least and at most, and the steps after which the least will do.
struct Sample {
    games: std::ops::Range<u64>,
    steps: u64,
}

const FOR_MINUTES: Sample = Sample {
    games: 3..200,
    steps: 25_000,
};
const FOR_SKILL: Sample = Sample {
    games: 1..20,
    steps: 5_000,
};
const FOR_ROWS: Sample = Sample {
    games: 3..500,
    steps: 40_000,
};
/// Beyond these, a single game is given up.
const MAX_STEPS: u64 = 2_000_000;
const LENGTH_FOR_SKILL: u64 = 200;
/// The solver's budget for finding that decisions change nothing.
const STATES_FOR_SKILL: usize = 500;

fn table(game: &Game, players: usize, policy: Policy) -> Result<Option<Table>> {
    game.definition
        .rules
        .as_ref()
        .map(|_| Table::new(game, players, &[policy], Budget::default()))
        .transpose()
}

impl Sample {
    fn take<T>(
        &self,
        mut playout: Playout<'_>,
        mut play: impl FnMut(&mut Playout<'_>, u64) -> Result<Option<T>>,
    ) -> Result<Vec<T>> {
        playout.max_steps = MAX_STEPS;
        let mut results = Vec::new();
        for run in 0..self.games.end {
            if run >= self.games.start && playout.machine().steps() > self.steps {
                break;
            }
            results.extend(play(&mut playout, run)?);
        }
        Ok(results)
    }
}

/// The mean length under sensible play, as people would round it. `None` if no game came to an end.
pub fn minutes(game: &Game, players: usize) -> Result<Option<u32>> {
    if game.definition.minutes.is_some() {
        return Ok(game.definition.minutes);
    }
    let Some(table) = table(game, players, Policy::Sensible)? else {
        return Ok(None);
    };
    let lengths = FOR_MINUTES.take(table.playout(), |playout, run| {
        playout.play(SEED, run).map(|played| {
            played
                .finished
                .then(|| seconds(&played, table.rules.facts.has_chance))
        })
    })?;
    Ok(lengths
        .iter()
        .sum::<u64>()
        .checked_div(lengths.len() as u64)
        .map(|seconds| rounded(SETTING_UP + seconds)))
}

fn seconds(played: &Played, has_chance: bool) -> u64 {
    let turn = if has_chance { TURN } else { THOUGHT };
    played.turns * turn
        + (played.throws + played.lots) * THROW
        + played.attempts * ATTEMPT
        + played.choices * CHOICE
}

fn rounded(seconds: u64) -> u32 {
    let step = match seconds / 60 {
        0..5 => 1,
        5..45 => 5,
        _ => 15,
    };
    u32::try_from((seconds + 30 * step) / (60 * step) * step).unwrap_or(u32::MAX)
}

/// The kinds of open question that came up.
#[derive(Default)]
struct Met {
    chance: bool,
    decisions: bool,
    feats: bool,
}

impl Watch for Met {
    fn answered(&mut self, ask: Ask, _: u64) {
        let met = match ask.kind {
            AskKind::Throw | AskKind::Lot => &mut self.chance,
            AskKind::Choice => &mut self.decisions,
            AskKind::Attempt => &mut self.feats,
        };
        *met |= ask.count > 1;
    }
}

/// 1 for pure luck, 2 for luck and skill, 3 for pure skill.
pub fn skill(game: &Game) -> Result<Option<u8>> {
    let Some(table) = table(game, game.usual_table(), Policy::Random)? else {
        return Ok(None);
    };
    let (mut met, mut playout) = (Met::default(), table.playout());
    playout.max_length = LENGTH_FOR_SKILL;
    FOR_SKILL.take(playout, |playout, run| {
        playout.watch(SEED, run, &mut met).map(Some)
    })?;
    let facts = &table.rules.facts;
    // A decision that the rules rank is meant to matter, though it may come late or seldom.
    let decides = facts.has_prefer || (met.decisions && !(met.chance && decides_blindly(game)));
    Ok(Some(
        match (decides || met.feats, met.chance || facts.has_secrets) {
            (false, _) => 1,
            (true, true) => 2,
            (true, false) => 3,
        },
    ))
}

/// Whether one side alone has decisions, and every option of each gives the same mean score.
fn decides_blindly(game: &Game) -> bool {
    let solve = |players| {
        Table::new(
            game,
            players,
            &[Policy::BestScore],
            Budget::states(STATES_FOR_SKILL),
        )
        .ok()
    };
    game.alone()
        .and_then(solve)
        .is_some_and(|table| table.rules.facts.has_scores && table.is_indifferent())
}

impl Watch for Vec<Event> {
    fn event(&mut self, event: Event) {
        if matches!(event, Event::Score { .. } | Event::Note { .. }) {
            self.push(event);
        }
    }
}

/// For each row of the sheet, the repeats that are enough for 99 sensible games in 100. `None` if no row is open.
pub fn open_rows(game: &Game, players: usize) -> Result<Option<Vec<usize>>> {
    let is_open = |sheet: &&At<Sheet>| sheet.rows.iter().any(|row| RowRepeat::of(row).is_open());
    let Some(sheet) = game.definition.sheet.as_ref().filter(is_open) else {
        return Ok(None);
    };
    let Some(table) = table(game, players, Policy::Sensible)? else {
        return Ok(None);
    };
    let games = FOR_ROWS.take(Playout::new(&table, table.observed()), |playout, run| {
        let mut events: Vec<Event> = Vec::new();
        let finished = playout.watch(SEED, run, &mut events)?.finished;
        let filled = Filled::new(sheet, &table.rules.seating, &events);
        Ok(finished.then(|| {
            (0..sheet.rows.len())
                .map(|row| filled.length(row))
                .collect::<Vec<_>>()
        }))
    })?;
    let row = |row: usize| enough(games.iter().map(|lengths| lengths[row]).collect());
    Ok((!games.is_empty()).then(|| (0..sheet.rows.len()).map(row).collect()))
}

/// A length that 99 in 100 stay within, from a sample that is not empty.
fn enough(mut lengths: Vec<usize>) -> usize {
    lengths.sort_unstable();
    let count = lengths.len();
    // One in 200 of the sample may be longer: the other half of the allowance is for the sample's own luck.
    let seen = lengths[count - 1 - count / 200];
    if count >= 200 {
        return seen;
    }
    // A small sample has not met its tail.
    let mean = lengths.iter().sum::<usize>() as f64 / count as f64;
    let variance = lengths
        .iter()
        .map(|length| (*length as f64 - mean).powi(2))
        .sum::<f64>()
        / count as f64;
    seen.max((mean + 3.0 * variance.sqrt()).ceil() as usize)
}
