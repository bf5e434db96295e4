//! What is worked out about a game once, for all languages and layouts.

use serde::Serialize;

use super::odds::Odds;
use crate::catalogue::{Catalogue, Game};
use crate::diagnostic::Result;
use crate::study;
use crate::study::Worked;

pub struct Study {
    pub game: Game,
    pub(super) minutes: Option<u32>,
    pub(super) skill: Option<u8>,
    pub examples: Vec<Worked>,
    pub(super) odds: Option<Odds>,
    /// The board as play begins, and for each example its turns. A renderer draws them.
    pub setup: Option<Picture>,
    pub turns: Vec<Vec<Picture>>,
}

#[derive(Clone, Serialize)]
pub struct Picture {
    /// Self-contained, and without words.
    pub svg: String,
    /// Its height over its width.
    pub aspect: f64,
}

impl Study {
    pub fn new(catalogue: &Catalogue, game: &Game, with_odds: bool) -> Result<Self> {
        let has_odds = with_odds && game.definition.rules.is_some();
        Ok(Self {
            game: game.clone(),
            minutes: study::minutes(game, game.usual_table())?,
            skill: study::skill(game)?,
            examples: study::printed_examples(catalogue, game)?,
            odds: has_odds
                .then(|| Odds::new(&catalogue.files, game))
                .transpose()?,
            setup: None,
            turns: Vec::new(),
        })
    }
}
