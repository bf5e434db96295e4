//! Counts the ways to play the first turns of a game without chance.
//!
//! Chess programmers call this perft. The counts are published for the classic board games, and
//! a single wrong move anywhere changes them, so they test our rules against other programs.

use rayon::prelude::*;

use super::budget::OnProgress;
use super::playout::MAX_LENGTH;
use crate::catalogue::Game;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::{Driver, LinkMode, Machine, OpenQuestion, Pause, Program, QuestionKind, Scores};

/// The positions after this many turns are shared out among the threads.
const SPLIT_DEPTH: usize = 2;

/// Turns that have more unforced decisions than this, on average, are taken to be endless.
const MAX_BRANCH_POINTS_PER_TURN: usize = 1000;

/// Returns the number of ways to play 1, 2, … `depth` turns.
///
/// All the choices of a turn make one move. A turn that ends the game counts if the seat chose
/// anything in it.
pub fn perft(
    game: &Game,
    players: usize,
    depth: usize,
    progress: OnProgress<'_>,
) -> Result<Vec<u64>> {
    let program = game.rules(players)?.program(LinkMode::default());

    let mut opening = PerftSearch::new(game, &program, depth.min(SPLIT_DEPTH));
    let mut positions = Vec::new();
    opening.count(TurnCounter::default(), |machine| {
        if depth > SPLIT_DEPTH {
            let mut key = Vec::new();
            machine.pack(&mut key, Scores::Included);
            positions.push(key);
        }
    })?;

    let subtrees: Vec<Result<Vec<u64>>> = positions
        .par_iter()
        .map_init(
            || PerftSearch::new(game, &program, depth),
            |search, position| search.count_subtree(position, progress),
        )
        .collect();

    let mut totals = opening.counts;
    totals.resize(depth, 0);
    for counts in subtrees {
        for (total, count) in totals.iter_mut().zip(counts?) {
            *total += count;
        }
    }
    Ok(totals)
}

/// Keeps track of how far a line of play has come. As a driver, it answers the questions that have
/// only one answer, and pauses the machine at all others and at each turn.
#[derive(Clone, Copy, Default)]
struct TurnCounter {
    /// How many turns have started.
    turns: usize,
    /// How many decisions this turn has had, forced ones too.
    decisions: u64,
}

impl TurnCounter {
    fn at_start_of(turn: usize) -> Self {
        Self {
            turns: turn,
            decisions: 0,
        }
    }
}

impl Driver for TurnCounter {
    fn answer(&mut self, ask: OpenQuestion) -> Option<u64> {
        self.decisions += 1;
        let is_forced = ask.count == 1;
        (is_forced && self.decisions < MAX_LENGTH).then_some(0)
    }

    fn turn(&mut self, _seat: usize, _position: &[i64]) -> bool {
        true
    }
}

/// A decision on the current line of play, to which the search comes back for its other options.
struct BranchPoint {
    counter: TurnCounter,
    /// How many options are still to be tried. They are tried from the last to the first.
    untried: u64,
}

/// A depth-first search of the game tree, with its own stack in place of recursion.
struct PerftSearch<'p> {
    game: &'p Game,
    program: &'p Program,
    /// How many ways have been found to play 1, 2, … turns. Its length is the search's depth.
    counts: Vec<u64>,
    stack: Vec<BranchPoint>,
    /// One machine is paused at each branch point, and the next one runs. Those after it are kept
    /// for later, since making a machine costs far more than copying its state.
    machines: Vec<Machine<'p>>,
}

impl<'p> PerftSearch<'p> {
    fn new(game: &'p Game, program: &'p Program, depth: usize) -> Self {
        Self {
            game,
            program,
            counts: vec![0; depth],
            stack: Vec::new(),
            machines: vec![Machine::new(program)],
        }
    }

    /// Returns the counts below a packed position that comes after [`SPLIT_DEPTH`] turns.
    fn count_subtree(&mut self, position: &[u8], progress: OnProgress<'_>) -> Result<Vec<u64>> {
        self.machines[0].unpack(position, Scores::Included);
        self.count(TurnCounter::at_start_of(SPLIT_DEPTH + 1), |_| {})?;

        progress(self.counts[self.counts.len() - 1]);
        Ok(self.counts.clone())
    }

    /// Counts all lines of play from where the first machine stands, which `counter` describes.
    /// It calls `on_leaf` with each position in which the game goes on beyond the search's depth.
    fn count(
        &mut self,
        mut counter: TurnCounter,
        mut on_leaf: impl FnMut(&Machine<'p>),
    ) -> Result<()> {
        self.counts.fill(0);
        self.stack.clear();

        loop {
            let machine = &mut self.machines[self.stack.len()];
            match machine.run(&mut counter)? {
                Pause::Turn(_) if counter.turns == 0 => {
                    // What was chosen while setting up belongs to the first move.
                    counter.turns = 1;
                    continue;
                }
                Pause::Turn(_) => {
                    self.counts[counter.turns - 1] += 1;
                    if counter.turns < self.counts.len() {
                        counter = TurnCounter::at_start_of(counter.turns + 1);
                        continue;
                    }
                    on_leaf(machine);
                }
                Pause::Over => {
                    if counter.turns > 0 && counter.decisions > 0 {
                        self.counts[counter.turns - 1] += 1;
                    }
                }
                Pause::Ask(ask) => self.push_branch_point(ask, counter)?,
            }

            match self.take_next_option() {
                Some(resumed) => counter = resumed,
                None => return Ok(()),
            }
        }
    }

    /// Goes back to the latest branch point that has an option left, and answers with it. Returns
    /// how far play had come there, or `None` when all options have been tried.
    #[inline]
    fn take_next_option(&mut self) -> Option<TurnCounter> {
        while self.stack.last()?.untried == 0 {
            self.stack.pop();
        }
        let level = self.stack.len();
        let branch_point = &mut self.stack[level - 1];
        branch_point.untried -= 1;

        let (paused, running) = self.machines.split_at_mut(level);
        running[0].copy_from(&paused[level - 1]);
        running[0].answer(branch_point.untried);
        Some(branch_point.counter)
    }

    /// Leaves the running machine paused at its question, and provides another to run.
    fn push_branch_point(&mut self, ask: OpenQuestion, counter: TurnCounter) -> Result<()> {
        let id = &self.game.id;
        if !matches!(ask.kind, QuestionKind::Choice) {
            let message = format!("`perft` is for games without chance, and {id} has some");
            return Err(self
                .error_at_question(Code::HasChance, message)
                .hint("`spielheft odds` counts the ways of a game with chance"));
        }
        let max_branch_points = MAX_BRANCH_POINTS_PER_TURN * counter.turns.max(1);
        if self.stack.len() > max_branch_points || counter.decisions >= MAX_LENGTH {
            let message = format!("a turn of {id} can go on without end");
            return Err(self.error_at_question(Code::EndlessTurn, message));
        }

        self.stack.push(BranchPoint {
            counter,
            untried: ask.count,
        });
        if self.machines.len() == self.stack.len() {
            self.machines.push(Machine::new(self.program));
        }
        Ok(())
    }

    fn error_at_question(&self, code: Code, message: String) -> Diagnostic {
        let question = self.machines[self.stack.len()].question();
        Diagnostic::error(code, message).at(self.game.place(question.span))
    }
}
