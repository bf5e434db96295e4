//! Finds a `prefer` that sees another seat's secret, and a `say` that tells one.
//!
//! At a secret, a sampled game forks: it goes on both as it was and with another answer. The two
//! are followed until another seat can tell them apart. If what differs first is the options that
//! this seat prefers, its `prefer` has read the secret, and the odds of sensible play would be
//! those of a cheat. If it is the values of a `say`, the story gives the secret away.

mod answers;
mod fork;

use std::collections::BTreeMap;

use super::sampling::replay_hint;
use crate::diagnostic::{Code, Diagnostic, Result, Span};
use crate::rules::{LinkMode, Program};
use crate::sim::Table;
use answers::{AnsweredGame, GivenAnswer};
use fork::{Difference, Forker, SecretChange};

/// Of each game, so many secrets are changed for each seat that must not know them. They are spread
/// over the whole game, since rules may go wrong only in a late round.
const SECRETS_PER_SEAT: usize = 6;

/// Changes secrets until the `steps` are spent, and returns a warning for each `say` that tells
/// one. The first `prefer` that sees one is an error.
pub fn check(table: &Table, steps: u64) -> Result<Vec<Diagnostic>> {
    let players = table.rules.seating.players;
    if !table.rules.features.has_secrets || players < 2 {
        return Ok(Vec::new());
    }

    let all_options = link(table, 0);
    let preferred_options: Vec<Program> = (0..players).map(|seat| link(table, 1 << seat)).collect();
    let mut search = LeakSearch {
        table,
        max_steps: steps,
        sampling_steps: 0,
        offered: Forker::new(&all_options),
        preferred: preferred_options.iter().map(Forker::new).collect(),
        telling_says: BTreeMap::new(),
    };

    let mut run = 0;
    while !search.is_spent() {
        search.try_game(run)?;
        run += 1;
    }
    Ok(search.telling_says.into_values().collect())
}

/// The search at one table, with its rules linked in each of the ways that the comparison needs.
struct LeakSearch<'a> {
    table: &'a Table,
    max_steps: u64,
    /// The steps that playing the sampled games has taken.
    sampling_steps: u64,
    /// This forks the program in which every seat is offered every option.
    offered: Forker<'a>,
    /// For each seat, this forks the program in which it alone is offered only what it prefers.
    preferred: Vec<Forker<'a>>,
    /// The warning for each `say` that has told a secret, by its name.
    telling_says: BTreeMap<String, Diagnostic>,
}

impl LeakSearch<'_> {
    fn is_spent(&self) -> bool {
        let forkers = self.preferred.iter().chain([&self.offered]);
        self.sampling_steps + forkers.map(Forker::spent_steps).sum::<u64>() > self.max_steps
    }

    /// Changes some secrets of one seeded game, for each seat in turn.
    fn try_game(&mut self, run: u64) -> Result<()> {
        let game = AnsweredGame::play(self.table, run);
        self.sampling_steps += game.steps;

        for seat in 0..self.preferred.len() {
            self.offered.restart();
            self.preferred[seat].restart();
            for change in changes(&game.answers, seat, run) {
                self.try_change(&game.answers, change, run)?;
                if self.is_spent() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn try_change(
        &mut self,
        answers: &[GivenAnswer],
        change: SecretChange,
        run: u64,
    ) -> Result<()> {
        let table = self.table;
        let secret = &answers[change.index];
        match self.preferred[change.viewer].first_difference(answers, change) {
            Some(Difference::Options { index, choice }) => {
                // If the rules themselves offer other options, the seat can tell the games apart.
                let until_choice = &answers[..=index];
                let offered = self.offered.first_difference(until_choice, change);
                if !matches!(offered, Some(Difference::Options { .. })) {
                    return Err(sees_secret(table, choice, secret).hint(replay_hint(table, run)));
                }
            }
            Some(Difference::Say { name }) => {
                let warning = tells_secret(table, &name, secret).hint(replay_hint(table, run));
                self.telling_says.entry(name).or_insert(warning);
            }
            Some(Difference::Other) | None => {}
        }
        Ok(())
    }
}

/// Links the rules so that they report events. `sensible` has a bit for each seat that prefers.
fn link(table: &Table, sensible: u32) -> Program {
    table.rules.program(LinkMode {
        sensible,
        observed: true,
    })
}

/// Returns the changes to try in a game, in the order of play. Each `run` takes other secrets and
/// other answers, so that all have their turn.
fn changes(answers: &[GivenAnswer], viewer: usize, run: u64) -> Vec<SecretChange> {
    let secrets: Vec<usize> = (0..answers.len())
        .filter(|&index| answers[index].seat != viewer && answers[index].is_changeable_secret())
        .collect();
    let stride = secrets.len().div_ceil(SECRETS_PER_SEAT).max(1);
    let first = (run as usize + viewer) % stride;

    let picked = secrets.into_iter().skip(first).step_by(stride);
    picked
        .zip(run..)
        .map(|(index, alternative)| SecretChange {
            index,
            alternative,
            viewer,
        })
        .collect()
}

fn sees_secret(table: &Table, choice: Span, secret: &GivenAnswer) -> Diagnostic {
    let line = line_of(table, secret);
    let message = format!("this `prefer` depends on another seat's secret, from line {line}");
    Diagnostic::error(Code::PreferSeesSecret, message)
        .at(table.game.place(choice))
        .hint("use only what this seat can know, or `reveal` the secret first")
}

fn tells_secret(table: &Table, name: &str, secret: &GivenAnswer) -> Diagnostic {
    let id = format!("say-{name}");
    let mut required = table.rules.features.messages.iter();
    let say = required.find(|message| message.id == id);

    let line = line_of(table, secret);
    let message = format!("this `say` tells all seats a value from the secret of line {line}");
    Diagnostic::warning(Code::SayTellsSecret, message)
        .at(say.and_then(|say| table.game.place(say.span.clone())))
        .hint("if all are to know the value, `reveal` it first")
        .hint("if not, leave the `say` out: the throw, lot or choice itself is told as a secret")
}

/// Returns the line of the rules that hides a secret.
fn line_of(table: &Table, secret: &GivenAnswer) -> usize {
    let span = secret.hidden_at.clone();
    let place = span.and_then(|span| table.game.place(span));
    place.map_or(0, |place| place.line())
}
