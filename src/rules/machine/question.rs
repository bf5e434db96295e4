//! What a machine can say about the question that it has paused at.
//!
//! All methods here panic unless the machine has paused at a question.

use super::{Machine, value};
use crate::definition::Literal;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::dice::{self, DicePool, ThrowDetail};
use crate::rules::event::Value;
use crate::rules::link::Scores;
use crate::rules::op::Op;
use crate::rules::operands::overlap;
use crate::rules::site::{Offer, Question, QuestionSite};
use crate::rules::types::TypedReg;

/// The most different ways in which one throw or lot may fall, for exact odds.
const MAX_OUTCOMES: usize = 1_000_000;

impl Machine<'_> {
    /// Returns the place in the code that asks.
    fn site(&self) -> &QuestionSite {
        let Op::Ask { site, .. } = self.program.ops[self.interpreter.pc] else {
            unreachable!("no question is open")
        };
        &self.program.environment.question_sites[usize::from(site)]
    }

    fn answer_count(&self) -> u64 {
        let Op::Ask { count, .. } = self.program.ops[self.interpreter.pc] else {
            unreachable!("no question is open")
        };
        self.interpreter.memory.read()[count] as u64
    }

    /// Returns the open question as the rules write it.
    pub fn question(&self) -> Question {
        self.site().question.clone()
    }

    /// Returns an answer for each different outcome, with the number of answers that lead to it.
    pub fn chances(&self) -> Result<Vec<(u64, u64)>> {
        let regs = self.interpreter.memory.read();
        let count = self.answer_count();
        match &self.site().offer {
            Offer::Dice { pool, number, .. } => pool
                .different_throws(regs[*number] as usize, self.throw_detail(), MAX_OUTCOMES)
                .ok_or_else(|| self.too_many_outcomes()),
            Offer::Attempt { successes } => {
                let successes = regs[*successes] as u64;
                let mut chances = vec![(0, successes), (successes, count - successes)];
                chances.retain(|(_, ways)| *ways > 0);
                Ok(chances)
            }
            _ if count > MAX_OUTCOMES as u64 => Err(self.too_many_outcomes()),
            _ => Ok((0..count).map(|answer| (answer, 1)).collect()),
        }
    }

    fn throw_detail(&self) -> ThrowDetail {
        if self.program.summed.contains(&self.interpreter.pc) {
            ThrowDetail::Sum
        } else {
            ThrowDetail::Faces
        }
    }

    fn too_many_outcomes(&self) -> Diagnostic {
        let message = format!("this can fall in more than {MAX_OUTCOMES} ways");
        let span = self.site().question.span.clone();
        let place = self.program.environment.sources.place(span);
        Diagnostic::error(Code::TooManyStates, message).at(place)
    }

    /// Returns what an answer stands for: an option, the dice thrown, or an attempt's success.
    pub fn option(&self, answer: u64) -> Value {
        let regs = self.interpreter.memory.read();
        match &self.site().offer {
            Offer::Dice {
                pool,
                number,
                single,
            } => {
                let mut dice = vec![0; regs[*number] as usize];
                pool.decode(answer, &mut dice);
                if *single {
                    Value::Int(dice[0])
                } else {
                    Value::List(dice.into_iter().map(Value::Int).collect())
                }
            }
            Offer::Options(options) => {
                value::read_item(&self.program.environment, regs.0, options, answer as usize)
            }
            Offer::Subsets(all) => {
                let chosen = dice::nth_subset(regs.numbers(all), answer as i64);
                Value::List(chosen.map(Value::Int).collect())
            }
            Offer::Numbers { first } => Value::Int(regs[*first] + answer as i64),
            Offer::Attempt { successes } => Value::Bool((answer as i64) < regs[*successes]),
        }
    }

    /// Returns the answer that an example means, or `None` if what it writes is not on offer.
    pub fn answer_for(&self, written: &Literal) -> Option<u64> {
        let regs = self.interpreter.memory.read();
        let count = self.answer_count();
        let answer = match &self.site().offer {
            Offer::Dice { pool, number, .. } => answer_for_throw(pool, regs[*number], written)?,
            Offer::Numbers { first } => {
                let offset = written.as_int()?.checked_sub(regs[*first])?;
                u64::try_from(offset).ok()?
            }
            Offer::Attempt { successes } => match written {
                Literal::Bool(true) if regs[*successes] > 0 => 0,
                Literal::Bool(false) => regs[*successes] as u64,
                _ => return None,
            },
            Offer::Options(_) | Offer::Subsets(_) => {
                (0..count).find(|answer| self.matches(&self.option(*answer), written))?
            }
        };
        (answer < count).then_some(answer)
    }

    /// Returns the names and values of the variables that the rest of the game depends on.
    pub fn live_variables(&self) -> Vec<(String, Value)> {
        let environment = &self.program.environment;
        let words = &self.interpreter.memory.0;
        let read = |variable| value::read(environment, words, variable);

        let visible = self.site().visible.iter();
        visible
            .filter(|(_, variable)| self.is_live(variable))
            .map(|(name, variable)| (name.clone(), read(variable)))
            .collect()
    }

    fn is_live(&self, variable: &TypedReg) -> bool {
        let registers = variable.registers();
        let mut live = self.program.live(self.interpreter.pc, Scores::Omitted);
        live.any(|run| overlap(&run, &registers))
    }
}

/// Returns an answer that makes the written dice fall, if there are `count` of them.
fn answer_for_throw(dice: &DicePool, count: i64, written: &Literal) -> Option<u64> {
    let faces = match written {
        Literal::List(faces) => faces,
        single => std::slice::from_ref(single),
    };
    let faces: Vec<i64> = faces.iter().map(Literal::as_int).collect::<Option<_>>()?;
    if faces.len() as i64 != count {
        return None;
    }
    dice.encode(&faces)
}
