//! Runs the exact solver for a table, and says what to do instead where it has no answer.

use super::budget::{Budget, is_beyond_reach};
use super::exact::{PossibleTotals, Solution, SolvedDecision};
use super::model::{Model, ScoreKind};
use super::policy;
use super::report::Report;
use super::table::Table;
use super::turns::TurnSolution;
use crate::definition::Policy;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::Machine;

/// So many seeded games are played, at most, to find a fault that the solver has met.
const RUNS_TO_FIND_A_FAULT: u64 = 10_000;
/// That search also ends after about so many steps of the machine.
const STEPS_TO_FIND_A_FAULT: u64 = 2_000_000;

impl Table {
    /// Works out the game's figures exactly.
    ///
    /// The errors `too-many-states` and `no-exact-odds` say that there is no answer within the
    /// budget, or none at all. Any other error is a fault of the rules.
    pub fn odds(&self, budget: Budget<'_>) -> Result<Report> {
        if policy::has_search(&self.policies) {
            let message = "`search` decides by playouts of its own, so it has no exact odds";
            let refusal = Diagnostic::error(Code::BadPolicy, message)
                .hint("`best-score` and `best-win` play best, and have exact odds");
            return Err(self.with_estimate_hint(refusal));
        }
        let model = self.model();
        if self.game.definition.end.has_draws() && !model.has_best_win() {
            let id = &self.game.id;
            let message = format!("the draws in `[end]` of {id} depend on all that went before");
            return Err(self.with_estimate_hint(Diagnostic::error(Code::NoExactOdds, message)));
        }

        if let Some(report) = self.odds_by_turns(budget)? {
            return self.fill_gaps(report, budget);
        }
        let solution = match &self.solution {
            Some(solution) => solution,
            None => &self.solve(budget)?,
        };
        let report = solution.report(model, budget);
        report.map_err(|refusal| self.with_estimate_hint(refusal))
    }

    /// Returns what can be proved within a budget of the totals that these policies give.
    pub fn possible_totals(&self, budget: Budget<'_>) -> PossibleTotals {
        let model = self.model();
        // Counters only change hands, and nobody pays more than they have. The solver could seldom
        // say more, since each way to share them out is a state.
        if model.score_kind() == ScoreKind::Purse {
            return PossibleTotals {
                min: Some(0),
                max: Some(Machine::new(&self.program).purses().iter().sum()),
                all: None,
            };
        }
        // The solver does not see the totals at which a draw by `[end]` breaks a game off.
        if self.game.definition.end.has_draws() {
            return PossibleTotals::default();
        }
        match Solution::new(model, budget) {
            Ok(solution) => solution.possible_totals(model, budget),
            Err(_) => PossibleTotals::default(),
        }
    }

    /// Makes sure that all states of a solved game are known, as tables of best play need them.
    /// Returns `false` if the game was solved by turns, and they do not fit the budget.
    pub fn find_all_states(&mut self, budget: Budget<'_>) -> Result<bool> {
        let Some(turn_solution) = &self.turn_solution else {
            return Ok(true);
        };
        if turn_solution.state_count > budget.states {
            return Ok(false);
        }
        self.solution = match self.solve(budget) {
            Err(error) if is_beyond_reach(&error) => None,
            solution => Some(solution?),
        };
        Ok(self.solution.is_some())
    }

