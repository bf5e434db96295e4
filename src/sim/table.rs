//! A game, compiled for one table, with a policy for each seat.

use std::sync::OnceLock;

use super::budget::Budget;
use super::exact::Solution;
use super::report::ScoreKind;
use crate::catalogue::Game;
use crate::definition::Policy;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::{Machine, Mode, Program, Rules, Seating};

/// How far to look, among seeded games, for a fault that the solver has met.
const RUNS_TO_FIND_A_FAULT: u64 = 10_000;
const STEPS_TO_FIND_A_FAULT: u64 = 2_000_000;

pub struct Table {
    pub game: Game,
    pub rules: Rules,
    /// By seat.
    pub policies: Vec<Policy>,
    pub(super) program: Program,
    observed: OnceLock<Program>,
    /// Where a seat plays best.
    pub(super) solution: Option<Solution>,
}

/// Whether the policy needs the game solved.
pub(super) fn is_best(policy: Policy) -> bool {
    matches!(policy, Policy::BestScore | Policy::BestWin)
}

fn seats_where(policies: &[Policy], test: impl Fn(Policy) -> bool) -> u32 {
    policies
        .iter()
        .enumerate()
        .map(|(seat, policy)| u32::from(test(*policy)) << seat)
        .sum()
}

fn mode(policies: &[Policy], observed: bool) -> Mode {
    Mode {
        sensible: seats_where(policies, |policy| policy == Policy::Sensible),
        observed,
    }
}

impl Table {
    /// Takes no policy (`sensible`), one for all, or one for each seat or side. Best play is worked out at once.
    pub fn new(
        game: &Game,
        players: usize,
        policies: &[Policy],
        budget: Budget<'_>,
    ) -> Result<Self> {
        let rules = game.rules(players)?;
        let policies = by_seat(policies, &rules.seating)?;
        let mut table = Self::unsolved(game, rules, policies);
        if let Some(best) = table
            .policies
            .iter()
            .copied()
            .find(|policy| is_best(*policy))
        {
            table.refuse_unsolvable(best)?;
            // Without choices there is nothing to be best at.
            if table.rules.facts.has_choices {
                table.solution = Some(table.solve(budget)?);
            }
        }
        Ok(table)
    }

    fn unsolved(game: &Game, rules: Rules, policies: Vec<Policy>) -> Self {
        let program = rules.program(mode(&policies, false));
        Self {
            game: game.clone(),
            rules,
            policies,
            program,
            observed: OnceLock::new(),
            solution: None,
        }
    }

    fn refuse_unsolvable(&self, best: Policy) -> Result<()> {
        let (id, sides) = (&self.game.id, self.sides());
        if self.rules.facts.has_secrets {
            let message = format!(
                "{id} has secrets, and `{}` would see through them",
                best.name()
            );
            return Err(Diagnostic::error(Code::BadPolicy, message)
                .hint("use `--policy sensible` or `random`"));
        }
        if sides > 2 && self.policies.contains(&Policy::BestWin) {
            let message = format!("`best-win` needs two sides, and this table has {sides}");
            return Err(Diagnostic::error(Code::BadPolicy, message)
                .hint("seat fewer players, or use `best-score`"));
        }
        Ok(())
    }

    /// The whole game as a graph. An error says what to run instead, or how to see the fault.
    pub(super) fn solve(&self, budget: Budget<'_>) -> Result<Solution> {
        Solution::new(self, budget).map_err(|error| match error.code {
            Code::TooManyStates => self
                .or_estimate(error)
                .hint("`--max-states` sets another limit"),
            Code::NoExactOdds | Code::NoBestPlay => self.or_estimate(error),
            _ => {
                let any = Self::unsolved(
                    &self.game,
                    self.rules.clone(),
                    self.policies_or(Policy::Random),
                );
                let seen = any
                    .estimate_within(0, RUNS_TO_FIND_A_FAULT, STEPS_TO_FIND_A_FAULT)
                    .err();
                seen.unwrap_or_else(|| {
                    error.hint("this happens so seldom that no seeded game shows it")
                })
            }
        })
    }

    /// Adds the `sim` command that needs no solver.
    pub(super) fn or_estimate(&self, error: Diagnostic) -> Diagnostic {
        let arguments = arguments(&self.game, &self.policies_or(Policy::Sensible));
        error.hint(format!("`spielheft sim {arguments}` estimates by playing"))
    }

    fn policies_or(&self, instead_of_best: Policy) -> Vec<Policy> {
        self.policies
            .iter()
            .map(|policy| {
                if is_best(*policy) {
                    instead_of_best
                } else {
                    *policy
                }
            })
            .collect()
    }

    /// The slower program that tells what happens. It asks the same questions.
    pub fn observed(&self) -> &Program {
        self.observed
            .get_or_init(|| self.rules.program(mode(&self.policies, true)))
    }

    pub(super) fn sides(&self) -> usize {
        self.rules.seating.sides.len()
    }

    /// One bit for each seat that plays best.
    pub(super) fn best_seats(&self) -> u32 {
        seats_where(&self.policies, is_best)
    }

    pub(super) fn score_kind(&self) -> ScoreKind {
        match (self.rules.facts.has_scores, self.rules.facts.has_counters) {
            (true, _) => ScoreKind::Points,
            (false, true) => ScoreKind::Purse,
            (false, false) => ScoreKind::Nothing,
        }
    }

    /// What reports call a side's score, in parts of [`Self::denominator`].
    pub(super) fn worth(&self, machine: &Machine<'_>, side: usize) -> i64 {
        match self.score_kind() {
            ScoreKind::Points => machine.scores()[side],
            ScoreKind::Purse => machine.purse()[self.rules.seating.sides[side].clone()]
                .iter()
                .sum(),
            ScoreKind::Nothing => 0,
        }
    }

    pub(super) fn denominator(&self) -> i64 {
        if self.rules.facts.has_scores {
            self.game.denominator()
        } else {
            1
        }
    }

    /// The command that tells the game which [`super::playout::Playout::play`] plays.
    pub fn replay_command(&self, seed: u64, run: u64) -> String {
        format!(
            "spielheft replay {} --seed {seed} --run {run}",
            self.arguments()
        )
    }

    /// What sets up this table on a command line.
    pub fn arguments(&self) -> String {
        arguments(&self.game, &self.policies)
    }
}

fn arguments(game: &Game, policies: &[Policy]) -> String {
    let mut words = format!("{} --players {}", game.argument(), policies.len());
    if policies.iter().any(|policy| *policy != Policy::Sensible) {
        words += &format!(" --policy {}", names(policies));
    }
    words + &game.house_rule_arguments()
}

/// As `--policy` takes them.
pub(super) fn names(policies: &[Policy]) -> String {
    let names: Vec<&str> = policies.iter().map(|policy| policy.name()).collect();
    if names.iter().all(|name| *name == names[0]) {
        names[0].to_owned()
    } else {
        names.join(",")
    }
}

fn by_seat(policies: &[Policy], seating: &Seating) -> Result<Vec<Policy>> {
    match policies.len() {
        0 | 1 => Ok(vec![
            policies.first().copied().unwrap_or_default();
            seating.players
        ]),
        count if count == seating.players => Ok(policies.to_vec()),
        count if count == seating.sides.len() => Ok((0..seating.players)
            .map(|seat| policies[seating.side_of(seat)])
            .collect()),
        count => {
            let message = format!(
                "`--policy` names {count} policies, but `--players` is {}",
                seating.players
            );
            Err(Diagnostic::error(Code::BadPolicy, message)
                .hint("give one for all, or one for each seat or team"))
        }
    }
}
