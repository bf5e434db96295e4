//! Plays seeded games to their end, as fast as the machine goes.

use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use super::policy::BestSeats;
use super::referee::Referee;
use super::search::{Root, Search};
use super::table::Table;
use super::turns::Adviser;
use crate::diagnostic::{Code, Result};
use crate::rules::{
    Driver, Event, Machine, OpenQuestion, OutcomeMask, Pause, Program, QuestionKind,
};

/// A game is given up after this many throws and decisions: about a day's play.
pub const MAX_LENGTH: u64 = 20_000;

/// A game of a sample is given up at once after this many steps, which is a quarter of what a game
/// may take. One costly game thus cannot hold up a list or a booklet.
pub const MAX_SAMPLED_STEPS: u64 = 50_000_000;

/// So many questions are answered between two checks of a game's limits.
const CHECK_INTERVAL: u64 = 256;

/// How one game went: who won it, and how much of everything it had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayoutSummary {
    /// Whether it came to an end. If not, it was given up as too long.
    pub finished: bool,
    /// The sides that won, with one bit for each.
    pub winners: u32,
    /// The sides that were named as losers, with one bit for each.
    pub losers: u32,
    /// How often dice were thrown. A throw is one shake, however many dice.
    pub throws: u64,
    /// How often a seat chose, even if it had only one option.
    pub choices: u64,
    /// How many lots were drawn.
    pub lots: u64,
    /// How many feats of skill were attempted.
    pub attempts: u64,
    /// How many turns were begun.
    pub turns: u64,
}

/// An observer of a playout. `()` observes nothing, and costs nothing.
pub trait Observer {
    /// Is called for each question, with the answer that it gets.
    fn answered(&mut self, _ask: OpenQuestion, _answer: u64) {}

    /// Is called as a seat begins to search, and now and then while it does. A search takes far
    /// longer than all else.
    fn searching(&mut self) {}

    /// Is called whenever a seat has searched.
    fn searched(&mut self) {}

    /// Is called for each event. Only an observed program has events.
    fn event(&mut self, _event: Event) {}
}

impl Observer for () {}

/// All that one thread needs to play game after game without allocating.
pub struct Playout<'t> {
    /// A game is given up after this many throws and decisions.
    pub max_length: u64,
    /// For a sample, the steps of the machine soon after which a game is given up.
    long_game_steps: Option<u64>,
    table: &'t Table,
    machine: Machine<'t>,
    referee: Option<Referee>,
    /// The seats that play best or search.
    best_seats: BestSeats,
    search: Option<Search<'t>>,
    /// What gives the best answers in a game that was solved by turns.
    adviser: Option<Adviser<'t>>,
    /// Scratch space for the key under which a best answer is looked up.
    key: Vec<u8>,
}

impl Table {
    /// Returns a playout of this table's fast program, which has no events.
    pub fn playout(&self) -> Playout<'_> {
        Playout::new(self, &self.program)
    }
}

impl<'t> Playout<'t> {
    /// Prepares to play one of the table's programs.
    ///
    /// Best play and the search work only with the fast program, not with the observed one.
    pub fn new(table: &'t Table, program: &'t Program) -> Self {
        let plan = table.plan.as_ref();
        let turn_solution = table.turn_solution.as_ref();
        Self {
            max_length: MAX_LENGTH,
            long_game_steps: None,
            table,
            machine: Machine::new(program),
            referee: Referee::new(table.game.definition.end, table.policies.len()),
            best_seats: BestSeats::with_searching(&table.policies),
            search: plan.map(|plan| Search::new(table.model(), plan)),
            adviser: turn_solution.map(Adviser::new),
            key: Vec::new(),
        }
    }

    /// Makes this the playout of a sample, which gives a game up soon after so many steps.
    ///
    /// A game that works too hard is then only unfinished, and no fault.
    pub fn give_up_after(&mut self, steps: u64) {
        self.long_game_steps = Some(steps);
        self.machine.limit_steps(MAX_SAMPLED_STEPS);
    }

