//! Says which tip belongs to a game, and which game each of the tip's figures is about.

use std::sync::Arc;

use indexmap::IndexMap;

use super::locales::FileOwner;
use super::{Catalogue, Game};
use crate::definition::{At, Literal, Tip};
use crate::diagnostic::{Code, Diagnostic, Result};

/// The id of each message that words a tip begins so.
const TIP: &str = "tip";

/// A tip that is written in a game's file, and that applies to the variant at hand.
pub struct DeclaredTip<'a> {
    /// What the file says.
    pub tip: &'a At<Tip>,
    /// The id of the message that words it.
    pub message: String,
    /// Whether the game is as the tip was written for it: in that variant, without house rules.
    pub is_as_written: bool,
}

impl DeclaredTip<'_> {
    /// Returns whether the file says that the game is to have no tip.
    pub fn is_waived(&self) -> bool {
        self.tip.print == Some(false)
    }

    /// Returns whether any of its figures has a `proved` value.
    pub fn has_recorded_figures(&self) -> bool {
        let mut figures = self.tip.figures.values();
        figures.any(|figure| figure.proved.is_some())
    }
}

/// Returns the id of the message that words a variant's own tip, or else the game's.
pub(super) fn tip_message(variant: Option<&str>) -> String {
    match variant {
        Some(variant) => format!("{TIP}-{variant}"),
        None => TIP.to_owned(),
    }
}

/// Returns whether a message, or an attribute, is one of those that word tips.
pub fn is_tip_message(id: &str) -> bool {
    id.split(['-', '.']).next() == Some(TIP)
}

impl Game {
    /// Returns the tip that the game's own file has for this variant.
    ///
    /// A tip belongs to the code that it is written beside. So a game does not take it from one
    /// that it is `like`, and a further variant with rules of its own does not take the game's.
    pub fn declared_tip(&self) -> Option<DeclaredTip<'_>> {
        let tip = self.definition.tip.as_ref()?;
        let place = self.place(tip.span())?;
        if !Arc::ptr_eq(&place.source, &self.source) {
            return None;
        }

        let has_house_rules = !self.house_rules().is_empty();
        if let Some(variant) = &self.variant
            && self.variant_sets("tip")
        {
            return Some(DeclaredTip {
                tip,
                message: tip_message(Some(variant)),
                is_as_written: !has_house_rules,
            });
        }
        if self.variant_sets("rules") && !self.is_first_variant() {
            return None;
        }
        Some(DeclaredTip {
            tip,
            message: tip_message(None),
            is_as_written: self.is_first_variant() && !has_house_rules,
        })
    }

    /// Returns whether its `proved` values are the built-in ones, though a user has changed how it,
    /// or a game that it is `like`, is played.
    pub fn has_outdated_records(&self) -> bool {
        let own = self.lineage.last().expect("a lineage ends with its game");
        let changes_play = self.lineage.iter().any(|game| game.edits.changes_play);
        changes_play && !own.edits.changes_tips && own.takes_files_of(FileOwner::BuiltIn)
    }

    /// Returns whether the variant at hand replaces this key of the game's file.
    fn variant_sets(&self, key: &str) -> bool {
        let variant = self.variant.as_ref();
        let changes = variant.and_then(|id| self.definition.variants.get(id));
        changes.is_some_and(|changes| changes.contains_key(key))
    }
}

impl Catalogue {
    /// Returns a game under its house rules, but in another variant and with other parameters.
    pub fn varied(
        &self,
        game: &Game,
        variant: Option<&At<String>>,
        params: &IndexMap<String, At<Literal>>,
    ) -> Result<Game> {
        let mut varied = match variant {
            Some(id) => self.named_variant(game, id)?,
            None => game.clone(),
        };
        for (name, value) in params {
            varied
                .set(name, value.value.clone())
                .map_err(|error| error.at(game.place(value.span())))?;
        }
        Ok(varied)
    }

    fn named_variant(&self, game: &Game, id: &At<String>) -> Result<Game> {
        let known = &game.definition.variants;
        if !known.contains_key(&id.value) {
            let error = Diagnostic::unknown(Code::UnknownVariant, "variant", id, known.keys());
            return Err(error.at(game.place(id.span())));
        }
        self.variant_under_house_rules(game, Some(id))
    }
}
