//! What a machine can say about the question that it has paused at.

use super::{Machine, value};
use crate::definition::Literal;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::dice;
use crate::rules::event::Value;
use crate::rules::op::Op;
use crate::rules::operands::{overlap, run};
use crate::rules::site::{Offer, Question, Site};

/// The most different ways in which one throw or lot may fall, for exact odds.
const MAX_OUTCOMES: usize = 1_000_000;

impl Machine<'_> {
    /// The site, and the number of answers.
    fn asked(&self) -> (&Site, u64) {
        let Op::Ask { site, count, .. } = self.program.ops[self.core.pc] else {
            unreachable!("no question is open")
        };
        (
            &self.program.world.sites[usize::from(site)],
            self.core.memory.read()[count] as u64,
        )
    }

    pub fn question(&self) -> Question {
        self.asked().0.question.clone()
    }

    /// An answer for each different outcome, with the number of answers that lead to it.
    pub fn chances(&self) -> Result<Vec<(u64, u64)>> {
        let ((site, count), m) = (self.asked(), self.core.memory.read());
        let chances = match &site.offer {
            Offer::Dice {
                handful, number, ..
            } => handful.throws(
                m[*number] as usize,
                self.program.summed.contains(&self.core.pc),
                MAX_OUTCOMES,
            ),
            Offer::Attempt { successes } => {
                let successes = m[*successes] as u64;
                Some(
                    [(0, successes), (successes, count - successes)]
                        .into_iter()
                        .filter(|(_, ways)| *ways > 0)
                        .collect(),
                )
            }
            _ => (count <= MAX_OUTCOMES as u64)
                .then(|| (0..count).map(|answer| (answer, 1)).collect()),
        };
        chances.ok_or_else(|| {
            Diagnostic::error(
                Code::TooManyStates,
                format!("this can fall in more than {MAX_OUTCOMES} ways"),
            )
            .at(self.program.world.sources.place(site.question.span.clone()))
        })
    }

    /// What an answer stands for: an option, the dice just thrown, or whether an attempt succeeds.
    pub fn option(&self, answer: u64) -> Value {
        let m = self.core.memory.read();
        match &self.asked().0.offer {
            Offer::Dice {
                handful,
                number,
                single,
            } => {
                let mut dice = vec![0; m[*number] as usize];
                handful.fall(answer, &mut dice);
                if *single {
                    Value::Int(dice[0])
                } else {
                    Value::List(dice.into_iter().map(Value::Int).collect())
                }
            }
            Offer::Options(options) => {
                value::nth(&self.program.world, m.0, options, answer as usize)
            }
            Offer::Subsets(all) => Value::List(
                dice::subset(m.numbers(all), answer as i64)
                    .map(Value::Int)
                    .collect(),
            ),
            Offer::Numbers { first } => Value::Int(m[*first] + answer as i64),
            Offer::Attempt { successes } => Value::Bool((answer as i64) < m[*successes]),
        }
    }

    /// The answer that an example means.
    pub fn answer_for(&self, written: &Literal) -> Option<u64> {
        let ((site, count), m) = (self.asked(), self.core.memory.read());
        let answer = match (&site.offer, written) {
            (
                Offer::Dice {
                    handful, number, ..
                },
                _,
            ) => {
                let dice = if let Literal::List(dice) = written {
                    dice
                } else {
                    std::slice::from_ref(written)
                };
                let dice: Vec<i64> = dice.iter().map(Literal::as_int).collect::<Option<_>>()?;
                (dice.len() as i64 == m[*number]).then(|| handful.answer(&dice))?
            }
            (Offer::Numbers { first }, _) => {
                u64::try_from(written.as_int()?.checked_sub(m[*first])?).ok()
            }
            (Offer::Attempt { successes }, Literal::Bool(true)) => (m[*successes] > 0).then_some(0),
            (Offer::Attempt { successes }, Literal::Bool(false)) => Some(m[*successes] as u64),
            (Offer::Attempt { .. }, _) => None,
            (Offer::Options(_) | Offer::Subsets(_), _) => {
                (0..count).find(|answer| self.matches(&self.option(*answer), written))
            }
        };
        answer.filter(|answer| *answer < count)
    }

    /// The variables that the rest of the game depends on.
    pub fn live_variables(&self) -> Vec<(String, Value)> {
        let is_live = |own| {
            self.program
                .live(self.core.pc, false)
                .any(|live| overlap(&live, &own))
        };
        let live = self
            .asked()
            .0
            .visible
            .iter()
            .filter(|(_, value)| is_live(run(value.at, value.ty.size())));
        live.map(|(name, value)| {
            (
                name.clone(),
                value::read(&self.program.world, &self.core.memory.0, value),
            )
        })
        .collect()
    }
}
