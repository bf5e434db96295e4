//! Finds a `prefer` that sees another seat's secret.
//!
//! A sampled game is played again with one secret changed. As long as all looks the same to
//! another seat, that seat must prefer the same options. If it does not, its `prefer` has read the
//! secret, and the odds of sensible play would be those of a cheat.

mod replay;

use super::sampling::replay_hint;
use crate::diagnostic::{Code, Diagnostic, Result, Span};
use crate::rules::{LinkMode, Program};
use crate::sim::Table;
use replay::{ALTERNATIVES, GivenAnswer, Replayer, SeatView, SecretChange};

/// Of each game, only this many secrets for each player are changed. The early secrets of many
/// games show more than all secrets of one.
const SECRETS_PER_PLAYER: usize = 4;
/// From a secret on, a game is followed for this many answers for each player. By the time the
/// table has gone round a few times, the secret is either out or forgotten.
const ANSWERS_PER_PLAYER: usize = 8;

/// Changes secrets until the `steps` are spent. The first `prefer` that sees one is an error.
pub fn check(table: &Table, steps: u64) -> Result<()> {
    let features = &table.rules.features;
    let players = table.rules.seating.players;
    if !features.has_secrets || !features.has_prefer || players < 2 {
        return Ok(());
    }

    let mut search = LeakSearch::new(table);
    for run in 0.. {
        let answers = search.replayer.answers_of_run(run)?;
        let secrets = (0..answers.len()).filter(|&index| answers[index].is_changeable_secret());

        for index in secrets.take(SECRETS_PER_PLAYER * players) {
            let secret = &answers[index];
            for seat in (0..players).filter(|&seat| seat != secret.seat) {
                if let Some(choice) = search.find_leak(&answers, index, seat) {
                    return Err(sees_secret(table, choice, secret).hint(replay_hint(table, run)));
                }
                if search.replayer.spent_steps() > steps {
                    return Ok(());
                }
            }
        }
        if search.replayer.spent_steps() > steps {
            break;
        }
    }
    Ok(())
}

/// The rules of one table, linked in each of the ways that the comparison needs.
struct LeakSearch<'a> {
    replayer: Replayer<'a>,
    /// The program in which every seat is offered every option.
    all_options: Program,
    /// For each seat, the program in which it alone is offered only what it prefers.
    preferred_options: Vec<Program>,
}

impl<'a> LeakSearch<'a> {
    fn new(table: &'a Table) -> Self {
        let seats = 0..table.rules.seating.players;
        Self {
            replayer: Replayer::new(table),
            all_options: link(table, 0),
            preferred_options: seats.map(|seat| link(table, 1 << seat)).collect(),
        }
    }

    /// Returns the choice at which `seat` prefers otherwise when the secret at `index` changes,
    /// though all looks the same to it.
    fn find_leak(&mut self, answers: &[GivenAnswer], index: usize, seat: usize) -> Option<Span> {
        let players = self.preferred_options.len();
        let end = answers.len().min(index + ANSWERS_PER_PLAYER * players);
        let answers = &answers[..end];

        let preferring = &self.preferred_options[seat];
        let original = self.replayer.view(preferring, seat, answers, None);
        for alternative in 1..=ALTERNATIVES {
            let change = Some(SecretChange { index, alternative });
            let changed = self.replayer.view(preferring, seat, answers, change);
            let Some(choice) = first_unexplained_difference(&original, &changed) else {
                continue;
            };

            // If the rules themselves offer other options, the seat can tell the games apart.
            let offered = self.replayer.view(&self.all_options, seat, answers, None);
            let offered_after_change = self.replayer.view(&self.all_options, seat, answers, change);
            if has_same_options_through(choice, &offered, &offered_after_change) {
                return Some(original.choices[choice].span.clone());
            }
        }
        None
    }
}

/// Links the rules so that they report events. `sensible` has a bit for each seat that prefers.
fn link(table: &Table, sensible: u32) -> Program {
    table.rules.program(LinkMode {
        sensible,
        observed: true,
    })
}

/// Returns the index of the first choice whose options differ, if the seat has seen no difference
/// between the two games until then.
fn first_unexplained_difference(original: &SeatView, changed: &SeatView) -> Option<usize> {
    let events = original.events.iter().zip(&changed.events);
    let shared_events = events.take_while(|(a, b)| a == b).count();

    let choices = original.choices.iter().zip(&changed.choices);
    choices
        .take_while(|(a, b)| a.events_before == b.events_before && a.span == b.span)
        .take_while(|(a, _)| a.events_before <= shared_events)
        .position(|(a, b)| a.options != b.options)
}

/// Returns whether both views have the same options at each choice, up to and including `last`.
fn has_same_options_through(last: usize, one: &SeatView, other: &SeatView) -> bool {
    let choices = one.choices.iter().zip(&other.choices);
    choices.take(last + 1).all(|(a, b)| a.options == b.options)
}

fn sees_secret(table: &Table, choice: Span, secret: &GivenAnswer) -> Diagnostic {
    let game = &table.game;
    let hidden_at = secret.hidden_at.clone().and_then(|span| game.place(span));
    let line = hidden_at.map_or(0, |place| place.line());

    let message = format!("this `prefer` depends on another seat's secret, from line {line}");
    Diagnostic::error(Code::PreferSeesSecret, message)
        .at(game.place(choice))
        .hint("use only what this seat can know, or `reveal` the secret first")
}
