//! Fills a report with every figure of a solved game that is in reach.
//!
//! The means must be found, or there is no report. Fractions, distributions and ranges can cost far
//! more, so each has a limit on its work, and is left out if that runs out.

use std::collections::BTreeMap;

use super::components::Components;
use super::distribution::{FinalTotals, SparseDistribution};
use super::fractions::ExactOccupancy;
use super::graph::{Reward, StateGraph};
use super::leads::{self, LeadPacking};
use super::occupancy::Occupancy;
use super::range::{Extreme, extreme_total};
use crate::diagnostic::Result;
use crate::rules::OutcomeMask;
use crate::sim::budget::{Budget, WorkLimit};
use crate::sim::fraction::Fraction;
use crate::sim::model::Model;
use crate::sim::report::{Measure, Report, round_off_noise};

/// The lengths get their distributions only where that is quick: within so many additions.
const WORK_FOR_LENGTHS: u64 = 80_000_000;
/// The fractions get the budget's work divided by this.
const WORK_DIVISOR_FOR_FRACTIONS: u64 = 4;
/// Each end of a range gets the budget's work divided by this.
const WORK_DIVISOR_FOR_EXTREMES: u64 = 8;
/// The leads of more than two sides seldom work out, so they get only this part of it to fail in.
const WORK_DIVISOR_FOR_MANY_LEADS: u64 = 16;

/// A distribution without end lists only the values that are at least this likely.
const MIN_LISTED_CHANCE: f64 = 1e-15;

/// A game in which every decision is settled, so that only chance is left.
pub struct MarkovChain<'a> {
    model: Model<'a>,
    graph: &'a StateGraph,
    reached: &'a Components,
    occupancy: Occupancy,
    exact: Option<ExactOccupancy>,
    /// Whether there are only so many ways to play: the game has no cycle, and was not cut.
    is_finite: bool,
    /// The budget's work, of which each kind of figure gets its part.
    work: u64,
    /// The most by which any figure so far can be off, because a cycle was not followed for ever.
    error: f64,
}

impl<'a> MarkovChain<'a> {
    /// Follows the probability through the `reached` states. It is an error if that does not settle
    /// within the budget.
    pub fn new(
        model: Model<'a>,
        graph: &'a StateGraph,
        reached: &'a Components,
        budget: Budget<'_>,
    ) -> Result<Self> {
        let occupancy = Occupancy::new(graph, reached, budget)?;
        let is_finite = graph.is_complete && !reached.has_cycles();
        let exact = if is_finite {
            let mut work = WorkLimit::new(budget.work / WORK_DIVISOR_FOR_FRACTIONS);
            ExactOccupancy::new(graph, reached, &mut work)
        } else {
            None
        };

        Ok(Self {
            model,
            graph,
            reached,
            occupancy,
            exact,
            is_finite,
            work: budget.work,
            error: 0.0,
        })
    }

    /// Works out the figures.
    pub fn report(mut self) -> Report {
        let mut report = Report::new(self.model);

        let mut work = WorkLimit::new(self.work);
        for (side, score) in report.score.iter_mut().enumerate() {
            *score = self.score(side, &mut work);
        }

        let mut work = WorkLimit::new(WORK_FOR_LENGTHS.min(self.work));
        report.throws = self.length(Reward::Throws, &mut work);
        report.turns = self.length(Reward::Turns, &mut work);

        // For a seat that plays to win, endless play is a draw. For all others it is unfinished.
        let endless = self.occupancy.endless.unwrap_or(0.0);
        let endless_draws = if self.model.has_best_win() {
            endless
        } else {
            0.0
        };
        self.add_shares(&mut report, endless_draws);

        let cut = self.occupancy.cut;
        report.unfinished = round_off_noise(cut + endless - endless_draws);
        report.cut = Some(round_off_noise(cut));
        report.states = Some(self.graph.states.len());
        report.error = Some(round_off_noise(self.error));
        report
    }

    fn score(&mut self, side: usize, work: &mut WorkLimit) -> Measure {
        let reward = Reward::Score { side };
        let mut measure = self.measure(reward, work);
        self.add_range(&mut measure, reward);
        measure
    }

    fn length(&mut self, reward: Reward, work: &mut WorkLimit) -> Measure {
        let mut measure = self.measure(reward, work);
        if measure.distribution.is_some() {
            self.add_range(&mut measure, reward);
        }
        measure
    }

    /// Returns how many units of a reward make one point, throw or turn in the report.
    fn parts(&self, reward: Reward) -> i64 {
        match reward {
            Reward::Score { .. } => self.model.denominator(),
            Reward::Throws | Reward::Turns => 1,
        }
    }

