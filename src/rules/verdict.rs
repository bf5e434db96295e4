//! Who has won, apart from what the scores decide.

use super::event::Outcome;

/// The sides with the highest or lowest score win, or lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ranking {
    pub highest: bool,
    pub wins: bool,
}

impl Ranking {
    pub(super) fn to_word(ranking: Option<Self>) -> i64 {
        ranking.map_or(0, |ranking| {
            4 | i64::from(ranking.highest) << 1 | i64::from(ranking.wins)
        })
    }

    pub(super) fn from_word(word: i64) -> Option<Self> {
        (word != 0).then_some(Self {
            highest: word & 2 != 0,
            wins: word & 1 != 0,
        })
    }
}

/// The end of a game. Its masks have one bit for each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Verdict {
    pub by_scores: Option<Ranking>,
    /// The sides that are not out.
    pub contenders: u32,
    pub winners: u32,
    pub losers: u32,
}

impl Verdict {
    /// The winners and the losers, given each side's score.
    pub fn masks(self, scores: &[i64]) -> (u32, u32) {
        let (mut winners, mut losers) = (self.winners, self.losers);
        if let Some(ranking) = self.by_scores {
            let ranked = || {
                scores
                    .iter()
                    .enumerate()
                    .filter(|(side, _)| self.contenders >> side & 1 == 1)
            };
            let all = ranked().map(|(_, score)| score);
            let extreme = if ranking.highest {
                all.max()
            } else {
                all.min()
            };
            let named = ranked()
                .filter(|(_, score)| Some(*score) == extreme)
                .fold(0, |mask, (side, _)| mask | 1 << side);
            *(if ranking.wins {
                &mut winners
            } else {
                &mut losers
            }) |= named;
        }
        if winners == 0 && losers != 0 {
            winners = !losers & u32::MAX >> (32 - scores.len());
        }
        (winners, losers & !winners)
    }

    pub fn outcome(self, scores: &[i64]) -> Outcome {
        let (winners, losers) = self.masks(scores);
        let sides = |mask: u32| {
            (0..scores.len())
                .filter(|side| mask >> side & 1 == 1)
                .collect()
        };
        Outcome {
            winners: sides(winners),
            losers: sides(losers),
        }
    }
}