    /// Returns every state in which a seat that plays best has to choose.
    pub(super) fn decisions(&self) -> impl Iterator<Item = SolvedDecision<'_>> {
        self.solution.iter().flat_map(Solution::decisions)
    }

    /// Solves the game if a seat's policy needs that, and else returns `None`.
    pub(super) fn find_best_play(&self, budget: Budget<'_>) -> Result<Option<Solution>> {
        let mut policies = self.policies.iter().copied();
        let Some(best) = policies.find(|policy| policy::is_best(*policy)) else {
            return Ok(None);
        };
        self.refuse_unsolvable(best)?;

        // Without choices there is nothing to be best at.
        if !self.rules.features.has_choices {
            return Ok(None);
        }
        self.solve(budget).map(Some)
    }

    /// Does as [`Self::find_best_play`] if the game suits the solver by turns, and else returns
    /// `None`.
    pub(super) fn find_best_play_by_turns(
        &self,
        budget: Budget<'_>,
    ) -> Result<Option<TurnSolution>> {
        let model = self.model();
        if model.best_seats().is_empty() || self.rules.features.has_secrets {
            return Ok(None);
        }
        TurnSolution::new(model, budget).map_err(|error| self.explain(error))
    }

    /// Works out the figures if the game suits the solver by turns, and else returns `None`.
    fn odds_by_turns(&self, budget: Budget<'_>) -> Result<Option<Report>> {
        let model = self.model();
        let report = match &self.turn_solution {
            Some(solution) => solution.report(model, budget),
            None if model.best_seats().is_empty() => {
                TurnSolution::report_of_fixed_play(model, budget)
            }
            None => Ok(None),
        };
        report.map_err(|error| self.explain(error))
    }

    /// Turns to the graph if a report by turns lacks the scores' distribution and the game is small
    /// enough. Only the graph can list totals that lie far apart.
    fn fill_gaps(&self, by_turns: Report, budget: Budget<'_>) -> Result<Report> {
        let has_distribution = by_turns.score.iter().all(|it| it.distribution.is_some());
        if has_distribution || by_turns.states > Some(budget.states) {
            return Ok(by_turns);
        }
        let solution = self.solve(budget);
        match solution.and_then(|solution| solution.report(self.model(), budget)) {
            Ok(by_graph) if by_graph.score[0].distribution.is_some() => Ok(by_graph),
            Err(error) if !is_beyond_reach(&error) => Err(error),
            _ => Ok(by_turns),
        }
    }

    fn refuse_unsolvable(&self, best: Policy) -> Result<()> {
        if self.rules.features.has_secrets {
            let id = &self.game.id;
            let policy = best.name();
            let message = format!("{id} has secrets, and `{policy}` would see through them");
            return Err(Diagnostic::error(Code::BadPolicy, message)
                .hint("use `--policy sensible` or `random`"));
        }

        let model = self.model();
        let sides = model.sides();
        if sides > 2 && model.has_best_win() {
            let message = format!("`best-win` needs two sides, and this table has {sides}");
            return Err(Diagnostic::error(Code::BadPolicy, message)
                .hint("seat fewer players, or use `best-score`"));
        }
        Ok(())
    }

    /// Solves the graph of all states.
    fn solve(&self, budget: Budget<'_>) -> Result<Solution> {
        let model = Model {
            policies: &policy::as_solved(&self.policies),
            ..self.model()
        };
        Solution::new(model, budget).map_err(|error| self.explain(error))
    }

    /// Adds to an error of a solver what to run instead, or how to see the fault.
    fn explain(&self, error: Diagnostic) -> Diagnostic {
        match error.code {
            Code::TooManyStates => self
                .with_estimate_hint(error)
                .hint("`--max-states` sets another limit, and searches until that is used up"),
            Code::NoExactOdds | Code::NoBestPlay => self.with_estimate_hint(error),
            _ => self.reproduce(error),
        }
    }

    /// Looks for a seeded game in which the rules go wrong, since only that can be replayed.
    /// Returns that game's fault, or else the one that the solver has met.
    fn reproduce(&self, fault: Diagnostic) -> Diagnostic {
        let solved = policy::as_solved(&self.policies);
        let policies = policy::replace_best(&solved, Policy::Random);
        let table = Self::unsolved(&self.game, self.rules.clone(), policies);

        match table.estimate_within(0, RUNS_TO_FIND_A_FAULT, STEPS_TO_FIND_A_FAULT) {
            Err(replayable) => replayable,
            Ok(_) => fault.hint("this happens so seldom that no seeded game shows it"),
        }
    }
}
