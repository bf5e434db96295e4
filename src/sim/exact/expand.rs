//! Expands states: runs the machine from each of them, with every answer, to the next states.
//!
//! Threads do this side by side, each for a batch of states. They only read the graph, and write
//! what they find into an [`Expansion`] of their own.

use rustc_hash::FxHashMap;

use super::expansion::{ExpandedState, Expansion, encode_label};
use super::graph::{Edge, Ending, START, StateGraph, StateId, StateKind};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::{Driver, Machine, OpenQuestion, Pause, QuestionKind, Scores};
use crate::sim::interner::Interner;
use crate::sim::model::Model;
use crate::sim::policy::BestSeats;

/// After this many forced answers in a row there is a state all the same, so that an endless run
/// of them shows as a cycle.
const MAX_FORCED: u32 = 256;

/// No chain without end runs for ever in 64 bits. Where it overflows in a state that is less
/// likely than this, it is cut, and the rules are not at fault.
const NEGLIGIBLE: f64 = 1e-15;

/// Getting from one state to the next costs about as much as this many steps of the machine, on
/// top of those that the rules take.
const STEPS_PER_EDGE: u64 = 8;

/// An edge is held this many times over while it is sorted into the graph.
const COPIES_PER_EDGE: usize = 3;

/// What one [`Expansion`] may cost.
#[derive(Clone, Copy)]
pub struct BatchBudget {
    /// The memory that it may take.
    pub bytes: usize,
    /// The steps of the machine that it may take.
    pub work: u64,
}

/// The machines, caches and scratch space with which one thread expands batch after batch.
pub struct Expander<'t> {
    model: Model<'t>,
    best_seats: BestSeats,
    /// The machine that stays in the state being expanded.
    paused: Machine<'t>,
    /// The copy of it that runs on with one answer.
    running: Machine<'t>,
    /// What [`Machine::chances`] gave for each throw, since listing its outcomes is slow.
    throw_outcomes: FxHashMap<ThrowKey, Vec<(u64, u64)>>,
    /// What happens on this batch's edges: the throws, the turns, and then any gains.
    effects: Interner<i64>,
    /// This batch's labels, so that each is encoded only once.
    labels: FxHashMap<LabelKey, u32>,
    /// Where the answers to the current state's question lead.
    successors: Vec<Successor>,
    /// Scratch space for one successor's key.
    key: Vec<u8>,
    /// Scratch space for one successor's effect.
    effect: Vec<i64>,
}

/// A place in the rules that throws dice, and the number of ways in which they can fall.
#[derive(PartialEq, Eq, Hash)]
struct ThrowKey {
    site: usize,
    count: u64,
}

#[derive(PartialEq, Eq, Hash)]
struct LabelKey {
    effect: u32,
    weight: u64,
    total_weight: u64,
}

/// Where `weight` of the answers to a question lead, and what happens on the way.
struct Successor {
    /// The number of its key in the expansion.
    key: u32,
    /// A number in [`Expander::effects`].
    effect: u32,
    weight: u64,
}

impl Successor {
    /// Returns a number that is the same for just those successors that can share an edge.
    fn edge_key(&self) -> u64 {
        u64::from(self.key) << u32::BITS | u64::from(self.effect)
    }
}

/// A state's kind, and the number by which the weights of its successors are divided.
struct Branching {
    kind: StateKind,
    total_weight: u64,
}

impl Branching {
    fn by_chance(total_weight: u64) -> Self {
        let kind = StateKind::Chance;
        Self { kind, total_weight }
    }

    fn without_chance(kind: StateKind) -> Self {
        let total_weight = 1;
        Self { kind, total_weight }
    }
}

/// A batch that is being expanded: what it has found so far, and what it must consult.
struct Batch<'g> {
    graph: &'g StateGraph,
    budget: BatchBudget,
    expansion: Expansion,
}

impl Batch<'_> {
    /// Returns whether the expansion costs too much, with so many successors still to be added.
    fn exceeds_budget(&self, successors: usize) -> bool {
        let edges = self.expansion.edges.len() + successors;
        let edge_bytes = COPIES_PER_EDGE * size_of::<Successor>() * edges;
        let bytes = self.expansion.keys.bytes() + edge_bytes;
        bytes > self.budget.bytes || self.expansion.work > self.budget.work
    }
}

