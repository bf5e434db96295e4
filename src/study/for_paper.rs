//! Gathers what each kind of paper needs to know of a game, so that documents play nothing.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::tip::ProvedTip;
use super::{Studies, WorkedExample};
use crate::catalogue::{Catalogue, Game};
use crate::diagnostic::{Result, Warnings};
use crate::rules::Value;

/// What a scoresheet needs to know of its game.
#[derive(Clone, Debug)]
pub struct SheetStudy {
    /// The length of a game, for the head of the page.
    pub minutes: Option<u32>,
    /// The number of players at the table that the minutes are for.
    pub table_size: usize,
    /// For each row, the repeats that nearly all games get by with, if any row is open.
    pub open_rows: Option<Vec<usize>>,
}

/// What a game's printed board needs to know of it.
#[derive(Clone, Debug)]
pub struct BoardStudy {
    /// How many players get pieces and starting marks.
    pub players: usize,
    /// The length of a game, for the head of the page.
    pub minutes: Option<u32>,
    /// The values of the game's `position` variables at its first turn.
    pub opening: Vec<Value>,
}

/// What the booklet needs to know of a game, in whatever language and layout.
#[derive(Clone)]
pub struct BookletStudy {
    /// The game, under its house rules.
    pub game: Game,
    /// The length of a game at its usual table.
    pub minutes: Option<u32>,
    /// How much skill counts, from 1 to 3.
    pub skill: Option<u8>,
    /// The examples to print.
    pub examples: Vec<WorkedExample>,
    /// For a game on a board, the values of its `position` variables at its first turn.
    pub opening: Vec<Value>,
    /// The tip, if the game has one and it is to be shown.
    pub tip: Option<Arc<ProvedTip>>,
}

/// What the booklet's web page needs to know of a game besides, since its reader says who plays.
pub struct TablesStudy {
    /// The game, under its house rules.
    pub game: Game,
    /// The length of a game, by each number of players that it takes.
    pub minutes: BTreeMap<usize, Option<u32>>,
}

impl Studies {
    /// Studies a game for a sheet with so many seats. A fault in its rules is only a warning.
    pub fn for_sheet(&self, game: &Game, players: usize, warnings: &Warnings) -> SheetStudy {
        let table_size = whole_table(game, players);
        let open_rows = self.open_rows(game, table_size);
        SheetStudy {
            minutes: self.minutes_for_head(game, players, warnings),
            table_size,
            open_rows: or_warn(open_rows, warnings),
        }
    }

    /// Studies a game for its board, with pieces for so many players or else for its usual table.
    pub fn for_board(
        &self,
        game: &Game,
        players: Option<usize>,
        warnings: &Warnings,
    ) -> Result<BoardStudy> {
        game.required_board()?;
        let players = players.unwrap_or_else(|| game.usual_table());
        Ok(BoardStudy {
            players,
            minutes: self.minutes_for_head(game, game.usual_table(), warnings),
            opening: self.opening(game, players)?,
        })
    }

    /// Studies a game for the booklet, but leaves out its tip, which takes most of the playing.
    pub fn for_booklet(&self, catalogue: &Catalogue, game: &Game) -> Result<BookletStudy> {
        let players = game.usual_table();
        Ok(BookletStudy {
            game: game.clone(),
            minutes: self.minutes(game, players)?,
            skill: self.skill(game)?,
            examples: self.printed_examples(catalogue, game)?,
            opening: match game.board() {
                Some(_) => self.opening(game, players)?,
                None => Vec::new(),
            },
            tip: None,
        })
    }

    /// Studies a game at each size of table that it takes. A fault in its rules is only a warning.
    pub fn for_every_table(&self, game: &Game, warnings: &Warnings) -> TablesStudy {
        let range = &game.definition.players;
        let mut minutes = BTreeMap::new();
        for players in range.min..=range.max {
            minutes.insert(players, self.minutes_for_head(game, players, warnings));
        }
        TablesStudy {
            game: game.clone(),
            minutes,
        }
    }

    /// Returns the tip to print with a game, if it has one. A faulty tip is only a warning.
    pub fn tip_for_paper(&self, catalogue: &Catalogue, game: &Game) -> Option<Arc<ProvedTip>> {
        or_warn(self.tip(catalogue, game), &catalogue.warnings)
    }

    /// Returns the minutes to print on paper for so many. A fault in the rules is only a warning.
    pub fn minutes_for_head(
        &self,
        game: &Game,
        players: usize,
        warnings: &Warnings,
    ) -> Option<u32> {
        or_warn(self.minutes(game, whole_table(game, players)), warnings)
    }
}

/// Returns the size of the table at which paper for `players` is used.
///
/// Paper for fewer than the game takes is one side's own, and is used at the usual table.
fn whole_table(game: &Game, players: usize) -> usize {
    if players < game.definition.players.min {
        return game.usual_table();
    }
    players
}

/// Returns the fact, or turns its fault into a warning.
///
/// Rules that go wrong cost a page one of its facts, but the page is still of use.
fn or_warn<T>(fact: Result<Option<T>>, warnings: &Warnings) -> Option<T> {
    fact.unwrap_or_else(|fault| {
        warnings.add(fault.into_warning());
        None
    })
}
