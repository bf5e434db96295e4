//! Counts the ways to play the first turns of a game, to compare its moves with those of other programs.

use rayon::prelude::*;

use super::budget::Progress;
use super::playout::MAX_LENGTH;
use crate::catalogue::Game;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::{Ask, AskKind, Driver, Machine, Mode, Pause, Program};

/// The positions after this many turns are shared out among the threads.
const SPLIT: usize = 2;

/// No turn has more open decisions than this.
const MAX_FORKS: usize = 1000;

/// The ways to play 1, 2, … `depth` turns. A turn that ends the game counts if the seat did anything in it.
pub fn perft(
    game: &Game,
    players: usize,
    depth: usize,
    progress: Progress<'_>,
) -> Result<Vec<u64>> {
    let program = game.rules(players)?.program(Mode::default());
    let mut first = Walk::new(game, &program, depth.min(SPLIT));
    let mut positions = Vec::new();
    first.below(None, |machine| {
        if depth > SPLIT {
            let mut key = Vec::new();
            machine.pack(&mut key, true);
            positions.push(key);
        }
    })?;
    let walk = |walk: &mut Walk<'_>, position: &Vec<u8>| {
        walk.below(Some(position), |_| {})?;
        progress(walk.counts[depth - 1]);
        Ok(walk.counts.clone())
    };
    let parts: Vec<Result<Vec<u64>>> = positions
        .par_iter()
        .map_init(|| Walk::new(game, &program, depth), walk)
        .collect();
    let mut counts = first.counts;
    counts.resize(depth, 0);
    for part in parts {
        counts
            .iter_mut()
            .zip(part?)
            .for_each(|(count, more)| *count += more);
    }
    Ok(counts)
}

/// Answers what is forced, and pauses at each turn.
#[derive(Clone, Copy, Default)]
struct Cursor {
    /// The turns that have started.
    turns: usize,
    /// The decisions of this turn, forced ones too.
    decisions: u64,
}

impl Driver for Cursor {
    fn answer(&mut self, ask: Ask) -> Option<u64> {
        self.decisions += 1;
        (ask.count == 1 && self.decisions < MAX_LENGTH).then_some(0)
    }

    fn turn(&mut self, _: usize, _: &[i64]) -> bool {
        true
    }
}

/// A decision with options that are still to be tried.
struct Fork {
    cursor: Cursor,
    untried: u64,
}

struct Walk<'p> {
    game: &'p Game,
    program: &'p Program,
    counts: Vec<u64>,
    forks: Vec<Fork>,
    /// One paused at each fork, and then the one that runs.
    machines: Vec<Machine<'p>>,
}

impl<'p> Walk<'p> {
    fn new(game: &'p Game, program: &'p Program, depth: usize) -> Self {
        Self {
            game,
            program,
            counts: vec![0; depth],
            forks: Vec::new(),
            machines: vec![Machine::new(program)],
        }
    }

    /// Counts from the start, or from a position after `SPLIT` turns, and shows each last position to `leaf`.
    fn below(&mut self, position: Option<&[u8]>, mut leaf: impl FnMut(&Machine<'p>)) -> Result<()> {
        self.counts.fill(0);
        self.forks.clear();
        let mut cursor = Cursor::default();
        if let Some(position) = position {
            self.machines[0].unpack(position, true);
            cursor.turns = SPLIT + 1;
        }
        loop {
            let machine = &mut self.machines[self.forks.len()];
            match machine.run(&mut cursor)? {
                Pause::Turn(_) if cursor.turns == 0 => {
                    cursor.turns = 1;
                    continue;
                }
                Pause::Turn(_) => {
                    self.counts[cursor.turns - 1] += 1;
                    if cursor.turns < self.counts.len() {
                        cursor = Cursor {
                            turns: cursor.turns + 1,
                            decisions: 0,
                        };
                        continue;
                    }
                    leaf(machine);
                }
                Pause::Over if cursor.turns > 0 && cursor.decisions > 0 => {
                    self.counts[cursor.turns - 1] += 1
                }
                Pause::Over => {}
                Pause::Ask(ask) => self.fork(ask, cursor)?,
            }
            while self.forks.pop_if(|fork| fork.untried == 0).is_some() {}
            let level = self.forks.len();
            let Some(fork) = self.forks.last_mut() else {
                return Ok(());
            };
            fork.untried -= 1;
            cursor = fork.cursor;
            let (paused, running) = self.machines.split_at_mut(level);
            running[0].copy_from(&paused[level - 1]);
            running[0].answer(fork.untried);
        }
    }

    fn fork(&mut self, ask: Ask, cursor: Cursor) -> Result<()> {
        let (id, level) = (&self.game.id, self.forks.len());
        let refusal = |code, message: String| {
            Err(Diagnostic::error(code, message)
                .at(self.game.place(self.machines[level].question().span)))
        };
        if !matches!(ask.kind, AskKind::Choice) {
            let hint = "`spielheft odds` counts the ways of a game with chance";
            return refusal(
                Code::HasChance,
                format!("`perft` is for games without chance, and {id} has some"),
            )
            .map_err(|error| error.hint(hint));
        }
        if level > MAX_FORKS * cursor.turns.max(1) || cursor.decisions >= MAX_LENGTH {
            return refusal(
                Code::EndlessTurn,
                format!("a turn of {id} can go on without end"),
            );
        }
        self.forks.push(Fork {
            cursor,
            untried: ask.count,
        });
        if self.machines.len() == level + 1 {
            self.machines.push(Machine::new(self.program));
        }
        Ok(())
    }
}