    /// Returns the machine as the last game left it, with the final scores and purses.
    pub fn machine(&self) -> &Machine<'t> {
        &self.machine
    }

    /// Returns the steps of the machine in all games so far, those of the searches included.
    pub fn steps(&self) -> u64 {
        self.machine.steps() + self.search.as_ref().map_or(0, Search::steps)
    }

    /// Returns each side's points or else its counters, as the last game left them.
    pub fn totals(&self) -> Vec<i64> {
        let model = self.table.model();
        let sides = 0..model.sides();
        sides.map(|side| model.score(&self.machine, side)).collect()
    }

    /// Plays one game. The same seed and run give the same game on every platform.
    pub fn play(&mut self, seed: u64, run: u64) -> Result<PlayoutSummary> {
        self.play_observed(seed, run, &mut ())
    }

    /// Plays the same game as [`Self::play`], and tells `observer` what happens in it.
    pub fn play_observed(
        &mut self,
        seed: u64,
        run: u64,
        observer: &mut impl Observer,
    ) -> Result<PlayoutSummary> {
        let table = self.table;
        let last_step = self
            .long_game_steps
            .map_or(u64::MAX, |steps| self.steps() + steps);
        let machine = &mut self.machine;
        machine.reset();
        if let Some(referee) = &mut self.referee {
            referee.reset();
        }
        if let Some(search) = &mut self.search {
            search.begin_game(seed, run);
        }

        let mut driver = PlayoutDriver {
            random: random_numbers(seed, run),
            played: PlayoutSummary::default(),
            questions_until_check: CHECK_INTERVAL.min(self.max_length),
            best_seats: self.best_seats,
            referee: self.referee.as_mut(),
            answers: self.search.is_some().then(Vec::new),
            observer,
        };
        let mut questions_after_check = self.max_length - driver.questions_until_check;
        let is_sample = self.long_game_steps.is_some();

        let outcome = loop {
            let pause = match machine.run(&mut driver) {
                Ok(pause) => pause,
                Err(fault) if is_sample && fault.code == Code::TooMuchWork => {
                    return Ok(driver.played);
                }
                Err(fault) => return Err(table.with_replay_hint(fault, seed, run)),
            };
            match pause {
                Pause::Over => break machine.verdict().masks(machine.scores()),
                // The driver pauses at a turn only when the referee calls a draw.
                Pause::Turn(_) => break OutcomeMask::DRAW,
                Pause::Ask(_) if driver.questions_until_check == 0 => {
                    let search_steps = self.search.as_ref().map_or(0, Search::steps);
                    if questions_after_check == 0 || machine.steps() + search_steps > last_step {
                        return Ok(driver.played);
                    }
                    driver.questions_until_check = CHECK_INTERVAL.min(questions_after_check);
                    questions_after_check -= driver.questions_until_check;
                }
                Pause::Ask(ask) if table.policies[ask.seat].is_search() => {
                    let search = self.search.as_mut().expect("the rules have choices");
                    if machine.steps() + search.steps() > last_step {
                        return Ok(driver.played);
                    }
                    let root = Root {
                        machine,
                        ask,
                        answers: driver.answers.as_deref().unwrap_or_default(),
                        referee: driver.referee.as_deref(),
                        played: driver.played,
                        questions_left: questions_after_check + driver.questions_until_check,
                    };
                    let answer = search.decide(root, &mut || driver.observer.searching())?;
                    driver.observer.searched();
                    driver.count_answer(ask, answer);
                    machine.answer(answer);
                }
                Pause::Ask(ask) => {
                    let solution = table.solution.as_ref();
                    let best = match &mut self.adviser {
                        Some(adviser) => adviser.best_answer(machine),
                        None => solution.and_then(|it| it.best_answer(machine, &mut self.key)),
                    };
                    // Beyond the cut of an endless chain, nothing is known to be best.
                    let answer = best.unwrap_or_else(|| draw_below(&mut driver.random, ask.count));
                    driver.count_answer(ask, answer);
                    machine.answer(answer);
                }
            }
        };

        Ok(PlayoutSummary {
            finished: true,
            winners: outcome.winners,
            losers: outcome.losers,
            ..driver.played
        })
    }
}

