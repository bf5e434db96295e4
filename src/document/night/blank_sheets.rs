//! The sheets of an evening before any name is written on them.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use crate::catalogue::Game;
use crate::diagnostic::Result;
use crate::document::sheet::{PrintedSheet, SheetRequest};
use crate::night::EveningStudy;
use crate::text::Lang;

/// A cache of sheets without names. All tables of one size that play the same game share one.
pub struct BlankSheets<'a> {
    study: &'a EveningStudy,
    langs: &'a [Lang],
    sheets: BTreeMap<BlankSheetKey, PrintedSheet>,
}

/// What tells one blank sheet from another.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct BlankSheetKey {
    /// The game's name, with its variant.
    game: String,
    players: usize,
}

impl<'a> BlankSheets<'a> {
    /// Makes an empty cache for sheets in these languages.
    pub fn new(study: &'a EveningStudy, langs: &'a [Lang]) -> Self {
        Self {
            study,
            langs,
            sheets: BTreeMap::new(),
        }
    }

    /// Returns a game's sheet for a table of this size, with its rule card.
    pub fn get(&mut self, game: &Game, players: usize) -> Result<&PrintedSheet> {
        let key = BlankSheetKey {
            game: game.name(),
            players,
        };
        match self.sheets.entry(key) {
            Entry::Occupied(known) => Ok(known.into_mut()),
            Entry::Vacant(vacant) => {
                let names = vec![None; players];
                let request = SheetRequest {
                    rules: true,
                    ..SheetRequest::new(self.langs, &names)
                };
                let sheet = PrintedSheet::new(game, self.study.sheet(game, players), &request)?;
                Ok(vacant.insert(sheet))
            }
        }
    }
}
