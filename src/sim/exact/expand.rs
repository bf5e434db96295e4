//! Runs the machine from some states to all their successors. Threads do this side by side, and only read the graph.

use rustc_hash::FxHashMap;

use super::graph::{Edge, Ending, Graph, Kind, START};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::{Ask, AskKind, Driver, Machine, Pause};
use crate::sim::budget::STEPS_PER_MOVE;
use crate::sim::interner::Interner;
use crate::sim::table::Table;

/// After this many forced answers in a row there is a state all the same, so that an endless run of them shows.
const MAX_FORCED: u32 = 256;

/// No chain without end runs for ever in 64 bits. Where it overflows below this likelihood, it is cut.
const NEGLIGIBLE: f64 = 1e-15;

/// What some states lead to, in numbers of its own.
#[derive(Default)]
pub struct Found {
    /// With how many edges.
    pub nodes: Vec<(u32, Kind, u32)>,
    pub edges: Vec<Edge>,
    pub keys: Interner<u8>,
    /// By key, its state if the graph has it already.
    pub known: Vec<Option<u32>>,
    /// Weight, count, throws, turns, and the gains.
    pub labels: Interner<i64>,
    pub endings: Vec<Ending>,
    pub work: u64,
    /// It ran past its allowance, and is incomplete.
    pub is_too_much: bool,
}

/// What a [`Found`] may cost.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub bytes: usize,
    pub work: u64,
}

/// Runs on to the next open question, and counts what it passes.
#[derive(Default)]
struct Passage {
    forced: u32,
    throws: i64,
    turns: i64,
}

impl Driver for Passage {
    fn answer(&mut self, ask: Ask) -> Option<u64> {
        if ask.count > 1 || self.forced == MAX_FORCED {
            return None;
        }
        self.forced += 1;
        self.throws += i64::from(matches!(ask.kind, AskKind::Throw));
        Some(0)
    }

    fn turn(&mut self, _: usize, _: &[i64]) -> bool {
        self.turns += 1;
        false
    }
}

struct Move {
    to: u32,
    effect: u32,
    weight: u64,
}

pub struct Expander<'t> {
    table: &'t Table,
    best_seats: u32,
    paused: Machine<'t>,
    running: Machine<'t>,
    /// The outcomes of each throw, by site and count.
    throws: FxHashMap<(usize, u64), Vec<(u64, u64)>>,
    /// Throws, turns and gains.
    effects: Interner<i64>,
    /// By effect, weight and count.
    labels: FxHashMap<(u32, u64, u64), u32>,
    moves: Vec<Move>,
    key: Vec<u8>,
    words: Vec<i64>,
}

impl<'t> Expander<'t> {
    pub fn new(table: &'t Table) -> Self {
        Self {
            table,
            best_seats: table.best_seats(),
            paused: Machine::new(&table.program),
            running: Machine::new(&table.program),
            throws: FxHashMap::default(),
            effects: Interner::default(),
            labels: FxHashMap::default(),
            moves: Vec::new(),
            key: Vec::new(),
            words: Vec::new(),
        }
    }

    pub fn expand(&mut self, graph: &Graph, nodes: &[u32], allowance: Allowance) -> Result<Found> {
        let mut found = Found::default();
        self.effects.clear();
        self.labels.clear();
        for &node in nodes {
            self.moves.clear();
            let is_cut = |fault: &Diagnostic| {
                [Code::Overflow, Code::ListFull].contains(&fault.code)
                    && graph.reach[node as usize] < NEGLIGIBLE
            };
            match self.follow_all(graph, node, allowance, &mut found) {
                _ if found.is_too_much => break,
                Ok((kind, count)) => self.add_edges(node, kind, count, &mut found),
                Err(fault) if is_cut(&fault) => found.nodes.push((node, Kind::Open, 0)),
                Err(fault) => return Err(fault),
            }
        }
        // One after another, so that the waits for memory overlap.
        found.known = found.keys.iter().map(|key| graph.keys.find(key)).collect();
        Ok(found)
    }