impl<'t> Expander<'t> {
    /// Makes an expander. That is costly, so one is best kept for many batches.
    pub fn new(model: Model<'t>) -> Self {
        Self {
            model,
            best_seats: model.best_seats(),
            paused: Machine::new(model.program),
            running: Machine::new(model.program),
            throw_outcomes: FxHashMap::default(),
            effects: Interner::default(),
            labels: FxHashMap::default(),
            successors: Vec::new(),
            key: Vec::new(),
            effect: Vec::new(),
        }
    }

    /// Expands a batch of states, as far as the budget allows. An error is a fault of the rules.
    pub fn expand(
        &mut self,
        graph: &StateGraph,
        states: &[StateId],
        budget: BatchBudget,
    ) -> Result<Expansion> {
        self.effects.clear();
        self.labels.clear();
        let mut batch = Batch {
            graph,
            budget,
            expansion: Expansion::default(),
        };

        for &state in states {
            self.successors.clear();
            let branching = match self.find_successors(state, &mut batch) {
                Ok(branching) => branching,
                Err(fault) if is_overflow(&fault) && graph.likelihood(state) < NEGLIGIBLE => {
                    self.successors.clear();
                    Branching::without_chance(StateKind::Unexplored)
                }
                Err(fault) => return Err(fault),
            };
            if batch.expansion.is_over_budget {
                break;
            }
            self.add_state(state, branching, &mut batch.expansion);
        }

        // The keys are looked up in one go, so that the waits for memory overlap.
        let mut expansion = batch.expansion;
        let keys = expansion.keys.iter();
        expansion.known = keys.map(|key| graph.keys.find(key)).collect();
        Ok(expansion)
    }

    /// Fills `self.successors` for one state.
    fn find_successors(&mut self, state: StateId, batch: &mut Batch<'_>) -> Result<Branching> {
        if state == START {
            self.running.reset();
            self.run_to_successor(EdgeDriver::default(), 1, batch)?;
            return Ok(Branching::by_chance(1));
        }

        batch.graph.load(state, &mut self.paused);
        let Pause::Ask(ask) = self.paused.run(&mut ())? else {
            let endings = &mut batch.expansion.endings;
            let ending = endings.len() as u32;
            endings.push(self.ending(state));
            return Ok(Branching::without_chance(StateKind::Terminal { ending }));
        };

        match ask.kind {
            QuestionKind::Choice => {
                let options = (0..ask.count).map(|answer| (answer, 1));
                self.try_answers(ask, options, batch)?;
            }
            QuestionKind::Throw => self.try_throw(ask, batch)?,
            QuestionKind::Lot | QuestionKind::Attempt => {
                let outcomes = self.paused.chances()?;
                self.try_outcomes(ask, &outcomes, batch)?;
            }
        }

        if self.best_seats.decide(ask) {
            let seat = ask.seat as u8;
            let undecided = StateKind::Decision { seat, best: 0 };
            return Ok(Branching::without_chance(undecided));
        }
        Ok(Branching::by_chance(ask.count))
    }

    /// Describes the finished game that the paused machine holds.
    fn ending(&self, state: StateId) -> Ending {
        let machine = &self.paused;
        let verdict = machine.verdict();
        let sides = 0..self.model.sides();
        Ending {
            state,
            verdict,
            outcome: verdict.masks(machine.scores()),
            scores: sides.map(|side| self.model.score(machine, side)).collect(),
        }
    }

    fn try_throw(&mut self, ask: OpenQuestion, batch: &mut Batch<'_>) -> Result<()> {
        let throw = ThrowKey {
            site: ask.site,
            count: ask.count,
        };
        // The outcomes are taken out of the cache while in use, since trying them changes `self`.
        let outcomes = match self.throw_outcomes.remove(&throw) {
            Some(outcomes) => outcomes,
            None => self.paused.chances()?,
        };
        self.try_outcomes(ask, &outcomes, batch)?;
        self.throw_outcomes.insert(throw, outcomes);
        Ok(())
    }

    /// Tries those outcomes of a chance event that are possible.
    fn try_outcomes(
        &mut self,
        ask: OpenQuestion,
        outcomes: &[(u64, u64)],
        batch: &mut Batch<'_>,
    ) -> Result<()> {
        let possible = outcomes.iter().copied().filter(|(_, weight)| *weight > 0);
        self.try_answers(ask, possible, batch)
    }

