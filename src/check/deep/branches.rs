//! Branches of the rules that neither play nor an example reaches.

use std::collections::BTreeMap;

use super::parameters::other_values;
use crate::catalogue::{Catalogue, Game};
use crate::check::play::{Trial, both_policies, games};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::study::{Studies, WorkedExample};

/// For each table and policy of each way to set the game up: a glance, and a long look before a branch is blamed.
const STEPS: [u64; 2] = [30_000, 1_500_000];

pub fn unreached(
    catalogue: &Catalogue,
    variants: &[Game],
    trials: &[Trial],
    examples: &[WorkedExample],
) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for (index, (game, trial)) in variants.iter().zip(trials).enumerate() {
        // Inherited rules are the concern of the game that they come from.
        if !game.owns_rules()
            || variants[..index]
                .iter()
                .any(|earlier| code(earlier) == code(game))
        {
            continue;
        }
        let mut open = Open {
            game,
            branches: trial.branches.iter().cloned().enumerate().collect(),
        };
        variants
            .iter()
            .zip(trials)
            .for_each(|(variant, trial)| open.reach(variant, &trial.reached));
        examples
            .iter()
            .for_each(|worked| open.reach(&worked.game, &worked.record.branches));
        for steps in STEPS {
            open.play_otherwise(variants, steps);
            open.play_relatives(catalogue, steps);
        }
        found.extend(open.branches.into_values().map(|span| {
            Diagnostic::note(
                Code::UnreachedBranch,
                "no game and no example took this branch",
            )
            .at(game.place(span))
            .hint(
                "remove it or, if it is rare, add an example with `print = false` that reaches it",
            )
        }));
    }
    found
}

fn code(game: &Game) -> Option<&str> {
    game.definition
        .rules
        .as_ref()
        .map(|rules| rules.code.as_str())
}

/// The branches of one game's code that are yet to be reached, by index.
struct Open<'a> {
    game: &'a Game,
    branches: BTreeMap<usize, Span>,
}

impl Open<'_> {
    fn reach<'b>(&mut self, by: &Game, branches: impl IntoIterator<Item = &'b usize>) {
        if code(by) == code(self.game) {
            for branch in branches {
                self.branches.remove(branch);
            }
        }
    }

    /// Plays each variant at every table, and with each parameter at its other values.
    fn play_otherwise(&mut self, variants: &[Game], steps: u64) {
        for game in variants.iter().filter(|game| code(game) == code(self.game)) {
            let range = *game.definition.players;
            (range.min..=range.max)
                .chain(game.alone())
                .for_each(|players| self.play(game, players, steps));
            for (name, param) in &game.definition.params {
                for value in other_values(param, &game.params[name]) {
                    let changed = game.with_trial_value(name, value);
                    [range.min, range.max]
                        .into_iter()
                        .for_each(|players| self.play(&changed, players, steps));
                }
            }
        }
    }

    /// The same for the games that share these rules, and their examples.
    fn play_relatives(&mut self, catalogue: &Catalogue, steps: u64) {
        for id in catalogue.ids().iter().filter(|id| **id != self.game.id) {
            if self.branches.is_empty() {
                return;
            }
            let Some(relative) = catalogue
                .plain(id)
                .ok()
                .filter(|game| game.definition.like.is_some())
            else {
                continue;
            };
            let variants = catalogue.variants(&relative).unwrap_or_default();
            if variants
                .iter()
                .any(|variant| code(variant) == code(self.game))
            {
                let examples = (0..relative.definition.examples.len())
                    .map(|n| Studies::default().example(catalogue, &relative, n));
                examples
                    .flatten()
                    .for_each(|worked| self.reach(&worked.game, &worked.record.branches));
                self.play_otherwise(&variants, steps);
            }
        }
    }

    /// A fault here is no finding: nobody may have meant the game to be set up so.
    fn play(&mut self, game: &Game, players: usize, steps: u64) {
        if self.branches.is_empty() {
            return;
        }
        for table in both_policies(game, players).unwrap_or_default() {
            for (_, record) in games(&table, 0, steps).map_while(Result::ok) {
                self.reach(game, &record.branches);
                if self.branches.is_empty() {
                    return;
                }
            }
        }
    }
}
