//! Who has won and who has lost, in a form that is cheap to count.

use crate::rules::Verdict;

/// The winners and the losers of a game, each with one bit for a side.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OutcomeMask {
    /// The sides that win. Several split the win.
    pub winners: u32,
    /// The sides that are named as losers.
    pub losers: u32,
}

impl OutcomeMask {
    /// The outcome in which nobody wins or loses.
    pub const DRAW: Self = Self {
        winners: 0,
        losers: 0,
    };

    /// Applies the rules' verdict to the final score of each side.
    #[inline]
    pub fn new(verdict: Verdict, scores: &[i64]) -> Self {
        let (winners, losers) = verdict.masks(scores);
        Self { winners, losers }
    }

    /// Returns the sides that win, in ascending order.
    pub fn winning_sides(self) -> impl Iterator<Item = usize> {
        sides_of(self.winners)
    }

    /// Returns the sides that lose, in ascending order.
    pub fn losing_sides(self) -> impl Iterator<Item = usize> {
        sides_of(self.losers)
    }

    /// Returns among how many sides the win is split.
    pub fn winner_count(self) -> u32 {
        self.winners.count_ones()
    }

    /// Returns whether a side is among the winners.
    pub fn is_winner(self, side: usize) -> bool {
        self.winners >> side & 1 == 1
    }

    /// Returns whether a side is among the losers.
    pub fn is_loser(self, side: usize) -> bool {
        self.losers >> side & 1 == 1
    }
}

fn sides_of(mask: u32) -> impl Iterator<Item = usize> {
    let width = u32::BITS - mask.leading_zeros();
    (0..width as usize).filter(move |side| mask >> side & 1 == 1)
}