    /// Fills `moves`, and gives what their weights add up to.
    fn follow_all(
        &mut self,
        graph: &Graph,
        node: u32,
        allowance: Allowance,
        found: &mut Found,
    ) -> Result<(Kind, u64)> {
        if node == START {
            self.running.reset();
            self.follow(graph, 1, 0, found)?;
            return Ok((Kind::Chance, 1));
        }
        self.paused.unpack(graph.keys.get(node), graph.with_scores);
        let Pause::Ask(ask) = self.paused.run(&mut ())? else {
            let (machine, verdict) = (&self.paused, self.paused.verdict());
            let worth = (0..self.table.sides())
                .map(|side| self.table.worth(machine, side))
                .collect();
            found.endings.push(Ending {
                node,
                verdict,
                masks: verdict.masks(machine.scores()),
                worth,
            });
            return Ok((Kind::Over(found.endings.len() as u32 - 1), 1));
        };
        let (is_choice, is_throw) = (
            matches!(ask.kind, AskKind::Choice),
            matches!(ask.kind, AskKind::Throw),
        );
        let known = if is_throw {
            self.throws.remove(&(ask.site, ask.count))
        } else {
            None
        };
        let chances = match known {
            None if !is_choice => self.paused.chances()?,
            known => known.unwrap_or_default(),
        };
        let options = (0..if is_choice { ask.count } else { 0 }).map(|answer| (answer, 1));
        for (answer, weight) in chances
            .iter()
            .copied()
            .filter(|(_, weight)| *weight > 0)
            .chain(options)
        {
            self.running.copy_live(&self.paused);
            self.running.answer(answer);
            self.follow(graph, weight, is_throw.into(), found)?;
            // A move is kept three times over while it is sorted in.
            let bytes =
                found.keys.bytes() + 3 * size_of::<Move>() * (found.edges.len() + self.moves.len());
            if bytes > allowance.bytes || found.work > allowance.work {
                found.is_too_much = true;
                break;
            }
        }
        if is_throw {
            self.throws.insert((ask.site, ask.count), chances);
        }
        let plays_best = is_choice && ask.count > 1 && self.best_seats >> ask.seat & 1 == 1;
        Ok(if plays_best {
            (
                Kind::Decision {
                    seat: ask.seat as u8,
                    best: 0,
                },
                1,
            )
        } else {
            (Kind::Chance, ask.count)
        })
    }

    fn follow(&mut self, graph: &Graph, weight: u64, throws: i64, found: &mut Found) -> Result<()> {
        let (mut passage, before) = (
            Passage {
                throws,
                ..Passage::default()
            },
            self.running.steps(),
        );
        self.running.run(&mut passage)?;
        found.work += STEPS_PER_MOVE + self.running.steps() - before;
        self.key.clear();
        self.running.pack(&mut self.key, graph.with_scores);
        let to = found.keys.intern(&self.key);
        self.words.clear();
        self.words.extend([passage.throws, passage.turns]);
        if !graph.with_scores && self.table.rules.facts.has_scores {
            self.words.extend_from_slice(self.running.scores());
        }
        self.moves.push(Move {
            to,
            effect: self.effects.intern(&self.words),
            weight,
        });
        Ok(())
    }

    fn add_edges(&mut self, node: u32, kind: Kind, count: u64, found: &mut Found) {
        if kind == Kind::Chance {
            // Throws that come to the same thing make one edge.
            self.moves
                .sort_unstable_by_key(|found| u64::from(found.to) << 32 | u64::from(found.effect));
            self.moves.dedup_by(|later, earlier| {
                let is_same = (later.to, later.effect) == (earlier.to, earlier.effect);
                earlier.weight += if is_same { later.weight } else { 0 };
                is_same
            });
        }
        for &Move { to, effect, weight } in &self.moves {
            let new = || {
                found.labels.intern(
                    &[
                        &[weight.cast_signed(), count.cast_signed()],
                        self.effects.get(effect),
                    ]
                    .concat(),
                )
            };
            found.edges.push(Edge {
                to,
                label: *self
                    .labels
                    .entry((effect, weight, count))
                    .or_insert_with(new),
            });
        }
        found.nodes.push((node, kind, self.moves.len() as u32));
    }
}
