//! Which of an evening's papers are printed.

use std::ops::Range;

use crate::night::Evening;

/// The rounds whose papers are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundChoice {
    /// The whole evening, with its programme and its standings.
    All,
    /// Only what the round with this index needs, as after it has been seated again.
    Only(usize),
}

impl RoundChoice {
    /// Returns the indexes of the chosen rounds.
    pub(super) fn indexes(self, evening: &Evening) -> Range<usize> {
        match self {
            Self::All => 0..evening.rounds.len(),
            Self::Only(index) => index..index + 1,
        }
    }
}

/// Where the results of an evening are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultsKept {
    /// On the printed standings, on which a single table writes without the help of slips.
    OnPaper,
    /// In a saved evening. Somebody types them in, so even a single table gets slips.
    InFile,
}
