//! Sums up how far a check has verified one game.

use std::collections::BTreeSet;

use super::play::Playtest;
use crate::catalogue::Game;

/// What a check has done with the variants of one game.
#[derive(Debug)]
pub struct Verification {
    /// The game that was checked.
    pub game: Game,
    /// The variants in which every way to play was tried. A game without any has one empty name.
    pub proved_variants: Vec<String>,
    /// The numbers of players that games were sampled for. A game without rules has none.
    pub table_sizes: BTreeSet<usize>,
    /// Whether any variant has feats of dexterity, whose rate of success is only assumed.
    pub has_attempts: bool,
}

impl Verification {
    /// Sums up the `playtests`, of which there is one for each of the `variants`.
    pub fn new(game: &Game, variants: &[Game], playtests: &[Playtest]) -> Self {
        let mut proved_variants = Vec::new();
        let mut table_sizes = BTreeSet::new();
        for (variant, playtest) in variants.iter().zip(playtests) {
            if playtest.is_proved {
                proved_variants.push(variant.variant.clone().unwrap_or_default());
            }
            table_sizes.extend(&playtest.table_sizes);
        }

        Self {
            game: game.clone(),
            proved_variants,
            table_sizes,
            has_attempts: playtests.iter().any(|playtest| playtest.has_attempts),
        }
    }
}
