//! Settles the decisions at which the chance to win leaves a seat several options.
//!
//! A side that is lost, or has safely won, could play anything. It plays as `best-score` would, so
//! that the scores in a report mean something. In a game without scores, the winner ends it as soon
//! as it can, and the loser holds out. The rules' `prefer` cannot be asked, since it may read
//! variables that are no part of a state.
//!
//! This is a second pass from the endings backwards. It changes no share of wins, since it keeps to
//! options that are as good as the best for every seat, and to states in which the game is decided
//! or can no longer be drawn.

use super::components::{Component, Components};
use super::graph::{Edge, StateGraph, StateId, StateKind};
use super::objective::Objective;
use super::values::{self, MIN_IMPROVEMENT, ValueFunction, margin};
use crate::definition::Policy;
use crate::sim::budget::WorkLimit;
use crate::sim::model::{Model, ScoreKind};

/// How a game stands in a state, when all keep to their policies.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    /// This side is sure to win.
    Won { side: u8 },
    /// A side that plays alone cannot win.
    Lost,
    /// Chance will decide who wins, but some side will.
    Open,
    /// A draw may follow. Options of equal value can then differ in their shares of wins.
    MayBeDrawn,
}

/// Which options a side that has won may change to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum WinnerMay {
    /// None: it keeps those with which it is known to finish.
    Keep,
    /// Those that leave the component, since they cannot put off the end for ever.
    Leave,
}

/// What every state is worth by the second aim of each side that plays to win.
pub struct TieBreak {
    /// For each side, the values of its second aim, if it plays to win.
    aims: Vec<Option<ValueFunction>>,
    /// For each seat that plays to win, its side.
    side_of_seat: Vec<Option<usize>>,
    standings: Vec<Standing>,
}

impl TieBreak {
    /// Changes the best answers in the graph to those that also serve the second aims. `first_aims`
    /// are the settled values of all seats that play best.
    pub fn new(
        model: Model<'_>,
        graph: &mut StateGraph,
        components: &Components,
        first_aims: &[ValueFunction],
        work: &mut WorkLimit,
    ) -> Self {
        let mut ties = Self {
            aims: (0..model.sides()).map(|_| None).collect(),
            side_of_seat: vec![None; model.policies.len()],
            standings: vec![Standing::MayBeDrawn; graph.states.len()],
        };
        for (seat, policy) in model.policies.iter().enumerate() {
            if *policy == Policy::BestWin {
                let side = model.rules.seating.side_of(seat);
                ties.side_of_seat[seat] = Some(side);
                ties.aims[side].get_or_insert_with(|| second_aim(model, graph, side));
            }
        }

        for component in components.backwards() {
            ties.settle(graph, component, first_aims, work);
        }
        ties
    }

    /// Returns whether an option of a decision serves the chooser's second aim as well as the one
    /// that is played.
    pub fn allows(&self, graph: &StateGraph, state: StateId, option: &Edge) -> bool {
        let Some(chooser) = self.chooser(graph, state) else {
            return true;
        };
        let played = chooser.worth(&graph.played_edges(state)[0]);
        self.is_settled(option.to)
            && chooser.worth(option) >= played - margin(MIN_IMPROVEMENT, played)
    }

    /// Breaks the ties of a component. If the work runs out in a cycle, the answers that it has by
    /// then win as often as any.
    fn settle(
        &mut self,
        graph: &mut StateGraph,
        component: Component<'_>,
        first_aims: &[ValueFunction],
        work: &mut WorkLimit,
    ) {
        for &state in component.states {
            self.standings[state as usize] = match self.decided(state, first_aims) {
                Some(standing) => standing,
                None if !component.is_cycle && self.has_a_winner(graph, state) => Standing::Open,
                None => Standing::MayBeDrawn,
            };
        }

        if !component.is_cycle {
            let state = component.states[0];
            if self.is_settled(state) {
                self.update(graph, state, component, first_aims, WinnerMay::Leave);
            }
            return;
        }

        let mut states = component.states.to_vec();
        states.retain(|state| self.is_settled(*state));
        for winner_may in [WinnerMay::Keep, WinnerMay::Leave] {
            values::iterate(graph, &states, work, |graph, state| {
                self.update(graph, state, component, first_aims, winner_may)
            });
        }
    }

