//! Fills a report with every figure that is in reach.

use std::collections::BTreeMap;

use super::Solution;
use super::components::Components;
use super::flow::Flow;
use super::fractions::{Fraction, Fractions};
use super::graph::{Graph, Sum};
use super::range::extreme;
use super::spread::{Distribution, spread};
use crate::definition::Policy;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::sim::budget::{Budget, Work};
use crate::sim::report::{Measure, Report, tidy};
use crate::sim::table::Table;

/// Lengths get a distribution only where that is quick: in so many sums.
const WORK_FOR_LENGTHS: u64 = 80_000_000;

/// A distribution without end is listed as far as its values are this likely.
const TAIL: f64 = 1e-15;

impl Table {
    /// The errors `too-many-states` and `no-exact-odds` say that there is no answer within the budget, or none at
    /// all. Any other is a fault of the rules.
    pub fn odds(&self, budget: Budget<'_>) -> Result<Report> {
        let end = self.game.definition.end;
        if end.has_draws() && !self.policies.contains(&Policy::BestWin) {
            let message = format!(
                "the draws in `[end]` of {} depend on all that went before",
                self.game.id
            );
            return Err(self.or_estimate(Diagnostic::error(Code::NoExactOdds, message)));
        }
        let fresh = if self.solution.is_none() {
            Some(self.solve(budget)?)
        } else {
            None
        };
        let Solution { graph, played, .. } = self
            .solution
            .as_ref()
            .or(fresh.as_ref())
            .expect("one of them is there");
        let flow = Flow::new(graph, played, budget).map_err(|error| self.or_estimate(error))?;
        let is_finite = graph.is_whole && !played.has_cycles();
        let fractions = is_finite
            .then(|| Fractions::new(graph, played, &mut Work(budget.work / 4)))
            .flatten();
        Ok(Chain {
            table: self,
            graph,
            played,
            flow,
            fractions,
            is_finite,
            error: 0.0,
            work: budget.work,
        }
        .report())
    }
}

/// A game in which every decision is settled.
struct Chain<'a> {
    table: &'a Table,
    graph: &'a Graph,
    played: &'a Components,
    flow: Flow,
    fractions: Option<Fractions>,
    /// Whether there are only so many ways to play.
    is_finite: bool,
    error: f64,
    work: u64,
}

