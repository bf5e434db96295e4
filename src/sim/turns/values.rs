//! What the states within a turn are worth, given the values of the cards that it leads to.
//!
//! A value is the mean of the points still to come, negated if few points are good. A shared stage
//! is valued for a whole batch at once, with one *lane* for each card.

use super::cards::Cards;
use super::groups::{BATCH_SIZE, Turns};
use super::stage::{Edge, Node, NodeKind, Stage};

/// An option counts as the best if it falls short by no more than this share, which is rounding.
const MAX_SHORTFALL: f64 = 1e-12;

/// What each card is worth under best play.
pub struct CardValues {
    /// The cards that any play can come to.
    pub cards: Cards,
    /// The value of each card. An ending's is 0.
    pub values: Vec<f64>,
    /// 1 if points are good, and −1 if they are bad.
    pub sign: f64,
}

/// The values of one stage's states, for so many cards.
pub struct StageValues<const LANES: usize> {
    sign: f64,
    by_state: Vec<[f64; LANES]>,
}

impl<const LANES: usize> StageValues<LANES> {
    /// Works out a stage's values from those of its exits.
    pub fn new(stage: &Stage, sign: f64, exits: impl Iterator<Item = [f64; LANES]>) -> Self {
        let by_state = vec![[0.0; LANES]; stage.states.len()];
        let mut values = Self { sign, by_state };

        for (exit, value) in stage.exits.iter().zip(exits) {
            values.by_state[exit.state as usize] = value;
        }
        for node in &stage.nodes {
            let edges = stage.edges_of(node);
            values.by_state[node.state as usize] = match node.kind {
                NodeKind::Chance { total_weight } => values.mean(edges, total_weight),
                NodeKind::Decision => values.highest(edges),
            };
        }
        values
    }

    /// Returns what it is worth to take an edge.
    #[inline]
    pub fn of_edge(&self, edge: &Edge) -> [f64; LANES] {
        let payoff = self.payoff(edge);
        self.by_state[edge.to as usize].map(|value| value + payoff)
    }

    /// Returns the first of the best answers at a decision, for one card.
    #[inline]
    pub fn best_answer(&self, stage: &Stage, decision: &Node, lane: usize) -> usize {
        let best = self.by_state[decision.state as usize][lane];
        let good_enough = best - MAX_SHORTFALL * best.abs().max(1.0);
        let is_best =
            |edge: &Edge| self.by_state[edge.to as usize][lane] + self.payoff(edge) >= good_enough;
        let found = stage.edges_of(decision).iter().position(is_best);
        found.expect("a decision is worth as much as one of its edges")
    }

    #[inline]
    fn payoff(&self, edge: &Edge) -> f64 {
        self.sign * f64::from(edge.gains.points)
    }

    #[inline]
    fn mean(&self, edges: &[Edge], total_weight: u32) -> [f64; LANES] {
        let mut sums = [0.0; LANES];
        let mut payoffs = 0.0;
        for edge in edges {
            let weight = f64::from(edge.weight);
            payoffs += weight * self.payoff(edge);
            for (sum, value) in sums.iter_mut().zip(&self.by_state[edge.to as usize]) {
                *sum += weight * value;
            }
        }
        sums.map(|sum| (sum + payoffs) / f64::from(total_weight))
    }

    #[inline]
    fn highest(&self, edges: &[Edge]) -> [f64; LANES] {
        let mut highest = [f64::NEG_INFINITY; LANES];
        for edge in edges {
            for (best, value) in highest.iter_mut().zip(self.of_edge(edge)) {
                // Unlike `f64::max`, this is a single instruction, since it need not care for NaN.
                *best = if *best > value { *best } else { value };
            }
        }
        highest
    }
}

impl CardValues {
    /// Values the last stage of a turn. An exit that no play can come to counts as an ending.
    pub fn of_last_stage(&self, stage: &Stage) -> StageValues<1> {
        let value_of = |key| match self.cards.keys.find(key) {
            Some(card) => [self.values[card as usize]],
            None => [0.0],
        };
        StageValues::new(stage, self.sign, stage.exit_keys().map(value_of))
    }

    /// Values all stages of a batch.
    pub fn of_turns(&self, turns: &Turns<'_>) -> TurnValues {
        let own: Vec<_> = turns.own.iter().map(|it| self.of_last_stage(it)).collect();

        let mut exits = vec![[0.0; BATCH_SIZE]; turns.own[0].entries.len()];
        for (lane, (stage, values)) in turns.own.iter().zip(&own).enumerate() {
            for (exit, entry) in exits.iter_mut().zip(&stage.entries) {
                exit[lane] = values.of_edge(entry)[0];
            }
        }

        let mut shared = Vec::new();
        for stage in turns.shared.iter().rev() {
            let values = StageValues::new(stage, self.sign, exits.into_iter());
            exits = stage.entries.iter().map(|it| values.of_edge(it)).collect();
            shared.insert(0, values);
        }
        TurnValues {
            of_cards: exits[0],
            shared,
            own,
        }
    }
}

/// The values of all states in the turns of a batch.
pub struct TurnValues {
    /// What the cards themselves are worth.
    pub of_cards: [f64; BATCH_SIZE],
    shared: Vec<StageValues<BATCH_SIZE>>,
    own: Vec<StageValues<1>>,
}

impl TurnValues {
    /// Returns one card's best answer at a decision. `depth` is the stage's index in the turn.
    #[inline]
    pub fn best_answer(&self, depth: usize, stage: &Stage, decision: &Node, lane: usize) -> usize {
        match self.shared.get(depth) {
            Some(values) => values.best_answer(stage, decision, lane),
            None => self.own[lane].best_answer(stage, decision, 0),
        }
    }
}