    /// Returns how a state stands if its outcome is sure.
    fn decided(&self, state: StateId, first_aims: &[ValueFunction]) -> Option<Standing> {
        let (side, value) = first_aims.iter().find_map(|aim| match aim.objective {
            Objective::Win { side } => Some((side as u8, aim.values[state as usize])),
            _ => None,
        })?;

        if value >= 1.0 - MIN_IMPROVEMENT {
            Some(Standing::Won { side })
        } else if let [Some(aim)] = &self.aims[..] {
            // A race that is lost has no second aim, and may never end.
            let is_lost = value <= MIN_IMPROVEMENT && !aim.objective.is_race();
            is_lost.then_some(Standing::Lost)
        } else {
            (value <= MIN_IMPROVEMENT - 1.0).then_some(Standing::Won { side: 1 - side })
        }
    }

    /// Returns whether the value of a state outside a cycle tells its shares of wins.
    fn has_a_winner(&self, graph: &StateGraph, state: StateId) -> bool {
        match graph.kind(state) {
            StateKind::Unexplored => false,
            StateKind::Terminal { ending } => graph.endings[ending as usize].outcome.winners != 0,
            StateKind::Chance | StateKind::Decision { .. } => {
                let mut edges = graph.played_edges(state).iter();
                edges.all(|edge| self.is_settled(edge.to))
            }
        }
    }

    fn is_settled(&self, state: StateId) -> bool {
        self.standings[state as usize] != Standing::MayBeDrawn
    }

    /// Works out a state's answer and its values from those of its successors. Returns whether any
    /// value changed by more than rounding.
    fn update(
        &mut self,
        graph: &mut StateGraph,
        state: StateId,
        component: Component<'_>,
        first_aims: &[ValueFunction],
        winner_may: WinnerMay,
    ) -> bool {
        if let Some(chooser) = self.chooser(graph, state) {
            let is_on_offer = |option: &Edge| {
                let gets_on = winner_may == WinnerMay::Leave && !component.contains(option.to);
                (gets_on || !chooser.has_won)
                    && self.is_settled(option.to)
                    && first_aims.iter().all(|aim| aim.is_kept(state, option))
            };
            values::improve(graph, state, |option| chooser.worth(option), is_on_offer);
        }

        // What lies beyond a cut keeps the worst value, so that no seat is drawn there.
        if graph.kind(state) == StateKind::Unexplored {
            return false;
        }
        let mut has_changed = false;
        for aim in self.aims.iter_mut().flatten() {
            has_changed |= aim.update(graph, state);
        }
        has_changed
    }

    /// Returns the side that decides in a state, if it has a second aim there.
    fn chooser(&self, graph: &StateGraph, state: StateId) -> Option<Chooser<'_>> {
        let StateKind::Decision { seat, .. } = graph.kind(state) else {
            return None;
        };
        let side = self.side_of_seat[usize::from(seat)]?;
        let aim = self.aims[side].as_ref()?;
        let standing = self.standings[state as usize];
        let has_won = standing == Standing::Won { side: side as u8 };

        let sign = match standing {
            Standing::MayBeDrawn => return None,
            _ if has_won || !aim.objective.is_race() => 1.0,
            Standing::Won { .. } => -1.0,
            Standing::Lost | Standing::Open => return None,
        };
        Some(Chooser { aim, sign, has_won })
    }
}

/// A side at one of its decisions.
struct Chooser<'a> {
    aim: &'a ValueFunction,
    /// This is −1 for a side that holds out, and so wants the opposite of a quick end.
    sign: f64,
    has_won: bool,
}

impl Chooser<'_> {
    fn worth(&self, option: &Edge) -> f64 {
        self.sign * self.aim.edge_value(option)
    }
}

/// Returns a side's second aim, with the values from which the iteration starts.
fn second_aim(model: Model<'_>, graph: &StateGraph, side: usize) -> ValueFunction {
    let objective = if model.score_kind() == ScoreKind::Nothing && model.sides() > 1 {
        Objective::FewTurns
    } else {
        Objective::best_score(model, graph, side)
    };
    let mut aim = ValueFunction::new(objective, graph);

    // Scores are paid at the endings. From the worst of them values only rise, so going round a
    // cycle for ever never looks better than leaving it.
    let payoffs = graph.endings.iter().map(|it| objective.at_ending(it));
    aim.values.fill(payoffs.reduce(f64::min).unwrap_or(0.0));
    aim
}