/// Returns the generator of one game. The seed is scrambled before the run is mixed in, so that
/// neighbouring seeds share no games.
#[inline]
pub(super) fn random_numbers(seed: u64, run: u64) -> Xoshiro256PlusPlus {
    let scrambled = SplitMix64::seed_from_u64(seed).next_u64();
    Xoshiro256PlusPlus::seed_from_u64(scrambled ^ run)
}

/// Draws a number below `count`, each with the same probability, by Lemire's method.
///
/// The high word of 64 random bits times `count` is below `count`. It is unbiased once the
/// products with a low word below 2^64 mod `count` are rejected. That remainder is less than
/// `count`, so the slow division is hardly ever needed.
#[inline]
pub(super) fn draw_below(random: &mut Xoshiro256PlusPlus, count: u64) -> u64 {
    if count <= 1 {
        return 0;
    }
    loop {
        let product = u128::from(random.next_u64()) * u128::from(count);
        let low_word = product as u64;
        if low_word >= count || is_unbiased(low_word, count) {
            return (product >> u64::BITS) as u64;
        }
    }
}

/// Returns whether [`draw_below`] keeps a product with this low word.
#[cold]
#[inline(never)]
fn is_unbiased(low_word: u64, count: u64) -> bool {
    low_word >= count.wrapping_neg() % count
}

/// Answers the machine's questions at random, and counts them.
///
/// The machine is fastest while it keeps running, so this pauses it only for a choice of best
/// play or of a search, for a check of the limits, and for a draw that the referee calls.
struct PlayoutDriver<'a, W> {
    random: Xoshiro256PlusPlus,
    played: PlayoutSummary,
    questions_until_check: u64,
    best_seats: BestSeats,
    referee: Option<&'a mut Referee>,
    /// All answers so far, which are kept only for a search.
    answers: Option<Vec<u64>>,
    observer: &'a mut W,
}

impl<W: Observer> PlayoutDriver<'_, W> {
    #[inline]
    fn count_answer(&mut self, ask: OpenQuestion, answer: u64) {
        self.questions_until_check -= 1;
        match ask.kind {
            QuestionKind::Throw => self.played.throws += 1,
            QuestionKind::Choice => self.played.choices += 1,
            QuestionKind::Lot => self.played.lots += 1,
            QuestionKind::Attempt => self.played.attempts += 1,
        }
        if let Some(answers) = &mut self.answers {
            answers.push(answer);
        }
        self.observer.answered(ask, answer);
    }
}

impl<W: Observer> Driver for PlayoutDriver<'_, W> {
    #[inline]
    fn answer(&mut self, ask: OpenQuestion) -> Option<u64> {
        let needs_thought = self.best_seats.decide(ask);
        if self.questions_until_check == 0 || needs_thought {
            return None;
        }

        let answer = draw_below(&mut self.random, ask.count);
        self.count_answer(ask, answer);
        Some(answer)
    }

    #[inline]
    fn turn(&mut self, seat: usize, position: &[i64]) -> bool {
        let is_drawn = match &mut self.referee {
            Some(referee) => referee.start_turn(seat, position).is_some(),
            None => false,
        };
        if !is_drawn {
            self.played.turns += 1;
        }
        is_drawn
    }

    fn progress(&mut self) {
        if let Some(referee) = &mut self.referee {
            referee.progress();
        }
    }

    fn event(&mut self, event: Event) {
        self.observer.event(event);
    }
}
