//! Finds best play turn by turn, and is the door to this solver.

use std::sync::Arc;

use super::cards::{CardId, Cards};
use super::follow;
use super::groups::Turns;
use super::stage::Stage;
use super::values::CardValues;
use super::walk::{Pass, Walker};
use super::{Walked, if_suited, may_suit};
use crate::diagnostic::Result;
use crate::rules::ResumableProgram;
use crate::sim::budget::{Budget, Phase};
use crate::sim::interner::Interner;
use crate::sim::model::Model;
use crate::sim::policy::BestSeats;
use crate::sim::report::Report;

/// A turn with this many edges is long. With fewer, the graph of all states is about as quick.
const LONG_TURN: usize = 1_000;

/// What every card of a game is worth under best play.
pub struct TurnSolution {
    /// The program that was solved.
    pub(super) program: ResumableProgram,
    pub(super) best_seats: BestSeats,
    pub(super) values: CardValues,
    /// Some first stages of turns, which a playout need not build again.
    pub(super) first_stages: Vec<Arc<Stage>>,
    /// How many states have been valued, those within turns too.
    pub state_count: usize,
}

impl TurnSolution {
    /// Solves a game in which a seat plays best. Returns `None` if it does not suit this solver.
    pub fn new(model: Model<'_>, budget: Budget<'_>) -> Result<Option<Self>> {
        if !may_suit(model, budget) {
            return Ok(None);
        }
        if_suited(Self::solve(model, budget, LONG_TURN))
    }

    /// Works out the figures of a game in which no seat plays best, and which so needs no solution.
    /// Returns `None` if it does not suit this solver.
    pub fn report_of_fixed_play(model: Model<'_>, budget: Budget<'_>) -> Result<Option<Report>> {
        if !may_suit(model, budget) {
            return Ok(None);
        }
        let program = ResumableProgram::new(model.program);
        if_suited(follow::report(model, &program, None, budget, LONG_TURN))
    }

    /// Works out the figures of best play. Returns `None` if a turn's chances are too fine for that.
    pub fn report(&self, model: Model<'_>, budget: Budget<'_>) -> Result<Option<Report>> {
        let report = follow::report(model, &self.program, Some(&self.values), budget, 0);
        Ok(if_suited(report)?.map(|report| Report {
            states: Some(self.state_count),
            ..report
        }))
    }

    /// Solves a game, unless its first turns have fewer edges than `min_edges`.
    pub(super) fn solve(model: Model<'_>, budget: Budget<'_>, min_edges: usize) -> Walked<Self> {
        let program = ResumableProgram::new(model.program);
        let mut walker = Walker::new(model, &program, budget);

        let mut cards = Cards::new(&program.program);
        let mut next_layer = Some(0);
        while let Some(layer) = next_layer {
            walker.walk(&mut cards, layer)?;
            next_layer = walker.next_layer(&mut cards, min_edges)?;
        }
        let state_count = walker.cost.spent.states + cards.endings.len();

        walker.phase = Some(Phase::BestPlay);
        let mut values = CardValues {
            values: vec![0.0; cards.keys.len()],
            sign: sign_of_points(&cards),
            cards,
        };
        for layer in (0..values.cards.layers.len()).rev() {
            walker.walk(&mut values, layer)?;
        }

        let first_stages = walker.first_stages.into_iter();
        Ok(Self {
            first_stages: first_stages.map(|first| first.stage).collect(),
            program,
            best_seats: model.best_seats(),
            values,
            state_count,
        })
    }
}

/// Returns −1 if the lowest score wins or the highest loses, and else 1.
fn sign_of_points(cards: &Cards) -> f64 {
    let mut endings = cards.endings.iter();
    match endings.find_map(|(_, verdict)| verdict.by_scores) {
        Some(ranking) if ranking.highest != ranking.wins => -1.0,
        _ => 1.0,
    }
}

/// The pass forwards finds the cards that any play can come to.
impl Pass for Cards {
    type Part = Interner<u8>;

    fn cards(&self) -> &Cards {
        self
    }

    fn visit(&self, turns: &Turns<'_>, found: &mut Self::Part) -> Walked<()> {
        for key in turns.own.iter().flat_map(Stage::exit_keys) {
            found.intern(key);
        }
        Ok(())
    }

    fn merge(&mut self, found: Self::Part) -> Walked<()> {
        for key in found.iter() {
            self.add(key)?;
        }
        Ok(())
    }
}

/// The pass backwards values each card by those of the next layer.
impl Pass for CardValues {
    type Part = Vec<(CardId, f64)>;

    fn cards(&self) -> &Cards {
        &self.cards
    }

    fn visit(&self, turns: &Turns<'_>, valued: &mut Self::Part) -> Walked<()> {
        let values = self.of_turns(turns).of_cards;
        valued.extend(turns.cards.iter().copied().zip(values));
        Ok(())
    }

    fn merge(&mut self, valued: Self::Part) -> Walked<()> {
        for (card, value) in valued {
            self.values[card as usize] = value;
        }
        Ok(())
    }
}
