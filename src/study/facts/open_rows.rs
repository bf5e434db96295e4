//! Finds how often to print a row that stands on its sheet as often as play needs it.

use super::{MAX_STEPS_OF_A_STUDY, SEED, SampleLimit, SampleSize, table};
use crate::catalogue::{Game, RowRepeat};
use crate::definition::Policy;
use crate::definition::sheet::Sheet;
use crate::diagnostic::Result;
use crate::rules::Event;
use crate::sheet::FilledSheet;
use crate::sim::{MAX_EVENTS, Observer, Playout, Table};

const SAMPLE_FOR_ROWS: SampleSize = SampleSize(&[
    SampleLimit {
        games: 3,
        steps: MAX_STEPS_OF_A_STUDY,
    },
    SampleLimit {
        games: 500,
        steps: 40_000,
    },
]);
/// One game in so many of a sample may need more rows than are printed. That is half of the one in
/// 100 that is allowed: the other half is for the sample's own luck.
const GAMES_PER_OVERFLOW: usize = 200;
/// A smaller sample than that gets rows for so many standard deviations above its mean.
const DEVIATIONS_OF_MARGIN: f64 = 3.0;

/// The events of a game that write a number on the sheet, as far as a record would hold them.
#[derive(Default)]
struct SheetEntries(Vec<Event>);

impl Observer for SheetEntries {
    fn event(&mut self, event: Event) {
        let is_entry = matches!(event, Event::Score { .. } | Event::Note { .. });
        if is_entry && self.0.len() < MAX_EVENTS {
            self.0.push(event);
        }
    }
}

/// Returns, for each row of the sheet, the repeats that are enough for 99 sensible games in 100.
///
/// It is `None` if no row is open, or if no game came to an end.
pub fn open_rows(game: &Game, players: usize) -> Result<Option<Vec<usize>>> {
    let Some(sheet) = &game.definition.sheet else {
        return Ok(None);
    };
    if !sheet.rows.iter().any(|row| RowRepeat::of(row).is_open()) {
        return Ok(None);
    }
    let Some(table) = table(game, players, Policy::Sensible)? else {
        return Ok(None);
    };

    let observed = Playout::new(&table, table.observed());
    let games = SAMPLE_FOR_ROWS.collect(observed, |playout, run| {
        repeats_used(sheet, &table, playout, run)
    })?;
    if games.is_empty() {
        return Ok(None);
    }

    let needed = (0..sheet.rows.len())
        .map(|row| enough_repeats(games.iter().map(|used| used[row]).collect()))
        .collect();
    Ok(Some(needed))
}

/// Plays one game, and returns how many repeats of each row it fills, or `None` if it is given up.
fn repeats_used(
    sheet: &Sheet,
    table: &Table,
    playout: &mut Playout<'_>,
    run: u64,
) -> Result<Option<Vec<usize>>> {
    let mut entries = SheetEntries::default();
    if !playout.play_observed(SEED, run, &mut entries)?.finished {
        return Ok(None);
    }
    let filled = FilledSheet::new(sheet, &table.rules.seating, &entries.0);
    let used = (0..sheet.rows.len()).map(|row| filled.repeats_used(row));
    Ok(Some(used.collect()))
}

/// Returns a number of repeats that 99 games in 100 stay within, from a sample that is not empty.
fn enough_repeats(mut sample: Vec<usize>) -> usize {
    sample.sort_unstable();
    let count = sample.len();
    let overflows = count / GAMES_PER_OVERFLOW;
    let longest_that_fits = sample[count - 1 - overflows];
    if count >= GAMES_PER_OVERFLOW {
        return longest_that_fits;
    }

    // A small sample has not met the longest games, so their length is estimated.
    let mean = sample.iter().sum::<usize>() as f64 / count as f64;
    let squares = sample.iter().map(|used| (*used as f64 - mean).powi(2));
    let variance = squares.sum::<f64>() / count as f64;
    let estimate = mean + DEVIATIONS_OF_MARGIN * variance.sqrt();
    longest_that_fits.max(estimate.ceil() as usize)
}
