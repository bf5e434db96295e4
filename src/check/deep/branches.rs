//! Finds branches of the rules that neither play nor an example reaches.

use std::collections::BTreeMap;

use super::parameters::other_values;
use crate::catalogue::Game;
use crate::check::play::Playtest;
use crate::check::{Check, sampling};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::study::WorkedExample;

/// Each table and policy of each way to set the game up first plays for this many steps.
const SHORT_SEARCH_STEPS: u64 = 30_000;
/// If branches are left after that, each plays for this many before they are reported.
const LONG_SEARCH_STEPS: u64 = 1_500_000;

/// Returns a note for each branch that was taken in no variant, at no table, with no parameter at
/// an end of its range, and in no game that shares the rules.
pub fn unreached(
    check: &Check<'_>,
    variants: &[Game],
    playtests: &[Playtest],
    examples: &[WorkedExample],
) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for (index, game) in variants.iter().enumerate() {
        let mut earlier_variants = variants[..index].iter();
        let was_searched = earlier_variants.any(|earlier| have_same_rules(earlier, game));
        // Inherited rules are the concern of the game that they come from.
        if was_searched || !game.owns_rules() {
            continue;
        }

        let mut search = BranchSearch::new(game, &playtests[index].branches);
        for (variant, playtest) in variants.iter().zip(playtests) {
            search.strike(variant, &playtest.reached_branches);
        }
        for example in examples {
            search.strike(&example.game, &example.record.branches);
        }
        for steps in [SHORT_SEARCH_STEPS, LONG_SEARCH_STEPS] {
            search.play_every_setup(variants, steps);
            search.play_relatives(check, steps);
        }

        for branch in search.unreached.into_values() {
            found.push(unreached_branch(game, branch));
        }
    }
    found
}

fn unreached_branch(game: &Game, branch: Span) -> Diagnostic {
    let message = "no game and no example took this branch";
    Diagnostic::note(Code::UnreachedBranch, message)
        .at(game.place(branch))
        .hint("remove it or, if it is rare, add an example with `print = false` that reaches it")
}

fn have_same_rules(one: &Game, other: &Game) -> bool {
    rules_code(one) == rules_code(other)
}

fn rules_code(game: &Game) -> Option<&str> {
    let rules = game.definition.rules.as_ref()?;
    Some(rules.code.as_str())
}

/// Looks for play that takes the branches of one game's rules.
struct BranchSearch<'a> {
    game: &'a Game,
    /// The branches that are yet to be reached, by their indices.
    unreached: BTreeMap<usize, Span>,
}

impl<'a> BranchSearch<'a> {
    fn new(game: &'a Game, branches: &[Span]) -> Self {
        Self {
            game,
            unreached: branches.iter().cloned().enumerate().collect(),
        }
    }

    fn is_done(&self) -> bool {
        self.unreached.is_empty()
    }

    /// Strikes off the branches that a game took, provided that it has the same rules.
    fn strike<'b>(&mut self, played: &Game, taken: impl IntoIterator<Item = &'b usize>) {
        if have_same_rules(played, self.game) {
            for branch in taken {
                self.unreached.remove(branch);
            }
        }
    }

    /// Plays each variant at every table, and with each parameter at its other values.
    fn play_every_setup(&mut self, variants: &[Game], steps: u64) {
        for variant in variants {
            if !have_same_rules(variant, self.game) {
                continue;
            }

            let allowed = *variant.definition.players;
            for players in (allowed.min..=allowed.max).chain(variant.players_for_one_side()) {
                self.play(variant, players, steps);
            }
            for (name, param) in &variant.definition.params {
                for value in other_values(param, &variant.params[name]) {
                    let changed = variant.with_trial_value(name, value);
                    self.play(&changed, allowed.min, steps);
                    self.play(&changed, allowed.max, steps);
                }
            }
        }
    }

    /// Plays the examples and every set-up of the games that inherit these rules through `like`.
    fn play_relatives(&mut self, check: &Check<'_>, steps: u64) {
        let catalogue = check.catalogue;
        for id in catalogue.ids().iter().filter(|id| **id != self.game.id) {
            if self.is_done() {
                return;
            }
            let relative = match catalogue.plain(id) {
                Ok(game) if game.definition.like.is_some() => game,
                _ => continue,
            };
            let variants = catalogue.variants(&relative).unwrap_or_default();
            if !variants.iter().any(|game| have_same_rules(game, self.game)) {
                continue;
            }

            for index in 0..relative.definition.examples.len() {
                if let Ok(example) = check.studies.example(catalogue, &relative, index) {
                    self.strike(&example.game, &example.record.branches);
                }
            }
            self.play_every_setup(&variants, steps);
        }
    }

    /// Plays one set-up. A fault here is no finding: nobody may have meant the game to be so.
    fn play(&mut self, game: &Game, players: usize, steps: u64) {
        if self.is_done() {
            return;
        }
        for table in sampling::tables_by_policy(game, players).unwrap_or_default() {
            for sampled in sampling::games(&table, 0, steps).map_while(Result::ok) {
                self.strike(game, &sampled.record.branches);
                if self.is_done() {
                    return;
                }
            }
        }
    }
}
