//! Plays seeded games to their end, as fast as the machine goes.

use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use super::referee::Referee;
use super::table::Table;
use crate::diagnostic::Result;
use crate::rules::{Ask, AskKind, Driver, Event, Machine, Pause, Program};

/// A game is given up after this many throws and decisions: about a day's play.
pub const MAX_LENGTH: u64 = 20_000;

/// How many questions pass between two looks at the limits.
const STRETCH: u64 = 256;

/// How one game went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Played {
    /// False if it was given up as too long.
    pub finished: bool,
    /// One bit for each side.
    pub winners: u32,
    pub losers: u32,
    pub throws: u64,
    pub choices: u64,
    pub lots: u64,
    pub attempts: u64,
    pub turns: u64,
}

/// Looks on at a playout. `()` looks away, and costs nothing.
pub trait Watch {
    fn answered(&mut self, _ask: Ask, _answer: u64) {}
    /// Only an observed program has events.
    fn event(&mut self, _event: Event) {}
}

impl Watch for () {}

/// All that one thread needs to play game after game without allocating.
pub struct Playout<'t> {
    /// Throws and decisions in one game.
    pub max_length: u64,
    /// Machine steps in one game.
    pub max_steps: u64,
    table: &'t Table,
    machine: Machine<'t>,
    referee: Option<Referee>,
    /// The seats that look their choices up.
    best_seats: u32,
    key: Vec<u8>,
}

struct Hand<'a, W> {
    dice: Xoshiro256PlusPlus,
    played: Played,
    /// Questions until the next look at the limits.
    stretch: u64,
    best_seats: u32,
    referee: Option<&'a mut Referee>,
    watch: &'a mut W,
}

impl<W: Watch> Hand<'_, W> {
    /// Lemire's method: every number below `count` is equally likely.
    #[inline]
    fn draw(&mut self, count: u64) -> u64 {
        if count <= 1 {
            return 0;
        }
        loop {
            let wide = u128::from(self.dice.next_u64()) * u128::from(count);
            if wide as u64 >= count || wide as u64 >= count.wrapping_neg() % count {
                return (wide >> 64) as u64;
            }
        }
    }

    #[inline]
    fn note(&mut self, ask: Ask, answer: u64) {
        self.stretch -= 1;
        match ask.kind {
            AskKind::Throw => self.played.throws += 1,
            AskKind::Choice => self.played.choices += 1,
            AskKind::Lot => self.played.lots += 1,
            AskKind::Attempt => self.played.attempts += 1,
        }
        self.watch.answered(ask, answer);
    }
}

impl<W: Watch> Driver for Hand<'_, W> {
    #[inline]
    fn answer(&mut self, ask: Ask) -> Option<u64> {
        let plays_best = matches!(ask.kind, AskKind::Choice)
            && self.best_seats >> ask.seat & 1 == 1
            && ask.count > 1;
        if self.stretch == 0 || plays_best {
            return None;
        }
        let answer = self.draw(ask.count);
        self.note(ask, answer);
        Some(answer)
    }

    #[inline]
    fn turn(&mut self, seat: usize, position: &[i64]) -> bool {
        let is_drawn = self
            .referee
            .as_mut()
            .is_some_and(|referee| referee.turn(seat, position).is_some());
        self.played.turns += u64::from(!is_drawn);
        is_drawn
    }

    fn progress(&mut self) {
        if let Some(referee) = &mut self.referee {
            referee.progress();
        }
    }

    fn event(&mut self, event: Event) {
        self.watch.event(event);
    }
}

impl Table {
    pub fn playout(&self) -> Playout<'_> {
        Playout::new(self, &self.program)
    }
}

impl<'t> Playout<'t> {
    /// Best play is known only for the table's own program, not for the observed one.
    pub fn new(table: &'t Table, program: &'t Program) -> Self {
        Self {
            max_length: MAX_LENGTH,
            max_steps: u64::MAX,
            table,
            machine: Machine::new(program),
            referee: Referee::new(table.game.definition.end, table.policies.len()),
            best_seats: table.best_seats(),
            key: Vec::new(),
        }
    }

    /// As the last game left it.
    pub fn machine(&self) -> &Machine<'t> {
        &self.machine
    }

    /// The same seed and run give the same game on every platform.
    pub fn play(&mut self, seed: u64, run: u64) -> Result<Played> {
        self.watch(seed, run, &mut ())
    }

    pub fn watch(&mut self, seed: u64, run: u64, watch: &mut impl Watch) -> Result<Played> {
        let Self {
            table,
            machine,
            referee,
            key,
            ..
        } = self;
        machine.reset();
        referee.iter_mut().for_each(Referee::reset);
        let dice =
            Xoshiro256PlusPlus::seed_from_u64(SplitMix64::seed_from_u64(seed).next_u64() ^ run);
        let (played, stretch) = (Played::default(), STRETCH.min(self.max_length));
        let mut hand = Hand {
            dice,
            played,
            stretch,
            best_seats: self.best_seats,
            referee: referee.as_mut(),
            watch,
        };
        let (mut length_left, last_step) = (
            self.max_length - stretch,
            machine.steps().saturating_add(self.max_steps),
        );
        loop {
            match machine.run(&mut hand) {
                Err(fault) => {
                    return Err(
                        fault.hint(format!("`{}` shows it", table.replay_command(seed, run)))
                    );
                }
                Ok(Pause::Over) => {
                    let (winners, losers) = machine.verdict().masks(machine.scores());
                    return Ok(Played {
                        finished: true,
                        winners,
                        losers,
                        ..hand.played
                    });
                }
                Ok(Pause::Turn(_)) => {
                    return Ok(Played {
                        finished: true,
                        ..hand.played
                    });
                }
                Ok(Pause::Ask(_)) if hand.stretch == 0 => {
                    if length_left == 0 || machine.steps() > last_step {
                        return Ok(hand.played);
                    }
                    hand.stretch = STRETCH.min(length_left);
                    length_left -= hand.stretch;
                }
                Ok(Pause::Ask(ask)) => {
                    // Beyond the cut of an endless chain, nothing is known to be best.
                    let best = table
                        .solution
                        .as_ref()
                        .and_then(|solution| solution.answer(machine, key));
                    let answer = best.unwrap_or_else(|| hand.draw(ask.count));
                    hand.note(ask, answer);
                    machine.answer(answer);
                }
            }
        }
    }
}
