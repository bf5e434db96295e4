//! Runs the machine to find the states and edges of a stage.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::stage::{Edge, Exit, Gains, Node, NodeKind, Stage, StateId};
use super::{Halt, Walked};
use crate::rules::{
    Driver, Machine, Memo, OpenQuestion, Pause, QuestionKind, Reg, ResumableProgram, Scores, Stops,
};
use crate::sim::policy::BestSeats;

/// A stage with more states in a row than this may have no end.
const MAX_DEPTH: usize = 40;
/// A stage may have this many edges, which take 32 MB.
const MAX_EDGES: usize = 2_000_000;
/// One edge may pass this many forced answers, and as many turns.
const MAX_PASSED: u16 = 32;
/// One edge may gain or lose this many points, so that the sum over a turn fits 32 bits.
const MAX_POINTS: i64 = 1_000_000;
/// Following an edge costs about as much as this many steps, on top of those that the rules take.
const STEPS_PER_EDGE: u64 = 4;
/// The rules' steps are mostly looked up, so this many of them count as one.
const STEPS_PER_COUNTED_STEP: u64 = 4;

/// The last byte of a key says whether the next turn has begun.
const NEXT_TURN: u8 = 1;

/// Registers with the words that they hold.
pub type Known = [(Reg, i64)];

/// An answer for each way in which chance can decide, with the number of answers that are like it.
type Chances = Arc<[(u64, u64)]>;

/// The stops for one set of unknown registers.
pub struct StageStops {
    unknown: Vec<Reg>,
    stops: Stops,
}

impl StageStops {
    /// Finds the instructions that need these registers.
    pub fn new(program: &ResumableProgram, unknown: Vec<Reg>) -> Self {
        Self {
            stops: program.stops_at(&unknown),
            unknown,
        }
    }
}

/// What is still to be done about a state of the stage that is being built.
#[derive(Clone, Copy)]
enum Todo {
    /// Each answer to this question is to be tried.
    Answer(OpenQuestion),
    /// The machine is to run on.
    RunOn,
    /// Its successors are being worked on, so meeting it again is a cycle.
    Wait,
    Nothing,
}

/// The machines and the scratch space with which one thread builds stage after stage.
pub struct StageBuilder<'p> {
    memo: Memo<'p>,
    best_seats: BestSeats,
    /// The machine that stays in the state whose edges are being found.
    paused: Machine<'p>,
    /// The copy of it that runs along one edge.
    running: Machine<'p>,
    /// The outcomes of each throw, by its instruction and its number of answers.
    throws: FxHashMap<(usize, u64), Chances>,
    todo: Vec<Todo>,
    key: Vec<u8>,
    /// The edges whose work has not been taken yet, and the steps whose work has.
    edge_count: u64,
    counted_steps: u64,
}

impl<'p> StageBuilder<'p> {
    /// Makes a builder. That is costly, so one is best kept.
    pub fn new(resumable: &'p ResumableProgram, best_seats: BestSeats) -> Self {
        Self {
            memo: Memo::new(resumable),
            best_seats,
            paused: Machine::new(&resumable.program),
            running: Machine::new(&resumable.program),
            throws: FxHashMap::default(),
            todo: Vec::new(),
            key: Vec::new(),
            edge_count: 0,
            counted_steps: 0,
        }
    }

    /// Returns the work of the stages since the last call, in steps of the machine.
    pub fn take_work(&mut self) -> u64 {
        let steps = self.running.steps() - self.counted_steps;
        self.counted_steps += steps;
        steps / STEPS_PER_COUNTED_STEP + STEPS_PER_EDGE * std::mem::take(&mut self.edge_count)
    }

