//! Sets a probe's table up, so that each of its games begins at the probe's position.

use super::allowance::{Allowance, budget_for};
use super::tally::Tally;
use super::{Probe, bad_figure};
use crate::definition::{At, Literal, Policy};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::{Driver, LinkMode, Machine, OpenQuestion, Pause, Program, Snapshot};
use crate::sim::{MAX_LENGTH, Table, policy};

/// Compiling and linking rules takes about as long as so many steps of the machine.
const STEPS_TO_SET_UP: u64 = 10_000;

/// How play begins: as an example does, with values at the first turn and with steps.
#[derive(Default)]
pub struct Opening {
    /// The variables that are set at the first turn, with their values.
    pub start: Vec<(String, At<Literal>)>,
    /// The throws and choices. Those that have only one answer may be left out.
    pub steps: Vec<OpeningStep>,
}

/// One throw or choice of an opening.
pub struct OpeningStep {
    /// The name of the question that it answers.
    pub name: String,
    /// The dice or the option.
    pub value: At<Literal>,
}

/// What a figure needs of its program, beside what the opening does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Needs {
    Nothing,
    /// It hears events, or reads variables.
    Observation,
}

/// A table whose games begin at the position.
pub(super) struct OpenedTable {
    pub table: Table,
    /// What has been counted at the position.
    pub tally: Tally,
    /// The counters that the probe's side has before any step is played.
    pub purse: i64,
}

/// Where an opening has led.
struct Position {
    snapshot: Snapshot,
    tally: Tally,
    purse: i64,
}

