//! Tries every way to play, as far as a budget goes. Where the states are few, that is a proof.

use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::{Ask, AskKind, Machine, Mode, Pause, Program};
use crate::sim::Table;

/// Whether every state was seen: none has a fault, and the game can end from each. An error is the proof of a fault.
pub fn explore(table: &Table, steps: u64) -> Result<bool> {
    let program = table.rules.program(Mode::default());
    let mut graph = Graph {
        table,
        program: &program,
        states: IndexSet::default(),
        nodes: Vec::new(),
    };
    let seen = graph.build(steps)?;
    // The referee ends what goes round in circles.
    if !table.game.definition.end.has_draws()
        && let Some(trapped) = graph.trapped(seen)
    {
        let mut machine = Machine::new(&program);
        machine.unpack(&graph.states[trapped], program.reads_scores);
        return Err(Diagnostic::error(
            Code::NeverEnds,
            "the game can reach a state from which no play ends it",
        )
        .at(table.game.place(machine.question().span))
        .hint("every way on was tried; add a way out, or a limit on the rounds")
        .hint(graph.way_to(Some((trapped, None)))));
    }
    Ok(seen == graph.nodes.len())
}

struct Graph<'a> {
    table: &'a Table,
    program: &'a Program,
    states: IndexSet<Box<[u8]>, FxBuildHasher>,
    nodes: Vec<Node>,
}

/// A game paused at a question.
struct Node {
    ask: Ask,
    /// The state that first led here, and by which answer.
    first: Option<(usize, u64)>,
    before: Vec<u32>,
    can_end: bool,
}

impl Graph<'_> {
    /// Goes breadth first, and gives the number of states whose answers were all tried.
    fn build(&mut self, steps: u64) -> Result<usize> {
        let (mut at, mut machine) = (Machine::new(self.program), Machine::new(self.program));
        let mut throws = FxHashMap::<(usize, u64), Rc<[u64]>>::default();
        let mut key = Vec::new();
        self.follow(&mut machine, None, &mut key)?;
        let (mut state, mut tried) = (0, 0);
        while let Some(&Node { ask, .. }) = self.nodes.get(state) {
            at.unpack(&self.states[state], self.program.reads_scores);
            let chances = || {
                Some(
                    at.chances()
                        .ok()?
                        .into_iter()
                        .map(|(answer, _)| answer)
                        .collect::<Rc<[u64]>>(),
                )
            };
            let answers = match (ask.kind, throws.get(&(ask.site, ask.count))) {
                (AskKind::Throw, Some(known)) => Some(known.clone()),
                (AskKind::Throw, None) => {
                    chances().inspect(|new| drop(throws.insert((ask.site, ask.count), new.clone())))
                }
                _ if ask.count > steps => None,
                _ => chances(),
            };
            let Some(answers) = answers else { break };
            for &answer in answers.iter() {
                // Copying and packing a state is work that the machine does not count.
                tried += 4 + key.len() as u64 / 16;
                if machine.steps() + tried > steps {
                    return Ok(state);
                }
                machine.copy_from(&at);
                machine.answer(answer);
                self.follow(&mut machine, Some((state, answer)), &mut key)?;
            }
            state += 1;
        }
        Ok(state)
    }

    /// Runs to the next question, and notes how it was reached.
    fn follow(
        &mut self,
        machine: &mut Machine<'_>,
        from: Option<(usize, u64)>,
        key: &mut Vec<u8>,
    ) -> Result<()> {
        let way = from.map(|(state, answer)| (state, Some(answer)));
        let Pause::Ask(ask) = machine
            .run(&mut ())
            .map_err(|fault| fault.hint(self.way_to(way)))?
        else {
            from.inspect(|(state, _)| self.nodes[*state].can_end = true);
            return Ok(());
        };
        key.clear();
        machine.pack(key, self.program.reads_scores);
        let state = self.states.get_index_of(&key[..]).unwrap_or_else(|| {
            self.nodes.push(Node {
                ask,
                first: from,
                before: Vec::new(),
                can_end: false,
            });
            self.states.insert_full(key[..].into()).0
        });
        self.nodes[state]
            .before
            .extend(from.map(|(from, _)| from as u32));
        Ok(())
    }

    /// The first state that leads neither to an end nor to a state beyond those `seen`.
    fn trapped(&mut self, seen: usize) -> Option<usize> {
        self.nodes[seen..]
            .iter_mut()
            .for_each(|node| node.can_end = true);
        let mut open: Vec<usize> = (0..self.nodes.len())
            .filter(|state| self.nodes[*state].can_end)
            .collect();
        while let Some(state) = open.pop() {
            for before in std::mem::take(&mut self.nodes[state].before) {
                if !std::mem::replace(&mut self.nodes[before as usize].can_end, true) {
                    open.push(before as usize);
                }
            }
        }
        self.nodes.iter().position(|node| !node.can_end)
    }

    /// A hint with the command that plays up to a state, and then gives an answer there.
    fn way_to(&self, to: Option<(usize, Option<u64>)>) -> String {
        let back = std::iter::successors(
            to.and_then(|(state, _)| self.nodes[state].first),
            |(state, _)| self.nodes[*state].first,
        );
        let mut answers: Vec<u64> = to
            .and_then(|(_, last)| last)
            .into_iter()
            .chain(back.map(|(_, answer)| answer))
            .collect();
        answers.reverse();
        super::play::answers_hint(self.table, &answers)
    }
}
