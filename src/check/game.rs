//! Runs every check of one game, in the order in which its findings are told.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::languages;
use super::messages::MessageCheck;
use super::play::{Effort, Playtest};
use super::report::FindingKey;
use super::verification::Verification;
use super::{Check, board, captions, claims, deep, ranked_by, tip, variants};
use crate::catalogue::{Draft, Game, Messages};
use crate::diagnostic::{Diagnostic, Result, Severity};
use crate::document::board::Palette;
use crate::document::figure::ExampleFigure;
use crate::document::sheet::{PrintedSheet, SheetRequest};
use crate::study::WorkedExample;
use crate::text::Lang;

/// The result of checking one game.
pub struct CheckedGame {
    /// The errors, warnings and notes of all its variants.
    pub found: Vec<Diagnostic>,
    /// How far it was verified, or `None` if it is too faulty to be played.
    pub verification: Option<Verification>,
}

/// Checks all variants of a game. `built_in` has the program's own messages, in English.
pub fn check(check: &Check<'_>, draft: &Draft, built_in: &Messages) -> CheckedGame {
    let mut found = Vec::new();
    let variants = keep_sound(check.catalogue.each_variant(draft), &mut found);

    // A game whose own sheet is faulty cannot be played. Its variants have reported the fault.
    let Ok(game) = &draft.clone().validate() else {
        return CheckedGame {
            found,
            verification: None,
        };
    };

    let replays = (0..game.definition.examples.len())
        .map(|index| check.studies.example(check.catalogue, game, index));
    let examples = keep_sound(replays, &mut found);

    found.extend(examples.iter().filter_map(|it| try_figure(it).err()));

    let (playtests, claim_findings) = rayon::join(
        || play_variants(check, &variants, &examples),
        || claims::findings(check, game),
    );
    for playtest in &playtests {
        found.extend_from_slice(&playtest.found);
    }
    found.extend(claim_findings);

    for variant in &variants {
        found.extend(board::findings(check.studies, variant, &examples));
        found.extend(try_sheet(check, variant).err());
        found.extend(tip::findings(check, variant));
        found.extend(ranked_by::finding(variant));
    }

    // Rules that break down never reach their other branches, and win for nobody.
    let has_errors = found.iter().any(|found| found.severity == Severity::Error);
    if check.deep && !has_errors {
        found.extend(deep::findings(check, &variants, &playtests, &examples));
    }
    remove_repeats(&mut found);

    match text_findings(check, &variants, &playtests, &examples, built_in) {
        Ok(in_texts) => found.extend(in_texts),
        Err(error) => found.push(error),
    }
    CheckedGame {
        found,
        verification: Some(Verification::new(game, &variants, &playtests)),
    }
}

/// Returns the values among the `results`, and adds their errors to `found`.
fn keep_sound<T>(
    results: impl IntoIterator<Item = Result<T>>,
    found: &mut Vec<Diagnostic>,
) -> Vec<T> {
    let mut sound = Vec::new();
    for result in results {
        match result {
            Ok(value) => sound.push(value),
            Err(error) => found.push(error),
        }
    }
    sound
}

fn play_variants(
    check: &Check<'_>,
    variants: &[Game],
    examples: &[WorkedExample],
) -> Vec<Playtest> {
    let effort = if check.deep {
        Effort::DEEP
    } else {
        Effort::USUAL
    };
    variants
        .par_iter()
        .map(|variant| Playtest::run(variant, examples, effort))
        .collect()
}

/// Makes the figure that an example declares, without laying it out.
fn try_figure(example: &WorkedExample) -> Result<()> {
    if example.figure.is_some() {
        let texts = example.game.texts(&Lang::english())?;
        ExampleFigure::new(example, &texts, Palette::Colour)?;
    }
    Ok(())
}

/// Makes the content of the game's sheet for the smallest table, without laying it out.
fn try_sheet(check: &Check<'_>, game: &Game) -> Result<()> {
    if game.definition.sheet.is_none() {
        return Ok(());
    }
    let players = game.definition.players.min;
    let warnings = &check.catalogue.warnings;
    let study = check.studies.for_sheet(game, players, warnings);

    let langs = [Lang::english()];
    let names = vec![None; players];
    PrintedSheet::new(game, &study, &SheetRequest::new(&langs, &names))?;
    Ok(())
}

/// Keeps the first finding of each code and line, since each table and variant meets the same
/// fault with other numbers. Notes count as repeats only if their words are the same too.
fn remove_repeats(found: &mut Vec<Diagnostic>) {
    let mut seen = BTreeSet::new();
    found.retain(|found| {
        let note = (found.severity == Severity::Note).then(|| found.message.clone());
        seen.insert((FindingKey::of(found), note))
    });
}

/// Compares the game's languages with each other, with its definition and with its examples.
fn text_findings(
    check: &Check<'_>,
    variants: &[Game],
    playtests: &[Playtest],
    examples: &[WorkedExample],
    built_in: &Messages,
) -> Result<Vec<Diagnostic>> {
    let game = &variants[0];
    let written = languages::game_messages(game)?;
    let required: Vec<_> = playtests
        .iter()
        .flat_map(|playtest| playtest.required_messages.iter().cloned())
        .collect();
    let message_check = MessageCheck {
        variants,
        written: &written,
        built_in,
        required: &required,
    };

    let mut found = languages::of_game(game, &written, check.langs)?;
    found.extend(message_check.findings()?);
    found.extend(variants::findings(variants)?);
    found.extend(tip::message_findings(variants, &written));
    found.extend(captions::findings(game, &written, examples)?);
    Ok(found)
}
