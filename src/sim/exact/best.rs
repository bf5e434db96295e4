//! Best play: what each state is worth to the seats that want to know, from the endings backwards.

use super::components::{Component, Components};
use super::graph::{Edge, Ending, Graph, Kind, Label, Sum};
use crate::definition::Policy;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::sim::budget::{Budget, Work};
use crate::sim::report::{ScoreKind, sides_of};
use crate::sim::table::{Table, is_best};

/// An option must be better by this much to replace another. In a cycle that keeps the option which first
/// reached a value, and so one that gets on with the game.
const BETTER: f64 = 1e-12;
/// A cycle is swept until its values move only by rounding.
const SETTLED: f64 = 1e-15;
const MAX_SWEEPS: usize = 200_000;
/// Options this close count as equally good.
const EQUAL: f64 = 1e-10;
/// What a race is worth from where it cannot be finished.
const HOPELESS: f64 = -1e12;

/// What a seat wants as much of as it can get.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    /// 1 for a win, −1 for a loss.
    Win {
        side: usize,
    },
    Score {
        side: usize,
        sign: f64,
    },
    /// Few throws or, where there are none, few turns.
    Speed {
        by_throws: bool,
    },
}

impl Aim {
    fn new(table: &Table, graph: &Graph, seat: usize) -> Self {
        let side = table.rules.seating.side_of(seat);
        if table.policies[seat] == Policy::BestWin {
            return Self::Win { side };
        }
        if let Some(ranking) = graph
            .endings
            .iter()
            .find_map(|ending| ending.verdict.by_scores)
        {
            return Self::Score {
                side,
                sign: if ranking.highest == ranking.wins {
                    1.0
                } else {
                    -1.0
                },
            };
        }
        let is_race = match table.score_kind() {
            ScoreKind::Points => {
                !table.rules.facts.has_ranking
                    && graph.with_scores
                    && graph.endings.iter().all(|ending| ending.masks.0 != 0)
            }
            _ => graph
                .endings
                .iter()
                .all(|ending| ending.worth == graph.endings[0].worth),
        };
        if table.sides() == 1 && is_race {
            return Self::Speed {
                by_throws: graph.labels.iter().any(|label| label.throws > 0),
            };
        }
        // Where the rules do not rank scores, the winners show whether points are good or bad.
        let lead = |ending: &Ending| {
            let (all, (winners, losers)) = (
                ending.worth.iter().map(|worth| *worth as f64).sum::<f64>(),
                ending.masks,
            );
            let above = |side: usize| ending.worth[side] as f64 * ending.worth.len() as f64 - all;
            sides_of(winners).map(above).sum::<f64>() - sides_of(losers).map(above).sum::<f64>()
        };
        Self::Score {
            side,
            sign: if graph.endings.iter().map(lead).sum::<f64>() < 0.0 {
                -1.0
            } else {
                1.0
            },
        }
    }

    fn on(self, label: &Label) -> f64 {
        match self {
            Self::Win { .. } => 0.0,
            Self::Score { side, sign } => sign * Sum::Score(side).on(label) as f64,
            Self::Speed { by_throws } => {
                -(if by_throws { label.throws } else { label.turns } as f64)
            }
        }
    }

    fn at(self, ending: &Ending) -> f64 {
        match self {
            Self::Win { side } => sides_of(ending.masks.0)
                .map(|winner| if winner == side { 1.0 } else { -1.0 })
                .sum(),
            Self::Score { side, sign } => sign * ending.worth[side] as f64,
            Self::Speed { .. } => 0.0,
        }
    }

    /// What it is worth to play for ever.
    fn endless(self) -> f64 {
        if matches!(self, Self::Speed { .. }) {
            HOPELESS
        } else {
            0.0
        }
    }
}

/// One aim, and what labels and nodes are worth to it.
struct Column {
    aim: Aim,
    labels: Vec<f64>,
    nodes: Vec<f64>,
}

impl Column {
    fn of(&self, edge: &Edge) -> f64 {
        self.labels[edge.label as usize] + self.nodes[edge.to as usize]
    }
}

pub struct Values {
    columns: Vec<Column>,
    /// The column of each seat that plays best.
    by_seat: Vec<usize>,
    pub has_cycles: bool,
}

fn margin(share: f64, value: f64) -> f64 {
    share * value.abs().max(1.0)
}

fn no_best_play(why: &str) -> Diagnostic {
    Diagnostic::error(
        Code::NoBestPlay,
        format!("no way to play is known to be best: {why}"),
    )
}