    /// Finds the successor for each answer, which comes with its weight, while the budget lasts.
    fn try_answers(
        &mut self,
        ask: OpenQuestion,
        answers: impl Iterator<Item = (u64, u64)>,
        batch: &mut Batch<'_>,
    ) -> Result<()> {
        let mut driver = EdgeDriver::default();
        driver.count_throw(ask);

        for (answer, weight) in answers {
            self.running.copy_live(&self.paused);
            self.running.answer(answer);
            self.run_to_successor(driver, weight, batch)?;

            if batch.exceeds_budget(self.successors.len()) {
                batch.expansion.is_over_budget = true;
                break;
            }
        }
        Ok(())
    }

    /// Lets the running machine go on to the next state, and adds that to the successors.
    fn run_to_successor(
        &mut self,
        mut driver: EdgeDriver,
        weight: u64,
        batch: &mut Batch<'_>,
    ) -> Result<()> {
        let steps_before = self.running.steps();
        self.running.run(&mut driver)?;
        batch.expansion.work += STEPS_PER_EDGE + self.running.steps() - steps_before;

        let scores_in_keys = batch.graph.scores_in_keys;
        self.key.clear();
        self.running.pack(&mut self.key, scores_in_keys);
        let key = batch.expansion.keys.intern(&self.key);

        self.effect.clear();
        self.effect.extend([driver.throws, driver.turns]);
        if scores_in_keys == Scores::Omitted && self.model.rules.features.has_scores {
            // A state without scores is loaded with scores of 0, so these were gained on the way.
            self.effect.extend_from_slice(self.running.scores());
        }
        let effect = self.effects.intern(&self.effect);

        self.successors.push(Successor {
            key,
            effect,
            weight,
        });
        Ok(())
    }

    /// Adds a state to the expansion, with an edge for each of `self.successors`.
    fn add_state(&mut self, id: StateId, branching: Branching, expansion: &mut Expansion) {
        let Branching { kind, total_weight } = branching;
        if kind == StateKind::Chance {
            self.merge_equal_successors();
        }

        for successor in &self.successors {
            let Successor { effect, weight, .. } = *successor;
            let label_key = LabelKey {
                effect,
                weight,
                total_weight,
            };
            let label = self.labels.entry(label_key).or_insert_with(|| {
                let words = encode_label(weight, total_weight, self.effects.get(effect));
                expansion.labels.intern(&words)
            });
            expansion.edges.push(Edge {
                to: successor.key,
                label: *label,
            });
        }

        expansion.states.push(ExpandedState {
            id,
            kind,
            edge_count: self.successors.len() as u32,
        });
    }

    /// Makes one successor of all that come to the same thing, as many throws of the dice do.
    fn merge_equal_successors(&mut self) {
        self.successors.sort_unstable_by_key(Successor::edge_key);
        self.successors.dedup_by(|later, earlier| {
            let is_same = later.key == earlier.key && later.effect == earlier.effect;
            if is_same {
                earlier.weight += later.weight;
            }
            is_same
        });
    }
}

fn is_overflow(fault: &Diagnostic) -> bool {
    matches!(fault.code, Code::Overflow | Code::ListFull)
}

/// Drives the machine along one edge: it answers the questions that have only one answer, and
/// counts the throws and turns that it passes.
#[derive(Clone, Copy, Default)]
pub struct EdgeDriver {
    forced_answers: u32,
    throws: i64,
    turns: i64,
}

impl EdgeDriver {
    /// Returns whether a turn has begun on the edge.
    pub fn has_begun_a_turn(self) -> bool {
        self.turns > 0
    }

    fn count_throw(&mut self, ask: OpenQuestion) {
        if matches!(ask.kind, QuestionKind::Throw) {
            self.throws += 1;
        }
    }
}

impl Driver for EdgeDriver {
    fn answer(&mut self, ask: OpenQuestion) -> Option<u64> {
        if ask.count > 1 || self.forced_answers == MAX_FORCED {
            return None;
        }
        self.forced_answers += 1;
        self.count_throw(ask);
        Some(0)
    }

    fn turn(&mut self, _seat: usize, _position: &[i64]) -> bool {
        self.turns += 1;
        false
    }
}
