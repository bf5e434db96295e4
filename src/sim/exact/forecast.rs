//! Refuses a game early if its states cannot fit the budget.
//!
//! A [`Census`] says how many states there are at least at each place in the rules, and a few of
//! them are expanded to see what one costs there. Both figures err on the low side, and the game is
//! refused only if their product is well beyond the budget.

use super::census::{Census, SiteCount};
use super::cost::{self, Cost};
use super::expand::{BatchBudget, Expander};
use crate::diagnostic::Result;
use crate::rules::Scores;
use crate::sim::budget::Budget;
use crate::sim::model::Model;

/// A game is refused if it is expected to take more than this many times the budget.
const HOPELESS_SHARE: f64 = 1.5;

/// The census is taken in at most so many rounds, each [`GROWTH`] times as large as the last.
const ROUNDS: u32 = 5;
const GROWTH: u64 = 4;
/// The last round gets the budget's work divided by this.
const WORK_DIVISOR: u64 = 32;

/// So many states of a place in the rules are expanded, to learn what they cost.
const SAMPLED_STATES: usize = 15;
/// A place that has less than this share of the states is not worth that.
const MIN_SAMPLED_SHARE: f64 = 0.01;
/// A state that costs more than this is taken to cost only this.
const MAX_STATE_COST: BatchBudget = BatchBudget {
    bytes: 1_000_000,
    work: 200_000,
};

/// Returns an error if seeded games show that a game's states cannot fit the budget.
pub fn refuse_hopeless(model: Model<'_>, scores_in_keys: Scores, budget: Budget<'_>) -> Result<()> {
    let mut census = Census::new(model, scores_in_keys);
    let mut expander = Expander::new(model);
    let mut last_share = 0.0;

    for rounds_left in (0..ROUNDS).rev() {
        census.play_until(budget.work / WORK_DIVISOR / GROWTH.pow(rounds_left));
        let cost = expected_cost(model, &census, &mut expander);
        let share = cost.share_of(budget);
        if share > HOPELESS_SHARE {
            return Err(Budget::foreseen(cost.states, cost.states / share));
        }

        // The bound rises ever more slowly, so a game that fits is seldom played for long.
        let rise = share / last_share;
        let best_case = (0..rounds_left).fold(share, |share, _| share * rise);
        if best_case <= HOPELESS_SHARE {
            break;
        }
        last_share = share;
    }
    Ok(())
}

/// Returns what the states cost that a census knows or infers.
fn expected_cost(model: Model<'_>, census: &Census<'_>, expander: &mut Expander<'_>) -> Cost {
    let sites = census.sites();
    let mut cost = Cost {
        states: sites.iter().map(|site| site.states).sum(),
        ..Cost::default()
    };

    for site in sites {
        if site.states >= MIN_SAMPLED_SHARE * cost.states {
            let each = typical_cost(model, census, &site, expander);
            cost.bytes += site.states * each.bytes;
            cost.work += site.states * each.work;
        }
    }
    cost
}

/// Returns what one of a site's rare states costs, which are the most like those not seen.
fn typical_cost(
    model: Model<'_>,
    census: &Census<'_>,
    site: &SiteCount,
    expander: &mut Expander<'_>,
) -> Cost {
    let graph = census.graph();
    let stride = site.rare.len().div_ceil(SAMPLED_STATES).max(1);
    let mut bytes = Vec::new();
    let mut work = Vec::new();

    for &state in site.rare.iter().step_by(stride) {
        // A fault of the rules is left for the search to report.
        let expansion = expander.expand(graph, &[state], MAX_STATE_COST);
        let expansion = expansion.unwrap_or_default();
        let key_bytes = graph.keys.get(state).len();
        let own_bytes = cost::bytes_of_states(model, 1, expansion.edges.len());
        bytes.push((key_bytes + own_bytes) as f64);
        work.push(expansion.work as f64);
    }

    Cost {
        states: 1.0,
        bytes: cautious_mean(bytes),
        work: cautious_mean(work),
    }
}

/// Returns a mean of some costs that errs on the low side.
///
/// Games may come to costly states more often than to cheap ones. Chao's bound holds for costs all
/// the same if it is their square roots that are averaged. The median guards against the luck of
/// one very costly state.
fn cautious_mean(mut costs: Vec<f64>) -> f64 {
    if costs.is_empty() {
        return 0.0;
    }
    costs.sort_unstable_by(f64::total_cmp);
    let median = costs[(costs.len() - 1) / 2];

    let roots: f64 = costs.iter().map(|cost| cost.sqrt()).sum();
    let mean_root = roots / costs.len() as f64;
    median.min(mean_root * mean_root)
}