impl Chain<'_> {
    fn report(mut self) -> Report {
        let (table, graph) = (self.table, self.graph);
        let (mut report, mut work) = (Report::new(table), Work(self.work));
        report.score = (0..table.sides())
            .map(|side| self.score(side, &mut work))
            .collect();
        let work = &mut Work(WORK_FOR_LENGTHS.min(self.work));
        (report.throws, report.turns) = (
            self.length(Sum::Throws, work),
            self.length(Sum::Turns, work),
        );
        let endless = self.flow.endless.unwrap_or(0.0);
        let endless_draws = if table.policies.contains(&Policy::BestWin) {
            endless
        } else {
            0.0
        };
        let depends_on_gains = table.sides() > 1
            && graph
                .endings
                .iter()
                .any(|ending| ending.verdict.by_scores.is_some())
            && graph
                .labels
                .iter()
                .any(|label| label.gains.iter().any(|gain| *gain != 0));
        let endings = if depends_on_gains {
            self.endings_by_lead(&report.score)
        } else {
            Some(
                graph
                    .endings
                    .iter()
                    .map(|ending| ending.masks)
                    .zip(self.flow.endings.iter().copied())
                    .collect(),
            )
        };
        if let Some(endings) = endings {
            report.share_out(endings.into_iter().chain([((0, 0), endless_draws)]), 1.0);
        }
        if let Some(fractions) = self.fractions.as_ref().filter(|_| !depends_on_gains) {
            let shares = (0..table.sides()).map(|side| fractions.shares(graph, side));
            let (wins, losses) = shares.map(|(win, loss)| (win.text(), loss.text())).unzip();
            (report.win_share_exact, report.lose_share_exact) = (Some(wins), Some(losses));
        }
        Report {
            unfinished: tidy(self.flow.cut + endless - endless_draws),
            cut: Some(tidy(self.flow.cut)),
            states: Some(graph.nodes.len()),
            error: Some(tidy(self.error)),
            ..report
        }
    }

    fn score(&mut self, side: usize, work: &mut Work) -> Measure {
        let (sum, parts) = (Sum::Score(side), self.table.denominator());
        let measure = self.measure(sum, parts, work);
        self.with_range(measure, sum, parts)
    }

    fn length(&mut self, sum: Sum, work: &mut Work) -> Measure {
        let measure = self.measure(sum, 1, work);
        if measure.distribution.is_some() {
            self.with_range(measure, sum, 1)
        } else {
            measure
        }
    }

    fn with_range(&self, measure: Measure, sum: Sum, parts: i64) -> Measure {
        if let Some(whole) = measure.distribution.as_ref().filter(|_| self.is_finite) {
            let (min, max) = (
                whole.first().map(|(min, _)| *min),
                whole.last().map(|(max, _)| *max),
            );
            return Measure {
                min,
                max,
                ..measure
            };
        }
        let graph = self.graph;
        let has_steps = graph.labels.iter().any(|label| sum.on(label) != 0);
        let bound = |sign: i64| {
            let reached = graph
                .endings
                .iter()
                .filter(|ending| self.played.has(ending.node));
            let bound = if has_steps || !graph.is_whole {
                extreme(graph, self.played, sum, sign, &mut Work(self.work / 8))
            } else {
                reached
                    .map(|ending| sum.at(ending))
                    .max_by_key(|worth| i128::from(*worth) * i128::from(sign))
            };
            bound.map(|bound| bound as f64 / parts as f64)
        };
        Measure {
            min: bound(-1),
            max: bound(1),
            ..measure
        }
    }

    fn measure(&mut self, sum: Sum, parts: i64, work: &mut Work) -> Measure {
        let (mean, error) = self.flow.mean(self.graph, sum);
        self.error = self.error.max(error);
        let exact = self
            .fractions
            .as_ref()
            .map(|fractions| fractions.mean(self.graph, sum, parts));
        let mean = exact
            .as_ref()
            .and_then(Fraction::value)
            .unwrap_or_else(|| tidy(mean / parts as f64));
        let distribution: Option<Vec<(f64, f64)>> =
            self.distribution(sum, work).map(|distribution| {
                let listed = distribution
                    .into_iter()
                    .filter(|(_, chance)| self.is_finite || *chance >= TAIL);
                listed
                    .map(|(value, chance)| (value as f64 / parts as f64, tidy(chance)))
                    .collect()
            });
        Measure {
            // A game that never ends has no length, and no final score.
            mean: self.flow.endless.is_none().then_some(mean),
            mean_exact: exact.map(|exact| exact.text()),
            distribution,
            ..Measure::default()
        }
    }

    fn distribution(&mut self, sum: Sum, work: &mut Work) -> Option<BTreeMap<i64, f64>> {
        let (graph, steps) = (self.graph, self.graph.steps(sum));
        let by_ending = if steps.iter().all(|step| *step == 0) {
            self.flow
                .endings
                .iter()
                .map(|chance| vec![(0, *chance)])
                .collect()
        } else {
            self.spread(&steps, work)?
        };
        let mut all = BTreeMap::new();
        for (ending, sums) in graph
            .endings
            .iter()
            .zip(by_ending)
            .filter(|(ending, _)| self.played.has(ending.node))
        {
            for (value, chance) in sums {
                *all.entry(value.checked_add(sum.at(ending))?).or_default() += chance;
            }
        }
        Some(all)
    }

    fn spread(&mut self, steps: &[i64], work: &mut Work) -> Option<Vec<Distribution>> {
        // Do not start what cannot be finished.
        work.spend(self.graph.nodes.len() * 64)?;
        let spread = spread(self.graph, self.played, steps, work)?;
        self.error = self.error.max(spread.lost);
        Some(spread.endings)
    }

    /// Who wins depends only on each side's lead over the first. The leads are the digits of one number, which adds
    /// up like a score.
    fn endings_by_lead(&mut self, scores: &[Measure]) -> Option<Vec<((u32, u32), f64)>> {
        let (graph, bits) = (self.graph, 62 / (scores.len() as u32 - 1));
        let mut values = scores
            .iter()
            .map(|score| score.distribution.as_ref())
            .collect::<Option<Vec<_>>>()?
            .into_iter()
            .flatten();
        let first = values.next()?.0;
        let (lowest, highest) = values.fold((first, first), |(low, high), (value, _)| {
            (value.min(low), value.max(high))
        });
        let half = 1i64 << (bits - 1);
        ((highest - lowest) * (self.table.denominator() as f64) < half as f64).then_some(())?;
        let number = |gains: &[i64]| {
            let mut leads = gains[1..]
                .iter()
                .rev()
                .map(|gain| gain.checked_sub(gains[0]));
            leads.try_fold(0i64, |number, lead| {
                number.checked_mul(2 * half)?.checked_add(lead?)
            })
        };
        let steps = graph
            .labels
            .iter()
            .map(|label| number(&label.gains))
            .collect::<Option<Vec<i64>>>()?;
        // With more than two sides this seldom works out, so it gets less time to fail in.
        let work = if scores.len() == 2 {
            self.work
        } else {
            self.work / 16
        };
        let (mut endings, mut leads) = (BTreeMap::new(), vec![0; scores.len()]);
        for (ending, numbers) in graph
            .endings
            .iter()
            .zip(self.spread(&steps, &mut Work(work))?)
        {
            for (mut number, chance) in numbers {
                for lead in &mut leads[1..] {
                    *lead = (number.wrapping_add(half) & (2 * half - 1)) - half;
                    number = number.wrapping_sub(*lead) >> bits;
                }
                *endings.entry(ending.verdict.masks(&leads)).or_default() += chance;
            }
        }
        Some(endings.into_iter().collect())
    }
}
