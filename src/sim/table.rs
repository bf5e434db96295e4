//! A game, compiled for one table, with a policy for each seat.

use std::sync::OnceLock;

use super::budget::Budget;
use super::exact::Solution;
use super::model::Model;
use super::policy;
use super::search::Plan;
use super::turns::TurnSolution;
use crate::catalogue::Game;
use crate::definition::Policy;
use crate::diagnostic::{Diagnostic, Result};
use crate::rules::{CompiledRules, LinkMode, Program};

/// A game that is ready to be played by a certain number of players, each with a policy.
pub struct Table {
    /// The game, with its variant and house rules.
    pub game: Game,
    /// The rules, compiled for this number of players.
    pub rules: CompiledRules,
    /// The policy of each seat.
    pub policies: Vec<Policy>,
    /// The fast program, which has no events.
    pub(super) program: Program,
    /// The solved game, if a seat plays best and the rules have choices.
    pub(super) solution: Option<Solution>,
    /// The game solved by turns, which takes the place of `solution` if its turns are long.
    pub(super) turn_solution: Option<TurnSolution>,
    /// How the seats search, if any does and the rules have choices.
    pub(super) plan: Option<Plan>,
    /// The program with events, which is linked when it is first needed.
    observed: OnceLock<Program>,
}

impl Table {
    /// Compiles a game for so many players, and solves it within `budget` if a seat plays best.
    ///
    /// `policies` holds one policy for all, or one for each seat or side. If it is empty, all play
    /// sensibly.
    pub fn new(
        game: &Game,
        players: usize,
        policies: &[Policy],
        budget: Budget<'_>,
    ) -> Result<Self> {
        let rules = game.rules(players)?;
        let policies = policy::by_seat(policies, &rules.seating)?;
        if policy::has_search(&policies) {
            return Self::with_search(game, rules, policies, budget);
        }

        let mut table = Self::unsolved(game, rules, policies);
        table.turn_solution = table.find_best_play_by_turns(budget)?;
        if table.turn_solution.is_none() {
            table.solution = table.find_best_play(budget)?;
        }
        Ok(table)
    }

    /// Does as [`Self::new`], where a seat searches.
    fn with_search(
        game: &Game,
        rules: CompiledRules,
        policies: Vec<Policy>,
        budget: Budget<'_>,
    ) -> Result<Self> {
        // The search plays on from copies of the real game, with or without `prefer`.
        let program = rules.program_with_free_opening(LinkMode {
            sensible: policy::sensible_seats(&policies),
            observed: false,
        });
        let mut table = Self::with_program(game, rules, policies, program);
        table.plan = Plan::new(table.model())?;
        table.solution = table.find_best_play(budget)?;
        Ok(table)
    }

    /// Makes a table that knows no best play yet. `policies` has one for each seat.
    pub(super) fn unsolved(game: &Game, rules: CompiledRules, policies: Vec<Policy>) -> Self {
        let program = rules.program(LinkMode {
            sensible: policy::sensible_seats(&policies),
            observed: false,
        });
        Self::with_program(game, rules, policies, program)
    }

    /// Does as [`Self::unsolved`], with a program that has been linked for these policies.
    pub(super) fn with_program(
        game: &Game,
        rules: CompiledRules,
        policies: Vec<Policy>,
        program: Program,
    ) -> Self {
        Self {
            game: game.clone(),
            rules,
            policies,
            program,
            solution: None,
            turn_solution: None,
            plan: None,
            observed: OnceLock::new(),
        }
    }

    /// Returns the view of this table that the solver and the reports work with.
    pub(super) fn model(&self) -> Model<'_> {
        Model {
            game: &self.game,
            rules: &self.rules,
            policies: &self.policies,
            program: &self.program,
        }
    }

    /// Returns the slower program that reports events. It asks the same questions as the fast one.
    pub fn observed(&self) -> &Program {
        self.observed.get_or_init(|| {
            self.rules.program(LinkMode {
                sensible: policy::sensible_seats(&self.policies),
                observed: true,
            })
        })
    }

    /// Returns whether a seat searches, and has anything to decide.
    pub fn has_search(&self) -> bool {
        self.plan.is_some()
    }

    /// Returns the arguments that set up this table on a command line.
    pub fn arguments(&self) -> String {
        arguments(&self.game, &self.policies)
    }

    /// Returns the command that replays the playout with this seed and run.
    pub fn replay_command(&self, seed: u64, run: u64) -> String {
        let arguments = self.arguments();
        format!("spielheft replay {arguments} --seed {seed} --run {run}")
    }

    /// Adds to a fault of the rules the command that replays the game in which it came up.
    pub(super) fn with_replay_hint(&self, fault: Diagnostic, seed: u64, run: u64) -> Diagnostic {
        fault.hint(format!("`{}` shows it", self.replay_command(seed, run)))
    }

    /// Adds to a refusal of the solver the `sim` command that needs no solver.
    pub(super) fn with_estimate_hint(&self, refusal: Diagnostic) -> Diagnostic {
        let policies = policy::replace_best(&self.policies, Policy::Sensible);
        let arguments = arguments(&self.game, &policies);
        refusal.hint(format!("`spielheft sim {arguments}` estimates by playing"))
    }
}

fn arguments(game: &Game, policies: &[Policy]) -> String {
    let mut words = format!("{} --players {}", game.argument(), policies.len());
    if policies.iter().any(|policy| *policy != Policy::Sensible) {
        words += &format!(" --policy {}", policy::names(policies));
    }
    words + &game.house_rule_arguments()
}
