//! Every check of one game, in the order in which its findings are told.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::languages::{self, Messages};
use super::messages::Review;
use super::play::{self, Trial};
use super::proofs::Survey;
use super::{Check, captions, claims, deep, site};
use crate::catalogue::{Draft, Game};
use crate::diagnostic::{Diagnostic, Result, Severity};
use crate::document::sheet::{Request, Sheet};
use crate::study::WorkedExample;
use crate::text::Lang;

pub fn check(
    check: &Check<'_>,
    draft: &Draft,
    built_in: &Messages,
) -> (Vec<Diagnostic>, Option<Survey>) {
    let mut found = Vec::new();
    let mut variants = Vec::new();
    for variant in check.catalogue.each_variant(draft) {
        match variant {
            Ok(variant) => variants.push(variant),
            Err(fault) => found.push(fault),
        }
    }
    // A game whose own sheet is faulty cannot be played. Its variants have reported the fault.
    let Ok(game) = &draft.clone().validate() else {
        return (found, None);
    };
    let replayed = (0..game.definition.examples.len())
        .map(|index| check.studies.example(check.catalogue, game, index));
    let examples: Vec<WorkedExample> = replayed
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
    (found, Some(Survey::new(game, &variants, &trials)))
}

fn printable(check: &Check<'_>, game: &Game) -> Result<()> {
    if game.definition.sheet.is_some() {
        let (langs, names) = ([Lang::english()], vec![None; game.definition.players.min]);
        let study = check
            .studies
            .for_sheet(game, names.len(), &check.catalogue.warnings);
        Sheet::new(game, &study, &Request::new(&langs, &names))?;
    }
    Ok(())
}

fn texts(
    check: &Check<'_>,
    variants: &[Game],
    trials: &[Trial],
    examples: &[WorkedExample],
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