    /// Fills `stage` with all that follows some states, up to the stops or the next turn.
    ///
    /// `known` has the registers that those states' keys leave out, and that are now known.
    pub fn build<'k>(
        &mut self,
        stage: &mut Stage,
        from: impl Iterator<Item = &'k [u8]>,
        known: &Known,
        stops: &StageStops,
    ) -> Walked<()> {
        stage.clear();
        stage.unknown.extend(&stops.unknown);
        self.todo.clear();

        for key in from {
            let driver = self.load(key);
            for (register, word) in known {
                self.running.set_word(*register, *word);
            }
            let entry = self.follow_edge(stage, driver, stops)?;
            stage.entries.push(entry);
            self.expand(stage, entry.to, stops, 0)?;
        }
        Ok(())
    }

    /// Puts the running machine into a state, and returns the driver that goes on from there.
    fn load(&mut self, key: &[u8]) -> EdgeDriver {
        self.running.unpack(key, Scores::Omitted);
        EdgeDriver {
            is_next_turn: key.last() == Some(&NEXT_TURN),
            ..EdgeDriver::default()
        }
    }

    /// Makes a node of a state, after all that follow it, unless that has been done.
    fn expand(
        &mut self,
        stage: &mut Stage,
        state: StateId,
        stops: &StageStops,
        depth: usize,
    ) -> Walked<()> {
        let first_edge = stage.edges.len();
        let kind = match self.todo[state as usize] {
            Todo::Nothing => return Ok(()),
            Todo::Wait => return Err(Halt::Unsuited),
            _ if depth > MAX_DEPTH => return Err(Halt::Unsuited),
            Todo::Answer(ask) => self.try_answers(stage, state, ask, stops)?,
            Todo::RunOn => {
                let driver = self.load(stage.states.get(state));
                let edge = self.follow_edge(stage, driver, stops)?;
                stage.edges.push(edge);
                NodeKind::Chance { total_weight: 1 }
            }
        };
        let edges = first_edge as u32..stage.edges.len() as u32;

        self.todo[state as usize] = Todo::Wait;
        for index in edges.clone() {
            self.expand(stage, stage.edges[index as usize].to, stops, depth + 1)?;
        }
        self.todo[state as usize] = Todo::Nothing;

        stage.nodes.push(Node { state, kind, edges });
        Ok(())
    }

    /// Adds an edge for each different answer to a state's question.
    fn try_answers(
        &mut self,
        stage: &mut Stage,
        state: StateId,
        ask: OpenQuestion,
        stops: &StageStops,
    ) -> Walked<NodeKind> {
        let total_weight = u32::try_from(ask.count).map_err(|_| Halt::Unsuited)?;
        self.paused.unpack(stage.states.get(state), Scores::Omitted);
        let mut driver = EdgeDriver::default();
        driver.count_throw(ask);

        if ask.kind == QuestionKind::Choice {
            for answer in 0..ask.count {
                self.try_answer(stage, (answer, 1), driver, stops)?;
            }
        } else {
            for outcome in self.outcomes(ask)?.iter() {
                self.try_answer(stage, *outcome, driver, stops)?;
            }
        }

        if self.best_seats.decide(ask) {
            return Ok(NodeKind::Decision);
        }
        Ok(NodeKind::Chance { total_weight })
    }

    fn try_answer(
        &mut self,
        stage: &mut Stage,
        (answer, weight): (u64, u64),
        driver: EdgeDriver,
        stops: &StageStops,
    ) -> Walked<()> {
        if weight == 0 {
            return Ok(());
        }
        if stage.edges.len() == MAX_EDGES {
            return Err(Halt::Unsuited);
        }
        self.running.copy_live(&self.paused);
        self.running.answer(answer);
        let edge = self.follow_edge(stage, driver, stops)?;
        let weight = weight as u32;
        stage.edges.push(Edge { weight, ..edge });
        Ok(())
    }

    /// Returns an answer and a weight for each way in which chance can answer the paused machine.
    fn outcomes(&mut self, ask: OpenQuestion) -> Walked<Chances> {
        let throw = (self.paused.pc(), ask.count);
        if let Some(outcomes) = self.throws.get(&throw) {
            return Ok(outcomes.clone());
        }
        let outcomes: Arc<[_]> = self.paused.chances()?.into();
        if ask.kind == QuestionKind::Throw {
            self.throws.insert(throw, outcomes.clone());
        }
        Ok(outcomes)
    }

    /// Lets the running machine go on to the next state, and returns the edge to that.
    fn follow_edge(
        &mut self,
        stage: &mut Stage,
        mut driver: EdgeDriver,
        stops: &StageStops,
    ) -> Walked<Edge> {
        let running = &mut self.running;
        // Many throws come to the same dice. They are merged before a stretch, such as a `prefer`.
        let pause = if driver.gains.throws > 0 {
            running.run_to(&stops.stops, &mut driver)?
        } else {
            self.memo.run_to(running, &stops.stops, &mut driver)?
        };
        self.edge_count += 1;

        // A state is loaded with a score of 0, so this was gained on the way.
        let points = self.running.scores()[0];
        if driver.has_passed_too_much() || !(-MAX_POINTS..=MAX_POINTS).contains(&points) {
            return Err(Halt::Unsuited);
        }
        driver.gains.points = points as i32;

        Ok(Edge {
            to: self.find_state(stage, pause, driver, stops),
            weight: 1,
            gains: driver.gains,
        })
    }

    /// Returns the state in which the running machine stands, and adds it to the stage if it is new.
    /// `pause` is `None` if the machine has come to a stop.
    fn find_state(
        &mut self,
        stage: &mut Stage,
        pause: Option<Pause>,
        driver: EdgeDriver,
        stops: &StageStops,
    ) -> StateId {
        self.key.clear();
        self.running.pack(&mut self.key, Scores::Omitted);
        self.key.push(u8::from(driver.is_next_turn));
        let state = stage.states.intern(&self.key);
        if (state as usize) < self.todo.len() {
            return state;
        }

        let pc = self.running.pc();
        let todo = match pause {
            Some(Pause::Ask(ask)) if !driver.is_next_turn => Todo::Answer(ask),
            None if stops.stops.is_before_a_stretch(pc) => Todo::RunOn,
            Some(_) => add_exit(stage, state, None),
            None => add_exit(stage, state, Some(pc)),
        };
        self.todo.push(todo);
        state
    }
}

