//! Experiments for a lesson on chance: what a pupil repeats, and the exact chance of each score.

mod dice;
mod game;

use serde::Serialize;

use crate::definition::Policy;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::sim::Advice;
pub use dice::DiceSum;
pub(super) use game::of_game;

/// The most scores that an experiment may have. Each is a column of the page.
const MAX_SCORES: usize = 21;

/// Something that a pupil does again and again, and that gives one of a few scores by chance.
#[derive(Clone, Debug)]
pub struct Experiment {
    /// What is repeated.
    pub trial: Trial,
    /// The scores in ascending order, each with its probability. There are at least two.
    pub chances: Vec<(f64, f64)>,
    /// The mean number of throws in one trial.
    pub throws: f64,
    /// Whether one trial can have more than one turn.
    pub has_several_turns: bool,
    /// How the pupil must choose for the chances to hold.
    pub choosing: Choosing,
    /// Whether the rules hide something from the player, so that somebody has to help.
    pub needs_partner: bool,
}

/// What a pupil repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Trial {
    /// One throw of some dice.
    Throw,
    /// The first turn of a game.
    Turn,
    /// A whole game, played alone.
    Game,
}

/// A way of making a game's choices that a child can keep to.
#[derive(Clone, Debug)]
pub enum Choosing {
    /// There is nothing to choose.
    Nothing,
    /// Each choice is left to chance. None has more than so many options.
    ByLot { options: u64 },
    /// The best option is taken, by a table of a few rows that depends on one variable.
    Best(Advice),
}

impl Choosing {
    /// Returns the policy under which `odds` gives the same chances, if there is any choice.
    pub fn policy(&self) -> Option<Policy> {
        match self {
            Self::Nothing => None,
            Self::ByLot { .. } => Some(Policy::Random),
            Self::Best(_) => Some(Policy::BestScore),
        }
    }
}

/// Refuses scores that are too few to compare, or too many for a page. `subject` begins the message.
fn refuse_unfit_scores(subject: &str, count: usize) -> Result<()> {
    if count < 2 {
        return Err(refusal(format!("{subject} always gives the same score")));
    }
    if count > MAX_SCORES {
        return Err(refusal(format!(
            "{subject} has {count} different scores, and a worksheet has room for {MAX_SCORES}"
        )));
    }
    Ok(())
}

fn refusal(message: String) -> Diagnostic {
    Diagnostic::error(Code::NoWorksheet, message)
}