impl Probe<'_> {
    /// Plays the opening, and solves the game from there if a seat plays best.
    pub(super) fn open(&self, needs: Needs, allowance: &mut Allowance) -> Result<OpenedTable> {
        let policies = self.seat_policies()?;
        allowance.pay(STEPS_TO_SET_UP);
        if allowance.left() == 0 {
            return Err(allowance.exceeded());
        }

        let mode = LinkMode {
            sensible: policy::sensible_seats(&policies),
            observed: needs == Needs::Observation || !self.opening.start.is_empty(),
        };
        let mut program = if self.opening.steps.is_empty() {
            self.rules.program(mode)
        } else {
            self.rules.program_with_free_opening(mode)
        };
        let position = self.play_opening(&program)?;
        program.begin_at(position.snapshot);

        let mut table = Table::with_program(self.game, self.rules.clone(), policies, program);
        table.solution = match table.find_best_play(budget_for(allowance.left())) {
            Err(error) if error.code == Code::TooManyStates => return Err(allowance.exceeded()),
            solution => solution?,
        };
        if let Some(solution) = &table.solution {
            allowance.pay_for_states(solution.state_count());
            if solution.looks_to_the_finish() {
                self.refuse_best_score_within()?;
            }
        }
        Ok(OpenedTable {
            table,
            tally: position.tally,
            purse: position.purse,
        })
    }

    /// Refuses `best-score` with `within`, which a reader would take for the best score of those
    /// turns alone.
    fn refuse_best_score_within(&self) -> Result<()> {
        if self.within.is_none() || !self.policies.contains(&Policy::BestScore) {
            return Ok(());
        }
        let message = "`best-score` plays this game for its finish, \
            and not for the points of the turns `within`";
        Err(bad_figure(message)
            .hint("compare rules of thumb with `rule` and `for`, or leave out `within`"))
    }

    /// Returns the policy of each seat, unless the table does not fit the probe.
    fn seat_policies(&self) -> Result<Vec<Policy>> {
        let seating = &self.rules.seating;
        let sides = seating.sides.len();
        if self.side >= sides {
            let message = format!("there is no side {} among {sides}", self.side);
            return Err(bad_figure(message).hint("sides count from 0; `players` sets the table"));
        }
        if self.policies.len() > 1 && self.policies.len() != sides {
            let message = format!("`policy` needs one policy for each of {sides} sides");
            return Err(bad_figure(message));
        }
        if policy::has_search(self.policies) {
            return Err(
                bad_figure("this figure would rest on how well `search` happens to play")
                    .hint("use `best-score` or `best-win`, or name a rule of thumb with `rule`"),
            );
        }
        let has_best = self.policies.iter().copied().any(policy::is_best);
        if has_best && self.rules.features.has_attempts {
            return Err(bad_figure("best play would rest on an assumed rate"));
        }
        match self.policies {
            [] => policy::by_seat(&[Policy::Random], seating),
            given => policy::by_seat(given, seating),
        }
    }

    /// Returns the counters of the probe's side.
    pub(super) fn purse(&self, machine: &Machine<'_>) -> i64 {
        let seats = self.rules.seating.sides[self.side].clone();
        machine.purses().get(seats).unwrap_or_default().iter().sum()
    }

    fn play_opening(&self, program: &Program) -> Result<Position> {
        let mut machine = Machine::new(program);
        let mut steps = &self.opening.steps[..];
        let mut start = &self.opening.start[..];
        let mut purse = self.purse(&machine);
        let mut tally = Tally::default();

        for _ in 0..MAX_LENGTH {
            if steps.is_empty() && start.is_empty() {
                let snapshot = machine.snapshot();
                return Ok(Position {
                    snapshot,
                    tally,
                    purse,
                });
            }
            // A step may be one that the rule of thumb would not take.
            let pause = match steps {
                [] => machine.run(&mut AtEachTurn)?,
                _ => machine.run_freely(&mut AtEachTurn)?,
            };
            tally.is_answer_untold = matches!(pause, Pause::Ask(_));
            match pause {
                Pause::Over => break,
                Pause::Turn(seat) => {
                    tally.turns = 1;
                    tally.seat = seat;
                    if !start.is_empty() {
                        self.set_start(&mut machine)?;
                        purse = self.purse(&machine);
                        start = &[];
                    }
                }
                Pause::Ask(ask) => steps = self.answer(&mut machine, ask, steps)?,
            }
        }
        Err(bad_figure(
            "the game is over before `start` and `play` are used up",
        ))
    }

    fn set_start(&self, machine: &mut Machine<'_>) -> Result<()> {
        for (name, value) in &self.opening.start {
            machine
                .set_variable(name, value)
                .map_err(|error| error.at(self.game.place(value.span())))?;
        }
        Ok(())
    }

    /// Answers a question with the next step, or without it if there is only one answer. Returns
    /// the steps that are left.
    fn answer<'s>(
        &self,
        machine: &mut Machine<'_>,
        ask: OpenQuestion,
        steps: &'s [OpeningStep],
    ) -> Result<&'s [OpeningStep]> {
        let due = machine.question().name;
        if let [step, rest @ ..] = steps
            && step.name == due
            && let Some(answer) = machine.answer_for(&step.value)
        {
            machine.answer(answer);
            return Ok(rest);
        }
        if ask.count == 1 {
            machine.answer(0);
            return Ok(steps);
        }

        let Some(step) = steps.first() else {
            let message = format!("a `{due}` is due before the first turn, when `start` is set");
            return Err(bad_figure(message).hint("answer it in `play`"));
        };
        let example = self.game.literal(&machine.option(ask.count - 1));
        let message = format!(
            "`{} = {}` is not possible here",
            step.name, step.value.value
        );
        Err(bad_figure(message)
            .at(self.game.place(step.value.span()))
            .hint(format!(
                "a `{due}` of seat {} is due, such as {example}",
                ask.seat
            )))
    }
}

/// Runs a machine up to the choice of this name, and returns how many options it has.
pub(super) fn run_to_choice(machine: &mut Machine<'_>, choice: &str) -> Result<u64> {
    for _ in 0..MAX_LENGTH {
        let Pause::Ask(ask) = machine.run(&mut ())? else {
            break;
        };
        let due = machine.question().name;
        if due == choice {
            return Ok(ask.count);
        }
        if ask.count > 1 {
            return Err(not_due(choice).hint(format!("a `{due}` is due: answer it in `play`")));
        }
        machine.answer(0);
    }
    Err(not_due(choice))
}

fn not_due(choice: &str) -> Diagnostic {
    bad_figure(format!("no `{choice}` is due after `play`"))
}

/// Lets the machine pause at every question and at every turn.
struct AtEachTurn;

impl Driver for AtEachTurn {
    fn turn(&mut self, _seat: usize, _position: &[i64]) -> bool {
        true
    }
}
