//! Keeps what came of a change for the page that the browser is sent on to.
//!
//! That page's address holds only a key. So warnings and what was typed survive a reload or another
//! language, and no link from elsewhere can put words or commands on the page.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, MutexGuard};

use serde_json::Value;

use super::command_line::CommandLine;
use super::problem::Problem;

/// The field of an address that has the key of an outcome.
pub const OUTCOME_FIELD: &str = "outcome";

/// Only so many of the latest outcomes are kept.
const MAX_KEPT: usize = 64;

/// What came of a change, be it made or refused.
#[derive(Clone, Default)]
pub struct Outcome {
    /// The path of the page that shows it.
    pub path: String,
    /// The commands that were run.
    pub commands: Vec<CommandLine>,
    /// Their errors and warnings.
    pub problems: Vec<Problem>,
    /// All else that the page needs to tell of it.
    pub data: Value,
}

/// The latest outcomes with their keys, the oldest first.
#[derive(Default)]
pub struct Outcomes(Mutex<VecDeque<(String, Outcome)>>);

impl Outcomes {
    /// Keeps an outcome, and returns the address at which it is shown.
    pub fn keep(&self, outcome: Outcome) -> String {
        // A count would begin anew with the server, and then fit the addresses of an earlier one.
        let key = format!("{:x}", RandomState::new().hash_one(&outcome.path));
        let address = format!("{}?{OUTCOME_FIELD}={key}", outcome.path);

        let mut kept = self.kept();
        kept.push_back((key, outcome));
        if kept.len() > MAX_KEPT {
            kept.pop_front();
        }
        address
    }

    /// Returns the outcome with this key, if it is still kept and meant for the page at `path`.
    pub fn find(&self, key: &str, path: &str) -> Option<Outcome> {
        let kept = self.kept();
        let (_, outcome) = kept
            .iter()
            .find(|(own, it)| own == key && it.path == path)?;
        Some(outcome.clone())
    }

    fn kept(&self) -> MutexGuard<'_, VecDeque<(String, Outcome)>> {
        self.0.lock().expect("no holder of the lock panics")
    }
}
