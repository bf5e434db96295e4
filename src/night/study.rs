//! Gathers what the papers of an evening need to know of its games.

use std::collections::BTreeMap;

use super::evening::Evening;
use crate::catalogue::Game;
use crate::diagnostic::{Result, Warnings};
use crate::study::{BoardStudy, SheetStudy, Studies};

/// The studies for all sheets and boards of one evening.
pub struct EveningStudy {
    /// These go by the game's name and the size of the table.
    sheets: BTreeMap<(String, usize), SheetStudy>,
    /// These go by the game's name.
    boards: BTreeMap<String, BoardStudy>,
}

impl EveningStudy {
    /// Studies each game of an evening at each size of table that it is played at.
    pub fn new(evening: &Evening, studies: &Studies, warnings: &Warnings) -> Result<Self> {
        let mut sheets = BTreeMap::new();
        for round in &evening.rounds {
            let game = &round.item.game;
            for &size in &round.item.table_sizes {
                sheets
                    .entry((game.name(), size))
                    .or_insert_with(|| studies.for_sheet(game, size, warnings));
            }
        }

        let mut boards = BTreeMap::new();
        for item in evening.games().filter(|item| item.game.board().is_some()) {
            let name = item.game.name();
            let sizes = sheets.keys().filter(|(game, _)| *game == name);
            let largest_table = sizes.map(|(_, size)| *size).max();
            let study = studies.for_board(&item.game, largest_table, warnings)?;
            boards.insert(name, study);
        }
        Ok(Self { sheets, boards })
    }

    /// Returns the study for a sheet at one of the evening's tables.
    pub fn sheet(&self, game: &Game, players: usize) -> &SheetStudy {
        &self.sheets[&(game.name(), players)]
    }

    /// Returns the study for a game's board, or `None` if it is not played on one.
    pub fn board(&self, game: &Game) -> Option<&BoardStudy> {
        self.boards.get(&game.name())
    }
}
