//! Every check of one game, in the order in which its findings are told.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::languages::{self, Messages};
use super::messages::Review;
use super::play::{self, Trial};
use super::proofs::Survey;
use super::{Check, captions, claims, deep, site};
use crate::catalogue::Game;
use crate::diagnostic::{Diagnostic, Result, Severity};
use crate::document::sheet::{Request, Sheet};
use crate::study::{Worked, worked_example};
use crate::text::Lang;

pub fn check(check: &Check<'_>, game: &Game, built_in: &Messages) -> (Vec<Diagnostic>, Survey) {
    let mut found = Vec::new();
    let variants = variants(check, game, &mut found);
    let replayed = (0..game.definition.examples.len())
        .map(|index| worked_example(check.catalogue, game, index));
    let examples: Vec<Worked> = replayed
        .filter_map(|worked| worked.map_err(|error| found.push(error)).ok())
        .collect();
    let (trials, claimed) = rayon::join(
        || {
            variants
                .par_iter()
                .map(|variant| play::trial(variant, &examples, check.deep))
                .collect::<Vec<Trial>>()
        },
        || claims::findings(check.catalogue, game),
    );
    found.extend(
        trials
            .iter()
            .flat_map(|trial| trial.found.iter().cloned())
            .chain(claimed),
    );
    for variant in &variants {
        found.extend(
            variant
                .board()
                .map(|board| board.faults())
                .unwrap_or_default(),
        );
        found.extend(printable(check, variant).err());
    }
    // Rules that break down never reach their other branches, and win for nobody.
    if check.deep && found.iter().all(|found| found.severity != Severity::Error) {
        found.extend(deep::notes(check.catalogue, &variants, &trials, &examples));
    }
    // Each table and variant meets the same fault, with other numbers.
    let mut seen = BTreeSet::new();
    found.retain(|found| {
        seen.insert((
            site(found),
            (found.severity == Severity::Note).then(|| found.message.clone()),
        ))
    });
    found.extend(
        texts(check, &variants, &trials, &examples, built_in).unwrap_or_else(|error| vec![error]),
    );
    (found, Survey::new(game, &variants, &trials))
}

/// Each variant that can be read, under those of the game's house rules that it takes.
fn variants(check: &Check<'_>, game: &Game, found: &mut Vec<Diagnostic>) -> Vec<Game> {
    let variant = |id: &String| {
        if game.variant.as_ref() == Some(id) {
            return Some(game.clone());
        }
        let mut variant = check
            .catalogue
            .variant(game, Some(id))
            .map_err(|error| found.push(error))
            .ok()?;
        game.house_rules()
            .into_iter()
            .for_each(|(name, value)| drop(variant.set(name, value.clone())));
        Some(variant)
    };
    match &game.definition.variants {
        ids if ids.is_empty() => vec![game.clone()],
        ids => ids.keys().filter_map(variant).collect(),
    }
}

fn printable(check: &Check<'_>, game: &Game) -> Result<()> {
    if game.definition.sheet.is_some() {
        let (langs, names) = ([Lang::english()], vec![None; game.definition.players.min]);
        Sheet::new(&check.catalogue.files, game, &Request::new(&langs, &names))?;
    }
    Ok(())
}

fn texts(
    check: &Check<'_>,
    variants: &[Game],
    trials: &[Trial],
    examples: &[Worked],
    built_in: &Messages,
) -> Result<Vec<Diagnostic>> {
    let game = &variants[0];
    let written = languages::written(game)?;
    let wanted: Vec<_> = trials
        .iter()
        .flat_map(|trial| trial.wanted.iter().cloned())
        .collect();
    let mut found = languages::of_game(game, &written, check.langs);
    found.extend(
        Review {
            variants,
            written: &written,
            built_in,
            wanted: &wanted,
        }
        .findings()?,
    );
    found.extend(captions::findings(game, &written, examples)?);
    Ok(found)
}
