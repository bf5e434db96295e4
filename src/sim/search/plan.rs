//! Settles how the seats at a table search, by playing a few games beforehand.

use super::lookahead::{Lookahead, Rollouts};
use super::reward::{Points, Rewards, Trial};
use super::{met_in_search, playouts_of};
use crate::definition::Policy;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::sim::model::Model;
use crate::sim::playout::MAX_LENGTH;

/// So many games are played beforehand with each kind of rollout.
const TRIAL_GAMES: usize = 32;
/// No further one is begun after so many steps of the machine.
const TRIAL_STEPS: u64 = 5_000_000;

/// Without chance, rollouts follow `prefer` only if a game then takes at most so many times the
/// steps of a random one.
const MAX_COST_OF_PREFER: u64 = 2;

/// How the seats at one table search. It depends on the rules alone, and on no seed.
pub struct Plan {
    /// How the seats decide beyond the tree.
    pub(super) rollouts: Rollouts,
    /// What they play for.
    pub(super) rewards: Rewards,
}

impl Plan {
    /// Makes the plan for a table at which a seat searches, unless the rules have no choices.
    ///
    /// It fails if the game has secrets, or does not come to an end.
    pub fn new(model: Model<'_>) -> Result<Option<Self>> {
        refuse_unsearchable(model)?;
        if !model.rules.features.has_choices {
            return Ok(None);
        }

        let sample = best_sample(model).map_err(met_in_search)?;
        if sample.trials.is_empty() {
            return Err(never_ends(model));
        }
        let points = judge_points(model, &sample.trials).map_err(met_in_search)?;
        Ok(Some(Self {
            rollouts: sample.rollouts,
            rewards: Rewards::new(model, &sample.trials, points),
        }))
    }
}

/// Some games that were played with one kind of rollout.
struct Sample {
    rollouts: Rollouts,
    /// Those that came to an end.
    trials: Vec<Trial>,
    /// The steps that all of them took, for each that came to an end.
    steps_per_trial: u64,
}

impl Sample {
    fn play(model: Model<'_>, rollouts: Rollouts) -> Result<Self> {
        let mut lookahead = Lookahead::new(model, rollouts);
        let mut trials = Vec::new();
        for _ in 0..TRIAL_GAMES {
            if lookahead.machine.steps() > TRIAL_STEPS {
                break;
            }
            lookahead.begin_game();
            let ending = lookahead.roll_out()?;
            trials.extend(Trial::new(model, &lookahead.machine, &ending));
        }

        let steps_per_trial = lookahead.machine.steps().checked_div(trials.len() as u64);
        Ok(Self {
            rollouts,
            trials,
            steps_per_trial: steps_per_trial.unwrap_or(u64::MAX),
        })
    }
}

/// Returns a sample of the kind of rollout that suits the game.
///
/// Sensible rollouts say more than random ones, but may take ten times as long. Without chance the
/// tree soon grows deep enough to do without them. With chance it stays shallow, and needs them.
fn best_sample(model: Model<'_>) -> Result<Sample> {
    let features = &model.rules.features;
    if !features.has_prefer {
        return Sample::play(model, Rollouts::Random);
    }
    let sensible = Sample::play(model, Rollouts::Sensible)?;
    if features.has_chance && !sensible.trials.is_empty() {
        return Ok(sensible);
    }

    let random = Sample::play(model, Rollouts::Random)?;
    let is_affordable = sensible.steps_per_trial / MAX_COST_OF_PREFER <= random.steps_per_trial;
    if is_affordable && !sensible.trials.is_empty() {
        return Ok(sensible);
    }
    Ok(random)
}

/// Finds out whether points are good or bad: from how the rules rank them, or else from who wins.
///
/// A side that plays alone has nobody to be compared with, so there `prefer` must tell.
fn judge_points(model: Model<'_>, trials: &[Trial]) -> Result<Points> {
    let features = &model.rules.features;
    if let Some(ranking) = features.score_ranking {
        // High scores are good if the highest wins, and also if the lowest loses.
        let are_good = ranking.highest == ranking.wins;
        return Ok(if are_good { Points::Good } else { Points::Bad });
    }
    if model.sides() > 1 || !features.has_prefer {
        return Ok(Points::by_winners(trials));
    }

    let sensible = Sample::play(model, Rollouts::Sensible)?;
    let random = Sample::play(model, Rollouts::Random)?;
    Ok(Points::by_prefer(&sensible.trials, &random.trials))
}

fn refuse_unsearchable(model: Model<'_>) -> Result<()> {
    let mut budgets = model.policies.iter().filter_map(playouts_of);
    if let Some(playouts) = budgets.find(|it| !Policy::PLAYOUTS.contains(it)) {
        let message = format!("a search cannot have {playouts} playouts a decision");
        return Err(Diagnostic::error(Code::BadPolicy, message).hint(Policy::playouts_hint()));
    }
    if model.rules.features.has_secrets {
        let id = &model.game.id;
        let message = format!("{id} has secrets, and `search` would see through them");
        return Err(
            Diagnostic::error(Code::BadPolicy, message).hint("use `--policy sensible` or `random`")
        );
    }
    Ok(())
}

fn never_ends(model: Model<'_>) -> Diagnostic {
    let id = &model.game.id;
    let message = format!(
        "`search` learns from how games end, \
         and {id} is not over after {MAX_LENGTH} throws and decisions"
    );
    Diagnostic::error(Code::BadPolicy, message)
        .hint("add a limit on the rounds, or `[end]`, or a `prefer` that gets on with the game")
}
