//! Follows the probability through one card's turn, to find how that turn can end.
//!
//! Probabilities are whole numbers over the turn's denominator, so they are exact.

use super::groups::Turns;
use super::stage::{Edge, Gains, Node, NodeKind, Stage};
use super::values::TurnValues;
use super::{Halt, Walked};

/// Some gains, and the probability of coming to a state with just those.
#[derive(Clone, Copy)]
pub struct Share {
    /// What has been gained since the turn began.
    pub gains: Gains,
    /// The probability, times the turn's denominator.
    pub weight: u128,
}

/// The ways in which a turn ends. One of these serves for turn after turn.
#[derive(Default)]
pub struct Outcomes {
    /// The number by which all weights are to be divided.
    pub denominator: u128,
    /// For each stage, what has come to each of its states, in the order of the gains.
    shares: Vec<Vec<Vec<Share>>>,
}

impl Outcomes {
    /// Follows the turn of the card in one lane of a batch. `values` settle its decisions.
    pub fn find(
        &mut self,
        turns: &Turns<'_>,
        lane: usize,
        values: Option<&TurnValues>,
    ) -> Walked<()> {
        self.denominator = denominator(turns, lane).ok_or(Halt::Unsuited)?;
        self.shares.resize_with(turns.shared.len() + 1, Vec::new);
        let whole = Share {
            gains: Gains::default(),
            weight: self.denominator,
        };

        let mut last_stage: Option<&Stage> = None;
        for (depth, stage) in turns.stages(lane).enumerate() {
            let (earlier, later) = self.shares.split_at_mut(depth);
            let shares = &mut later[0];
            shares.iter_mut().for_each(Vec::clear);
            shares.resize_with(shares.len().max(stage.states.len()), Vec::new);

            match last_stage {
                None => pass_on(whole, &stage.entries[0], shares),
                Some(last_stage) => enter(last_stage, &earlier[depth - 1], stage, shares),
            }
            cross(stage, shares, |decision| {
                let values = values.expect("a seat that plays best has values");
                values.best_answer(depth, stage, decision, lane)
            });
            last_stage = Some(stage);
        }
        Ok(())
    }

    /// Returns the key of each card that the turn can lead to, with the ways to get there. `stage`
    /// is the turn's last.
    pub fn by_card<'a>(
        &'a self,
        stage: &'a Stage,
    ) -> impl Iterator<Item = (&'a [u8], &'a [Share])> {
        let shares = &self.shares[self.shares.len() - 1];
        let exits = stage.exits.iter();
        exits
            .map(|exit| {
                (
                    stage.states.get(exit.state),
                    &shares[exit.state as usize][..],
                )
            })
            .filter(|(_, shares)| !shares.is_empty())
    }
}

fn denominator(turns: &Turns<'_>, lane: usize) -> Option<u128> {
    let mut stages = turns.stages(lane);
    stages.try_fold(1_u128, |product, it| product.checked_mul(it.denominator()?))
}

/// Takes what has come to the exits of one stage into the next.
fn enter(last: &Stage, last_shares: &[Vec<Share>], stage: &Stage, shares: &mut [Vec<Share>]) {
    for (exit, entry) in last.exits.iter().zip(&stage.entries) {
        for share in &last_shares[exit.state as usize] {
            pass_on(*share, entry, shares);
        }
    }
}

/// Takes what has entered a stage to its exits.
fn cross(stage: &Stage, shares: &mut [Vec<Share>], best_answer: impl Fn(&Node) -> usize) {
    for node in stage.nodes.iter().rev() {
        if shares[node.state as usize].is_empty() {
            continue;
        }
        let here = std::mem::take(&mut shares[node.state as usize]);
        let edges = stage.edges_of(node);

        match node.kind {
            NodeKind::Decision => {
                let best = &edges[best_answer(node)];
                for share in &here {
                    pass_on(*share, best, shares);
                }
            }
            NodeKind::Chance { total_weight } => {
                for share in &here {
                    let weight = share.weight / u128::from(total_weight);
                    for edge in edges {
                        pass_on(Share { weight, ..*share }, edge, shares);
                    }
                }
            }
        }
        // The list is put back for its memory.
        shares[node.state as usize] = here;
    }
}

/// Sends a share along an edge, once for each answer that takes it.
#[inline]
fn pass_on(share: Share, edge: &Edge, shares: &mut [Vec<Share>]) {
    let gains = share.gains.plus(edge.gains);
    let weight = share.weight * u128::from(edge.weight);
    let there = &mut shares[edge.to as usize];
    match there.binary_search_by_key(&gains, |other| other.gains) {
        Ok(index) => there[index].weight += weight,
        Err(index) => there.insert(index, Share { gains, weight }),
    }
}
