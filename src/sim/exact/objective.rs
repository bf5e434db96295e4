//! What a seat that plays best is after.

use super::graph::{EdgeLabel, Ending, Reward, StateGraph};
use crate::definition::Policy;
use crate::rules::Scores;
use crate::sim::model::{Model, ScoreKind};

/// A race is worth this from where it cannot be finished: less than any number of throws costs.
const HOPELESS: f64 = -1e12;

/// The payoff whose mean a seat makes as high as it can. What it wants little of counts negative.
#[derive(Clone, Copy, PartialEq)]
pub enum Objective {
    /// The side gets 1 for a win, and −1 for a win of the other side.
    Win { side: usize },
    /// The side wants its own score to be high.
    HighScore { side: usize },
    /// The side wants its own score to be low.
    LowScore { side: usize },
    /// A side that races alone wants to finish in few throws.
    FewThrows,
    /// A side that races alone, in a game without throws, wants to finish in few turns.
    FewTurns,
}

impl Objective {
    /// Works out what a seat's policy means in this game.
    pub fn new(model: Model<'_>, graph: &StateGraph, seat: usize) -> Self {
        let side = model.rules.seating.side_of(seat);
        if model.policies[seat] == Policy::BestWin {
            return Self::Win { side };
        }
        Self::best_score(model, graph, side)
    }

    /// Works out what `best-score` means for a side in this game.
    ///
    /// No game declares whether points are good or bad, so its endings must tell.
    pub fn best_score(model: Model<'_>, graph: &StateGraph, side: usize) -> Self {
        let mut endings = graph.endings.iter();
        if let Some(ranking) = endings.find_map(|ending| ending.verdict.by_scores) {
            // High scores are good if the highest wins, and also if the lowest loses.
            return if ranking.highest == ranking.wins {
                Self::HighScore { side }
            } else {
                Self::LowScore { side }
            };
        }

        if model.sides() == 1 && is_race(model, graph) {
            let has_throws = graph.labels.iter().any(|label| label.throws > 0);
            return if has_throws {
                Self::FewThrows
            } else {
                Self::FewTurns
            };
        }

        // Where the rules do not rank scores, the winners show whether points are good or bad.
        let lead: f64 = graph.endings.iter().map(lead_of_winners).sum();
        if lead < 0.0 {
            Self::LowScore { side }
        } else {
            Self::HighScore { side }
        }
    }

    /// Returns whether the aim is to finish soon, and not points or the win.
    pub fn is_race(self) -> bool {
        matches!(self, Self::FewThrows | Self::FewTurns)
    }

    /// Returns the payoff of taking an edge with this label.
    pub fn on_edge(self, label: &EdgeLabel) -> f64 {
        match self {
            Self::Win { .. } => 0.0,
            Self::HighScore { side } => Reward::Score { side }.on_edge(label) as f64,
            Self::LowScore { side } => -(Reward::Score { side }.on_edge(label) as f64),
            Self::FewThrows => -(label.throws as f64),
            Self::FewTurns => -(label.turns as f64),
        }
    }

    /// Returns the payoff of coming to this ending.
    pub fn at_ending(self, ending: &Ending) -> f64 {
        match self {
            Self::Win { side } => {
                let payoff = |winner| if winner == side { 1.0 } else { -1.0 };
                ending.outcome.winning_sides().map(payoff).sum()
            }
            Self::HighScore { side } => ending.scores[side] as f64,
            Self::LowScore { side } => -(ending.scores[side] as f64),
            Self::FewThrows | Self::FewTurns => 0.0,
        }
    }

    /// Returns the payoff of playing for ever.
    pub fn of_endless_play(self) -> f64 {
        match self {
            Self::Win { .. } | Self::HighScore { .. } | Self::LowScore { .. } => 0.0,
            Self::FewThrows | Self::FewTurns => HOPELESS,
        }
    }
}

/// Returns whether a side that plays alone can only be quicker, and not better.
///
/// That is so if it plays for points until it has won, or if all games end with the same score.
fn is_race(model: Model<'_>, graph: &StateGraph) -> bool {
    let mut endings = graph.endings.iter();
    match model.score_kind() {
        ScoreKind::Points => {
            let plays_to_a_target =
                !model.rules.features.has_ranking && graph.scores_in_keys == Scores::Included;
            plays_to_a_target && endings.all(|ending| ending.outcome.winner_count() > 0)
        }
        ScoreKind::Purse | ScoreKind::Nothing => {
            endings.all(|ending| ending.scores == graph.endings[0].scores)
        }
    }
}

/// Returns how far the winners' scores lie above the mean, less how far the losers' do. Only the
/// sign matters, so it is left multiplied by the number of sides.
fn lead_of_winners(ending: &Ending) -> f64 {
    let sides = ending.scores.len() as f64;
    let total: f64 = ending.scores.iter().map(|score| *score as f64).sum();
    let above_mean = |side: usize| ending.scores[side] as f64 * sides - total;

    let winners: f64 = ending.outcome.winning_sides().map(above_mean).sum();
    let losers: f64 = ending.outcome.losing_sides().map(above_mean).sum();
    winners - losers
}
