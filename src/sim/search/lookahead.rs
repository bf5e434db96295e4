//! Plays ahead on a copy of the game, with dice of its own.

use rand_xoshiro::Xoshiro256PlusPlus;

use super::Root;
use super::scout::Scout;
use crate::diagnostic::Result;
use crate::rules::{Driver, Machine, OpenQuestion, OutcomeMask, Pause, QuestionKind, Scores};
use crate::sim::model::Model;
use crate::sim::playout::{MAX_LENGTH, PlayoutSummary, draw_below, random_numbers};
use crate::sim::referee::Referee;

/// How the seats decide in a rollout, which is the part of a playout beyond the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rollouts {
    /// They take any option.
    Random,
    /// They follow `prefer`.
    Sensible,
}

/// How a playout has ended. The scores are in the machine.
pub struct Ending {
    /// Who won and lost, or `None` if the game was given up as too long.
    pub outcome: Option<OutcomeMask>,
    /// How many turns were begun in the playout.
    pub turns: u64,
    /// The throws, lots and attempts of the whole game or, if the rules have none, its turns.
    pub length: u64,
}

impl Ending {
    /// Returns the side that has won, unless none or several have.
    pub fn sole_winner(&self) -> Option<usize> {
        let outcome = self.outcome.filter(|it| it.winner_count() == 1)?;
        outcome.winning_sides().next()
    }
}

/// What play has come to.
pub enum Reached {
    /// A seat must choose among several options.
    Decision(OpenQuestion),
    /// The playout is over.
    End(Ending),
}

/// A game that is only imagined.
pub struct Lookahead<'t> {
    /// The machine that plays it.
    pub machine: Machine<'t>,
    rollouts: Rollouts,
    has_chance: bool,
    driver: LookaheadDriver,
}

impl<'t> Lookahead<'t> {
    /// Makes one that stands at the start of a game.
    pub fn new(model: Model<'t>, rollouts: Rollouts) -> Self {
        let driver = LookaheadDriver {
            random: random_numbers(0, 0),
            dice: random_numbers(0, 1),
            referee: Referee::new(model.game.definition.end, model.policies.len()),
            is_in_tree: false,
            is_forced: true,
            questions_left: MAX_LENGTH,
            turns: 0,
            earlier_turns: 0,
            chances: 0,
        };
        Self {
            machine: Machine::new(model.program),
            rollouts,
            has_chance: model.rules.features.has_chance,
            driver,
        }
    }

    /// Returns the random numbers for all but chance.
    pub fn random(&mut self) -> &mut Xoshiro256PlusPlus {
        &mut self.driver.random
    }

    /// Sets how chance falls from now on.
    pub fn seed_dice(&mut self, seed: u64, run: u64) {
        self.driver.dice = random_numbers(seed, run);
    }

    /// Goes back to the start of a game.
    pub fn begin_game(&mut self) {
        self.machine.reset();
        if let Some(referee) = &mut self.driver.referee {
            referee.reset();
        }
        self.driver.begin(PlayoutSummary::default(), MAX_LENGTH);
    }

    /// Takes over the real game, with its history.
    pub fn begin_at(&mut self, root: Root<'_, 't>) {
        self.machine.copy_live(root.machine);
        self.driver.referee = root.referee.cloned();
        self.driver.begin(root.played, root.questions_left);
    }

    /// Appends to `key` what the rest of the game depends on.
    pub fn pack(&self, key: &mut Vec<u8>) {
        self.machine.pack(key, Scores::Included);
        if let Some(referee) = &self.driver.referee {
            referee.pack(key);
        }
    }

    /// Answers the decision at which play is paused.
    pub fn answer(&mut self, answer: u64) {
        self.machine.answer(answer);
        self.driver.questions_left -= 1;
        self.driver.is_forced = true;
    }

    /// Takes any option of the decision at which play is paused.
    pub fn answer_at_random(&mut self, ask: OpenQuestion) {
        let answer = self.driver.draw(ask);
        self.machine.answer(answer);
    }

