//! Counts what the turns cost, and refuses a game that does not fit the budget.

use super::cards::Cards;
use super::groups::Turns;
use super::{Halt, Walked};
use crate::diagnostic::Diagnostic;
use crate::sim::budget::{Budget, Phase, Refusal};
use crate::sim::exact::Census;
use crate::sim::model::Model;

/// This solver forgets most of what it works out, and so can go on for longer than the graph, whose
/// memory runs out first. It gets so many times the budget's work.
const WORK_FACTOR: f64 = 4.0;
/// A card takes about this much besides its key, with all that is worked out for it.
const BYTES_PER_CARD: usize = 200;

/// The number of all cards is estimated once this share of the budget is used.
const SHARE_BEFORE_A_FORECAST: f64 = 0.02;
/// The estimate gets the budget's work divided by this.
const WORK_DIVISOR_FOR_A_FORECAST: u64 = 128;
/// Late turns have fewer options than early ones, so a game is refused only if its cards, at the
/// cost of the early ones, would take this many times the budget.
const HOPELESS_SHARE: f64 = 3.0;

/// What some turns have cost, and how large they were.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    /// The steps of the machine.
    pub work: u64,
    cards: usize,
    /// The states with edges. One that cards share counts for each of them.
    pub states: usize,
    /// The edges of the longest turn.
    pub most_edges: usize,
}

impl Effort {
    /// Counts the turns of a batch, apart from their work.
    pub fn count(&mut self, turns: &Turns<'_>) {
        for lane in 0..turns.cards.len() {
            let edges = turns.stages(lane).map(|stage| stage.edges.len()).sum();
            self.most_edges = self.most_edges.max(edges);
            self.states += turns.stages(lane).map(|it| it.nodes.len()).sum::<usize>();
            self.cards += 1;
        }
    }

    /// Adds that of other turns.
    pub fn add(&mut self, other: Self) {
        self.work += other.work;
        self.cards += other.cards;
        self.states += other.states;
        self.most_edges = self.most_edges.max(other.most_edges);
    }
}

/// What a walk has spent of its budget.
pub struct Cost<'t, 'b> {
    /// The limits, and the callbacks for the progress.
    pub budget: Budget<'b>,
    /// The effort of all turns so far.
    pub spent: Effort,
    /// The states of the largest first stage, which are kept beside the cards.
    pub largest_stage: usize,
    model: Model<'t>,
    before_this_layer: Effort,
    has_forecast: bool,
}

impl<'t, 'b> Cost<'t, 'b> {
    /// Begins with nothing spent.
    pub fn new(model: Model<'t>, budget: Budget<'b>) -> Self {
        Self {
            budget,
            spent: Effort::default(),
            largest_stage: 0,
            model,
            before_this_layer: Effort::default(),
            has_forecast: false,
        }
    }

    /// Notes that the turns from now on are those of another layer.
    pub fn begin_layer(&mut self) {
        self.before_this_layer = self.spent;
    }

    /// Returns the share of the budget that is used, or refuses the game. An early refusal counts
    /// the cards that are known to be still to come, each at what those of this layer have cost.
    pub fn check(&mut self, cards: &Cards, layer: usize) -> Walked<f64> {
        let is_early = self.budget.refusal == Refusal::Early;
        let mut work = self.spent.work;
        if is_early {
            let done = self.spent.cards - self.before_this_layer.cards;
            let to_come = cards.layers[layer].len() - done + cards.unsorted().len();
            let work_per_card = (self.spent.work - self.before_this_layer.work) / done as u64;
            work += work_per_card * to_come as u64;
        }

        let kept = cards.keys.len() + self.largest_stage;
        let bytes = cards.keys.bytes() + BYTES_PER_CARD * cards.keys.len();
        let of_states = kept as f64 / self.budget.states as f64;
        let of_bytes = bytes as f64 / self.budget.bytes as f64;
        let of_work = work as f64 / (WORK_FACTOR * self.budget.work as f64);
        let used = of_states.max(of_bytes).max(of_work);

        if used > 1.0 {
            return Err(refuse(cards, self.budget.exceeded(kept)));
        }
        if is_early && used > SHARE_BEFORE_A_FORECAST && !self.has_forecast {
            self.has_forecast = true;
            self.refuse_hopeless(cards, cards.keys.len() as f64 / used)?;
        }
        Ok(used)
    }

    /// Refuses the game if seeded games show that it has far more cards than are `fitting`.
    fn refuse_hopeless(&self, cards: &Cards, fitting: f64) -> Walked<()> {
        (self.budget.phase)(Phase::Forecasting);
        let work = self.budget.work / WORK_DIVISOR_FOR_A_FORECAST;
        let expected = Census::count_turn_starts(self.model, work);
        if expected > HOPELESS_SHARE * fitting {
            return Err(refuse(cards, Budget::foreseen(expected, fitting)));
        }
        Ok(())
    }
}

/// Refuses a game, unless it can end early. Most of its cards may then be so unlikely that the graph
/// cuts them off, and so has an answer.
fn refuse(cards: &Cards, refusal: Diagnostic) -> Halt {
    if cards.has_early_endings() {
        return Halt::Unsuited;
    }
    Halt::Error(refusal)
}
