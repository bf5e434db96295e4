//! Proves a game's tips, tells their figures, and holds them against the game's messages.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::Check;
use super::wording::missing_message;
use crate::catalogue::{DeclaredTip, Game, Messages, is_tip_message};
use crate::definition::{At, TipFigure};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files;
use crate::study::tip::{FoundFigure, QUICK_STEPS, SlowFigures, TipProof};
use crate::text::Lang;

/// Returns what is wrong with the tip that is written for a variant, and on request its figures.
pub fn findings(check: &Check<'_>, variant: &Game) -> Vec<Diagnostic> {
    let game = &variant.without_house_rules();
    let Some(declared) = written_tip(game) else {
        return Vec::new();
    };

    let mut found = Vec::new();
    let mut verdict = Ok(());
    if check.deep || check.tips {
        verdict = prove_afresh(check, game, &declared, &mut found);
    } else if declared.has_recorded_figures() {
        let place = game.place(declared.tip.span());
        found.extend(unproved_records(game).map(|note| note.at(place)));
    }
    // What is printed rests on the recorded figures, so those must prove it too.
    if verdict.is_ok() && found.iter().all(|it| it.code == Code::TipFigure) {
        verdict = check.studies.tip(check.catalogue, game).map(drop);
    }
    found.extend(verdict.err());
    found
}

/// Returns the tip that is written for this very variant.
fn written_tip(game: &Game) -> Option<DeclaredTip<'_>> {
    let declared = game.declared_tip()?;
    (declared.is_as_written && !declared.is_waived()).then_some(declared)
}

/// Returns a note if a tip's `proved` values may not be those of the game as the user has it.
fn unproved_records(game: &Game) -> Option<Diagnostic> {
    let message = if game.has_outdated_records() {
        "this tip is left out, since its `proved` was found for the built-in rules"
    } else if files::is_built_in(&game.source) {
        return None;
    } else {
        "this tip's `proved` is taken on trust"
    };
    let command = format!("spielheft check {} --tips", game.argument());
    let hint = format!("`{command}` works it out, and says what to write if it has changed");
    Some(Diagnostic::note(Code::TipFigure, message).hint(hint))
}

/// Works out even the slow figures, and adds to `found` what there is to say of each.
fn prove_afresh(
    check: &Check<'_>,
    game: &Game,
    declared: &DeclaredTip<'_>,
    found: &mut Vec<Diagnostic>,
) -> Result<()> {
    let mut proof = TipProof::new(check.catalogue, game, declared);
    let outcome = proof.find_figures(SlowFigures::WorkedOut);

    for (name, figure) in &proof.figures {
        let written = &declared.tip.figures[name];
        let place = game.place(written.span());
        if check.tips {
            found.push(describe(name, figure, written, &proof).at(place.clone()));
        }
        found.extend(misrecorded(name, figure, written).map(|error| error.at(place)));
    }
    outcome?;
    proof.conclude(check.studies).map(drop)
}

/// Returns a note with a figure's value, its method and its cost.
fn describe(
    name: &str,
    figure: &FoundFigure,
    written: &At<TipFigure>,
    proof: &TipProof<'_>,
) -> Diagnostic {
    let error = figure.value.error();
    let method = match figure.games {
        0 if error == 0.0 => "exact".to_owned(),
        0 => format!("± {error:.3}"),
        games => format!("± {error:.3}, from {games} games"),
    };

    let message = format!("`{name}` is {} ({method})", figure.value);
    let mut note = Diagnostic::note(Code::TipFigure, message);
    if figure.steps > 0 {
        let share = 100 * figure.steps / QUICK_STEPS;
        let cost = format!("{share}% of the work that a tip may take in every build");
        note = note.hint(cost);
    }
    if let Some(best) = proof.with_best_play(written) {
        note = note.hint(format!("best play in place of the rule makes it {best}"));
    }
    note
}

/// Returns an error if a slow figure has no `proved`, or another one than was found.
fn misrecorded(name: &str, figure: &FoundFigure, written: &TipFigure) -> Option<Diagnostic> {
    let value = &figure.value;
    let error = match &written.proved {
        Some(proved) if !value.confirms(&(&proved.value).into()) => Diagnostic::error(
            Code::WrongTip,
            format!("`{name}` is not what `proved` says"),
        ),
        None if figure.is_slow => Diagnostic::error(
            Code::SlowTip,
            format!("`{name}` is too slow for every build"),
        ),
        _ => return None,
    };
    Some(error.hint(format!("write `proved = {value}`")))
}

/// Returns the names of the figures that a message of a tip is given, if a variant has that tip.
pub fn placeables(variants: &[Game], id: &str) -> Option<BTreeSet<String>> {
    let message = id.split('.').next()?;
    let mut tips = variants.iter().filter_map(Game::declared_tip);
    let declared = tips.find(|declared| declared.message == message)?;
    Some(declared.tip.figures.keys().cloned().collect())
}

/// Finds the messages that a tip needs and no language has, and those that no tip needs.
pub fn message_findings(variants: &[Game], written: &IndexMap<Lang, Messages>) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    let mut printed = BTreeSet::new();
    for variant in variants {
        let game = &variant.without_house_rules();
        let Some(declared) = written_tip(game) else {
            continue;
        };
        printed.insert(format!("{}.more", declared.message));
        for id in needed_messages(&declared) {
            if !written.values().any(|messages| messages.contains_key(&id)) {
                found.push(missing_tip_message(&id).at(game.place(declared.tip.span())));
            }
            printed.insert(id);
        }
    }

    for message in written.values().flat_map(IndexMap::values) {
        if is_tip_message(&message.id) && !printed.contains(&message.id) {
            let text = format!("`{}` is never printed", message.id);
            let warning = Diagnostic::warning(Code::BadMessage, text).at(message.place.clone());
            found.push(warning.hint("no `[tip]`, or no chart of one, calls for it"));
        }
    }
    found
}

/// Returns the ids of the messages and attributes without which a tip cannot be printed.
fn needed_messages(declared: &DeclaredTip<'_>) -> Vec<String> {
    let id = &declared.message;
    let mut needed = vec![id.clone()];
    if let Some(chart) = &declared.tip.chart {
        needed.push(format!("{id}.unit"));
        needed.extend((1..=chart.groups.len()).map(|number| format!("{id}.group-{number}")));
    }
    needed
}

fn missing_tip_message(id: &str) -> Diagnostic {
    missing_message(id).hint(
        "a tip takes no words from another: not through `like`, and not from one that it changes",
    )
}
