//! Plays the beginning of a game, short enough for a figure and for a caption that tells all of it.

use crate::catalogue::Game;
use crate::diagnostic::Result;
use crate::rules::{Event, Pause};
use crate::sim::{Budget, MAX_EVENTS, Record, Recorder, Table};

/// A fresh example aims at a number of throws and decisions between these.
const FEWEST_ANSWERS: usize = 2;
const MOST_ANSWERS: usize = 8;

/// If a turn goes on and on, the example stops in the middle of it, after this many.
const MAX_ANSWERS: usize = 2 * MOST_ANSWERS;

/// It has at most this many turns. On a board, they are as many as fill a row of diagrams.
const MOST_TURNS: usize = 4;
const MOST_TURNS_ON_A_BOARD: usize = 3;

/// So many seeded games are tried for one that does not run over its length.
const TRIES: u64 = 6;

/// Plays the beginning of a seeded game, with about `length` throws and decisions.
pub fn play_fresh(game: &Game, players: usize, length: usize) -> Result<Record> {
    let table = Table::new(game, players, &[], Budget::default())?;
    let length = length.clamp(FEWEST_ANSWERS, MOST_ANSWERS);

    let mut shortest = beginning(&table, 0, length)?;
    for run in 1..TRIES {
        if shortest.answers.len() <= length + 1 {
            break;
        }
        let other = beginning(&table, run, length)?;
        if other.answers.len() < shortest.answers.len() {
            shortest = other;
        }
    }
    Ok(shortest)
}

/// Plays one `run` until it has `length` answers, and on to the end of that turn or of that bet.
fn beginning(table: &Table, run: u64, length: usize) -> Result<Record> {
    let whole_game = table.record(0, run);
    let mut answers = whole_game.answers.into_iter().take(MAX_ANSWERS);
    let mut turns_left = match table.game.board() {
        Some(_) => MOST_TURNS_ON_A_BOARD,
        None => MOST_TURNS,
    };

    let mut recorder = Recorder::new(&table.game, table.observed());
    recorder.watch_variables();
    loop {
        let pause = recorder.advance()?;
        let so_far = recorder.record();
        let is_long_enough = so_far.answers.len() >= length || so_far.events.len() >= MAX_EVENTS;
        match pause {
            Pause::Turn(_) if !is_long_enough && turns_left > 0 => turns_left -= 1,
            Pause::Ask(_) if is_long_enough && has_settled_a_throw(so_far) => break,
            Pause::Ask(_) if let Some(answer) = answers.next() => recorder.answer(answer),
            _ => break,
        }
    }
    Ok(Record {
        adds_up_throws: table.rules.adds_up_throws(),
        ..recorder.finish()
    })
}

/// Returns whether the latest throw has been paid for, and nothing has been decided since.
fn has_settled_a_throw(record: &Record) -> bool {
    let mut is_paid = false;
    for event in record.events.iter().rev() {
        match event {
            Event::Pay { .. } => is_paid = true,
            Event::Throw { .. } => return is_paid,
            Event::Choice { .. } | Event::Turn { .. } => return false,
            _ => {}
        }
    }
    false
}