    /// Returns whether play could have gone no other way since the last [`Self::answer`].
    pub fn is_forced(&self) -> bool {
        self.driver.is_forced
    }

    /// Plays on to the next decision, at which the seat has all its options.
    ///
    /// A scout is left just after the last answer before it.
    pub fn play_to_decision(&mut self, mut scout: Option<&mut Scout<'t>>) -> Result<Reached> {
        self.driver.is_in_tree = true;
        loop {
            if let Some(scout) = &mut scout {
                scout.wait_after(&self.machine);
            }
            let ask = match self.machine.run_freely(&mut self.driver)? {
                Pause::Ask(ask) if self.driver.questions_left > 0 => ask,
                pause => return Ok(Reached::End(self.ending(pause))),
            };
            if ask.kind == QuestionKind::Choice && ask.count > 1 {
                return Ok(Reached::Decision(ask));
            }
            self.answer_at_random(ask);
        }
    }

    /// Plays to the end.
    pub fn roll_out(&mut self) -> Result<Ending> {
        self.driver.is_in_tree = false;
        let pause = match self.rollouts {
            Rollouts::Random => self.machine.run_freely(&mut self.driver)?,
            Rollouts::Sensible => {
                // Where `prefer` leaves one option, there may have been others.
                self.driver.is_forced = false;
                self.machine.run_sensibly(&mut self.driver)?
            }
        };
        Ok(self.ending(pause))
    }

    fn ending(&self, pause: Pause) -> Ending {
        let outcome = match pause {
            Pause::Over => Some(self.machine.verdict().masks(self.machine.scores())),
            // The driver pauses at a turn only when the referee calls a draw.
            Pause::Turn(_) => Some(OutcomeMask::DRAW),
            Pause::Ask(_) => None,
        };
        let length = if self.has_chance {
            self.driver.chances
        } else {
            self.driver.earlier_turns + self.driver.turns
        };
        Ending {
            outcome,
            turns: self.driver.turns,
            length,
        }
    }
}

/// Has the referee call draws and, beyond the tree, answers at random.
struct LookaheadDriver {
    /// The random numbers for choices.
    random: Xoshiro256PlusPlus,
    /// Those for chance. They are apart, so that playouts which choose otherwise can throw alike.
    dice: Xoshiro256PlusPlus,
    referee: Option<Referee>,
    /// Whether it pauses the machine at every question.
    is_in_tree: bool,
    /// Whether every question since the last decision in the tree had only one answer.
    is_forced: bool,
    questions_left: u64,
    /// The turns of the real game.
    earlier_turns: u64,
    /// The turns since then.
    turns: u64,
    /// The throws, lots and attempts, those of the real game included.
    chances: u64,
}

impl LookaheadDriver {
    fn begin(&mut self, played: PlayoutSummary, questions_left: u64) {
        self.questions_left = questions_left;
        self.earlier_turns = played.turns;
        self.turns = 0;
        self.chances = played.throws + played.lots + played.attempts;
    }

    /// Draws the answer to a question, and counts it.
    #[inline]
    fn draw(&mut self, ask: OpenQuestion) -> u64 {
        self.questions_left -= 1;
        self.is_forced &= ask.count == 1;
        if ask.kind == QuestionKind::Choice {
            return draw_below(&mut self.random, ask.count);
        }
        self.chances += 1;
        draw_below(&mut self.dice, ask.count)
    }
}

impl Driver for LookaheadDriver {
    #[inline]
    fn answer(&mut self, ask: OpenQuestion) -> Option<u64> {
        if self.is_in_tree || self.questions_left == 0 {
            return None;
        }
        Some(self.draw(ask))
    }

    #[inline]
    fn turn(&mut self, seat: usize, position: &[i64]) -> bool {
        self.turns += 1;
        match &mut self.referee {
            Some(referee) => referee.start_turn(seat, position).is_some(),
            None => false,
        }
    }

    fn progress(&mut self) {
        if let Some(referee) = &mut self.referee {
            referee.progress();
        }
    }
}