/// Lets a stage end at a state, about which nothing is then left to do.
fn add_exit(stage: &mut Stage, state: StateId, stop: Option<usize>) -> Todo {
    stage.exits.push(Exit { state, stop });
    Todo::Nothing
}

/// Returns the key from which a stage can follow the turn that a machine is in. The `unknown`
/// registers are set to 0 for that.
pub fn entry_key(machine: &mut Machine<'_>, unknown: &[Reg]) -> Vec<u8> {
    for register in unknown {
        machine.set_word(*register, 0);
    }
    let mut key = Vec::new();
    machine.pack(&mut key, Scores::Omitted);
    key.push(0);
    key
}

/// Drives the machine along one edge: it answers the questions that have only one answer, and notes
/// the throws and turns that it passes.
#[derive(Clone, Copy, Default)]
struct EdgeDriver {
    gains: Gains,
    forced_answers: u16,
    /// Whether the next question belongs to a new turn, and so is that of a card.
    is_next_turn: bool,
}

impl EdgeDriver {
    fn count_throw(&mut self, ask: OpenQuestion) {
        if ask.kind == QuestionKind::Throw {
            self.gains.throws += 1;
        }
    }

    fn has_passed_too_much(self) -> bool {
        self.forced_answers >= MAX_PASSED || self.gains.turns >= MAX_PASSED
    }
}

impl Driver for EdgeDriver {
    fn answer(&mut self, ask: OpenQuestion) -> Option<u64> {
        if ask.count > 1 || self.has_passed_too_much() {
            return None;
        }
        self.forced_answers += 1;
        self.count_throw(ask);
        Some(0)
    }

    fn turn(&mut self, _seat: usize, _position: &[i64]) -> bool {
        self.gains.turns += 1;
        self.is_next_turn = true;
        self.has_passed_too_much()
    }

    /// Only a round of an outermost loop is told as a branch, in rules that name no turns.
    fn branch(&mut self, _index: usize) {
        self.is_next_turn = true;
    }
}