    /// Returns the mean and the distribution of a reward, without its range.
    fn measure(&mut self, reward: Reward, work: &mut WorkLimit) -> Measure {
        let graph = self.graph;
        let parts = self.parts(reward);
        self.note_error(self.occupancy.error_of_mean(graph, reward));

        let exact_mean = self.exact.as_ref().map(|it| it.mean(graph, reward, parts));
        let mean = match exact_mean.as_ref().and_then(Fraction::to_f64) {
            Some(mean) => mean,
            None => round_off_noise(self.occupancy.mean(graph, reward) / parts as f64),
        };
        // A game that never ends has no length, and no final score.
        let always_ends = self.occupancy.endless.is_none();
        let distribution = self.distribution(reward, work);

        Measure {
            mean: always_ends.then_some(mean),
            mean_exact: exact_mean.map(|mean| mean.to_string()),
            distribution: distribution.map(|totals| self.list(totals, parts)),
            ..Measure::default()
        }
    }

    /// Returns the probability of each total of a reward, or `None` if that is out of reach.
    fn distribution(&mut self, reward: Reward, work: &mut WorkLimit) -> Option<BTreeMap<i64, f64>> {
        let graph = self.graph;
        let rewards = graph.label_rewards(reward);
        let by_ending: Vec<SparseDistribution> = if rewards.iter().all(|value| *value == 0) {
            let chances = self.occupancy.endings.iter();
            chances.map(|chance| vec![(0, *chance)]).collect()
        } else {
            self.final_totals(&rewards, work)?.by_ending
        };

        let mut distribution = BTreeMap::new();
        for (ending, totals) in graph.endings.iter().zip(by_ending) {
            if !self.reached.contains(ending.state) {
                continue;
            }
            for (on_edges, chance) in totals {
                let total = on_edges.checked_add(reward.at_ending(ending))?;
                *distribution.entry(total).or_default() += chance;
            }
        }
        Some(distribution)
    }

    /// Returns a distribution as the report lists it: in points, and without an endless tail.
    fn list(&self, distribution: BTreeMap<i64, f64>, parts: i64) -> Vec<(f64, f64)> {
        distribution
            .into_iter()
            .filter(|(_, chance)| self.is_finite || *chance >= MIN_LISTED_CHANCE)
            .map(|(total, chance)| (total as f64 / parts as f64, round_off_noise(chance)))
            .collect()
    }

    fn add_range(&self, measure: &mut Measure, reward: Reward) {
        // Only the distribution of a finite game is sure to list its extremes.
        if self.is_finite
            && let Some(distribution) = &measure.distribution
        {
            measure.min = distribution.first().map(|(value, _)| *value);
            measure.max = distribution.last().map(|(value, _)| *value);
        } else {
            measure.min = self.extreme(reward, Extreme::Min);
            measure.max = self.extreme(reward, Extreme::Max);
        }
    }

    fn extreme(&self, reward: Reward, extreme: Extreme) -> Option<f64> {
        let mut work = WorkLimit::new(self.work / WORK_DIVISOR_FOR_EXTREMES);
        let total = extreme_total(self.graph, self.reached, reward, extreme, &mut work)?;
        Some(total as f64 / self.parts(reward) as f64)
    }

    /// Adds the shares of wins, losses and draws to a report that has its scores.
    fn add_shares(&mut self, report: &mut Report, endless_draws: f64) {
        let graph = self.graph;
        let sides = self.model.sides();
        let endless = [(OutcomeMask::DRAW, endless_draws)];

        if leads::decide_the_winners(graph, sides) {
            if let Some(outcomes) = self.outcomes_by_leads(&report.score) {
                report.set_shares(outcomes.into_iter().chain(endless), 1.0);
            }
            return;
        }

        let outcomes = graph.endings.iter().map(|ending| ending.outcome);
        let chances = self.occupancy.endings.iter().copied();
        report.set_shares(outcomes.zip(chances).chain(endless), 1.0);

        if let Some(exact) = &self.exact {
            let wins = (0..sides).map(|side| exact.win_share(graph, side).to_string());
            let losses = (0..sides).map(|side| exact.lose_share(graph, side).to_string());
            report.win_share_exact = Some(wins.collect());
            report.lose_share_exact = Some(losses.collect());
        }
    }

    /// Returns the probability of each outcome where the scores on the edges decide it, or `None`
    /// if that is out of reach.
    fn outcomes_by_leads(&mut self, scores: &[Measure]) -> Option<Vec<(OutcomeMask, f64)>> {
        let packing = LeadPacking::new(scores, self.model.denominator())?;
        let rewards = packing.label_rewards(self.graph)?;

        let work = match self.model.sides() {
            2 => self.work,
            _ => self.work / WORK_DIVISOR_FOR_MANY_LEADS,
        };
        let totals = self.final_totals(&rewards, &mut WorkLimit::new(work))?;
        Some(packing.outcomes(self.graph, totals))
    }

    fn final_totals(&mut self, rewards: &[i64], work: &mut WorkLimit) -> Option<FinalTotals> {
        let totals = FinalTotals::new(self.graph, self.reached, rewards, work)?;
        self.note_error(totals.residual);
        Some(totals)
    }

    fn note_error(&mut self, error: f64) {
        self.error = self.error.max(error);
    }
}
