//! Puts another game in the place of one round's, and finds the games that would fit there.

use std::str::FromStr;

use super::item::ProgrammeItem;
use super::request::ProgrammeRequest;
use super::timetable::LONG_ROUND_MINUTES;
use crate::catalogue::Game;
use crate::diagnostic::{Result, Warnings};

/// Another game for one round of a programme. It is parsed from `ROUND=GAME`, such as `2=macao`.
#[derive(Clone, Debug)]
pub struct Swap {
    /// The round, counted from 1.
    pub(crate) round: usize,
    /// The game's name.
    pub(crate) game: String,
}

impl FromStr for Swap {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const FORM: &str = "write ROUND=GAME, with the round's number from 1";
        let (round, game) = text.split_once('=').ok_or(FORM)?;
        let game = game.trim().to_owned();
        match round.trim().parse() {
            Ok(round) if round > 0 && !game.is_empty() => Ok(Self { round, game }),
            _ => Err(FORM.to_owned()),
        }
    }
}

impl ProgrammeRequest<'_> {
    /// Plans a game for the time that the `original` game of a round has.
    pub fn in_place_of(
        &self,
        original: &ProgrammeItem,
        game: Game,
        warnings: &Warnings,
    ) -> Result<ProgrammeItem> {
        let mut item = self.named_item(game, warnings)?;
        item.repeat_to_fill(original.minutes());
        Ok(item)
    }

    /// Returns for each round those of the `games` that could be drawn, and that fit its time.
    ///
    /// `original` is the `programme` before any swap. The games of either are not offered again.
    pub fn alternatives(
        &self,
        games: Vec<Game>,
        original: &[ProgrammeItem],
        programme: &[ProgrammeItem],
    ) -> Vec<Vec<ProgrammeItem>> {
        let mut unused = self.drawable_items(games);
        let is_used = |id: &str| original.iter().chain(programme).any(|it| it.game.id == id);
        unused.retain(|item| !is_used(&item.game.id));

        let mut by_round = Vec::new();
        for (original, present) in original.iter().zip(programme) {
            let limit = self.longest_in_place_of(present, programme);
            let mut fitting = unused.clone();
            for item in &mut fitting {
                item.repeat_to_fill(original.minutes());
            }
            fitting.retain(|item| item.minutes() <= limit);
            by_round.push(fitting);
        }
        by_round
    }

    /// Returns the most minutes that another game may take in the place of an item.
    fn longest_in_place_of(&self, item: &ProgrammeItem, programme: &[ProgrammeItem]) -> usize {
        let Some(minutes) = self.filter.minutes else {
            return item.minutes().max(LONG_ROUND_MINUTES);
        };
        let planned = programme.iter().map(ProgrammeItem::minutes).sum();
        item.minutes() + usize::from(minutes).saturating_sub(planned)
    }
}