impl Values {
    /// Also writes the best answer into each decision of the graph.
    pub fn settle(table: &Table, graph: &mut Graph, budget: Budget<'_>) -> Result<Self> {
        let components = Components::new(graph, Graph::edges);
        let by_seat = vec![0; table.policies.len()];
        let mut values = Self {
            columns: Vec::new(),
            by_seat,
            has_cycles: components.has_cycles(),
        };
        for seat in (0..table.policies.len()).filter(|seat| is_best(table.policies[*seat])) {
            let (aim, columns) = (Aim::new(table, graph, seat), &mut values.columns);
            values.by_seat[seat] = columns
                .iter()
                .position(|column| column.aim == aim)
                .unwrap_or_else(|| {
                    let labels = graph.labels.iter().map(|label| aim.on(label)).collect();
                    columns.push(Column {
                        aim,
                        labels,
                        nodes: vec![0.0; graph.nodes.len()],
                    });
                    columns.len() - 1
                });
        }
        let mut work = Work(budget.work);
        for component in components.backwards() {
            if component.is_endless(|node| graph.edges(node)) {
                for column in &mut values.columns {
                    component
                        .nodes
                        .iter()
                        .for_each(|node| column.nodes[*node as usize] = column.aim.endless());
                }
            } else if component.is_cycle {
                let unsettled = || {
                    no_best_play(
                        "the values of a cycle do not settle, as when a score can grow for ever",
                    )
                };
                values
                    .sweep(graph, component, &mut work)
                    .ok_or_else(unsettled)?;
            } else {
                values.update(graph, component.nodes[0]);
            }
        }
        Ok(values)
    }

    fn sweep(
        &mut self,
        graph: &mut Graph,
        component: Component<'_>,
        work: &mut Work,
    ) -> Option<()> {
        let edges: usize = component
            .nodes
            .iter()
            .map(|node| graph.edges(*node).len())
            .sum();
        for _ in 0..MAX_SWEEPS {
            work.spend(edges)?;
            if component
                .nodes
                .iter()
                .filter(|node| self.update(graph, **node))
                .count()
                == 0
            {
                return Some(());
            }
        }
        None
    }

    /// Works out a state's values from those of its successors. True if they moved.
    fn update(&mut self, graph: &mut Graph, node: u32) -> bool {
        if let Kind::Decision { seat, mut best } = graph.kind(node) {
            let (column, edges) = (
                &self.columns[self.by_seat[usize::from(seat)]],
                graph.edges(node),
            );
            let mut most = column.of(&edges[best as usize]);
            for (edge, answer) in edges.iter().zip(0..) {
                if column.of(edge) > most + margin(BETTER, most) {
                    (best, most) = (answer, column.of(edge));
                }
            }
            graph.nodes[node as usize].kind = Kind::Decision { seat, best };
        }
        let mut has_moved = false;
        for column in &mut self.columns {
            let value = match graph.kind(node) {
                Kind::Over(ending) => column.aim.at(&graph.endings[ending as usize]),
                _ => graph
                    .played(node)
                    .iter()
                    .map(|edge| graph.chance(edge) * column.of(edge))
                    .sum(),
            };
            let old = std::mem::replace(&mut column.nodes[node as usize], value);
            has_moved |= (value - old).abs() > margin(SETTLED, value);
        }
        has_moved
    }

    /// Sweeps can leave a cycle with a value that only the cycle itself supports. Play would then stall for it.
    pub fn refuse_stalling(&self, graph: &Graph, played: &Components) -> Result<()> {
        let is_false = |node: u32| {
            self.columns
                .iter()
                .any(|column| (column.nodes[node as usize] - column.aim.endless()).abs() > EQUAL)
        };
        if played
            .backwards()
            .any(|cycle| cycle.is_endless(|node| graph.played(node)) && is_false(cycle.nodes[0]))
        {
            return Err(no_best_play("a seat can put off the end for ever"));
        }
        Ok(())
    }

    /// The answers at a decision that are as good as the best.
    pub fn equals(&self, graph: &Graph, node: u32, seat: usize) -> Vec<u64> {
        let column = &self.columns[self.by_seat[seat]];
        let best = column.nodes[node as usize];
        let answers = graph.edges(node).iter().zip(0..);
        answers
            .filter(|(edge, _)| column.of(edge) >= best - margin(EQUAL, best))
            .map(|(_, answer)| answer)
            .collect()
    }
}
