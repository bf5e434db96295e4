//! Who has won a game that is over.

use super::event::Outcome;

/// How the scores decide a game: the sides with the highest or the lowest score win, or lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ranking {
    /// Whether it picks the sides with the highest score, and not those with the lowest.
    pub highest: bool,
    /// Whether the sides that it picks win, and not lose.
    pub wins: bool,
}

impl Ranking {
    const WINS_BIT: i64 = 1;
    const HIGHEST_BIT: i64 = 2;
    /// This bit keeps "lowest loses" apart from no ranking at all, which is 0.
    const PRESENT_BIT: i64 = 4;

    /// Encodes a ranking, or the lack of one, as a word of the machine.
    pub(super) fn to_word(ranking: Option<Self>) -> i64 {
        let Some(ranking) = ranking else {
            return 0;
        };
        let mut word = Self::PRESENT_BIT;
        if ranking.highest {
            word |= Self::HIGHEST_BIT;
        }
        if ranking.wins {
            word |= Self::WINS_BIT;
        }
        word
    }

    /// Decodes what [`to_word`](Self::to_word) made.
    pub(super) fn from_word(word: i64) -> Option<Self> {
        if word == 0 {
            return None;
        }
        Some(Self {
            highest: word & Self::HIGHEST_BIT != 0,
            wins: word & Self::WINS_BIT != 0,
        })
    }

    /// Returns a mask of those `contenders` that share the highest or the lowest score.
    fn pick(self, scores: &[i64], contenders: u32) -> u32 {
        let sides = sides_in(contenders, scores.len());
        let their_scores = sides.clone().map(|side| scores[side]);
        let extreme = if self.highest {
            their_scores.max()
        } else {
            their_scores.min()
        };
        sides
            .filter(|side| Some(scores[*side]) == extreme)
            .fold(0, |mask, side| mask | 1 << side)
    }
}

/// How a game has ended, apart from its scores. Each mask has one bit for each side.
///
/// The scores are kept apart, since exact odds may hold them outside the state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Verdict {
    /// How the scores decide the game, if they do.
    pub by_scores: Option<Ranking>,
    /// The sides that are not out. Only their scores are compared.
    pub contenders: u32,
    /// The sides that the rules have named as winners.
    pub winners: u32,
    /// The sides that the rules have named as losers.
    pub losers: u32,
}

impl Verdict {
    /// Returns the masks of the winners and of the losers, given each side's score.
    ///
    /// If there are only losers, all other sides win. A side that is named as both only wins.
    pub fn masks(self, scores: &[i64]) -> OutcomeMask {
        let mut winners = self.winners;
        let mut losers = self.losers;

        if let Some(ranking) = self.by_scores {
            let picked = ranking.pick(scores, self.contenders);
            if ranking.wins {
                winners |= picked;
            } else {
                losers |= picked;
            }
        }

        if winners == 0 && losers != 0 {
            let all_sides = u32::MAX >> (32 - scores.len());
            winners = all_sides & !losers;
        }
        OutcomeMask {
            winners,
            losers: losers & !winners,
        }
    }

    /// Returns the winners and the losers as lists, given each side's score.
    pub fn outcome(self, scores: &[i64]) -> Outcome {
        let OutcomeMask { winners, losers } = self.masks(scores);
        Outcome {
            winners: sides_in(winners, scores.len()).collect(),
            losers: sides_in(losers, scores.len()).collect(),
        }
    }
}

/// The winners and the losers of a game, each with one bit for a side, so cheap to count.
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

/// Returns all sides whose bit is set, in ascending order.
fn sides_of(mask: u32) -> impl Iterator<Item = usize> {
    let width = u32::BITS - mask.leading_zeros();
    sides_in(mask, width as usize)
}

/// Returns those of the first `count` sides whose bit is set, in ascending order.
fn sides_in(mask: u32, count: usize) -> impl Iterator<Item = usize> + Clone {
    (0..count).filter(move |side| mask >> side & 1 == 1)
}
