//! The chapters of a booklet: one for each family of games, and for dice games one for each number
//! of dice.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::entry::GameEntry;
use crate::catalogue::marks::MarkRun;
use crate::definition::{Family, Keyword};
use crate::text::Texts;

/// Games with this many dice or more share a chapter.
const MANY_DICE: usize = 4;

/// Games that follow one another under one title.
#[derive(Serialize)]
pub struct Chapter {
    /// The chapter's title in each language.
    titles: Vec<String>,
    /// The die or pictogram that stands for the chapter.
    emblem: MarkRun,
    /// The chapter's games, as indexes into the booklet's `games`.
    games: Vec<usize>,
}

/// Which chapter a game belongs in. Keys sort in the order of the chapters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ChapterKey {
    family: Family,
    /// The number of dice up to [`MANY_DICE`], or 0 outside the family of dice games.
    dice: usize,
}

impl ChapterKey {
    /// Returns the key of the chapter for a game of this family, with so many dice for one player.
    pub fn new(family: Family, dice: usize) -> Self {
        let dice = match family {
            Family::Dice => dice.min(MANY_DICE),
            _ => 0,
        };
        Self { family, dice }
    }

    /// Returns the key of the chapter that a game belongs in.
    pub(super) fn of(game: &GameEntry) -> Self {
        Self::new(game.family, game.shared_dice + game.dice_each)
    }

    /// Returns the message `id`, which may tell the number of dice, in each language.
    fn titles(self, id: &str, texts: &[Texts]) -> Vec<String> {
        let args = [("dice", self.dice.into())];
        texts.iter().map(|texts| texts.format(id, &args)).collect()
    }
}

/// Divides the games into chapters without changing their order. If that order comes back to a
/// chapter that it has left, all games go into a single one.
pub fn chapters(games: &[GameEntry], texts: &[Texts]) -> Vec<Chapter> {
    let keys: Vec<ChapterKey> = games.iter().map(ChapterKey::of).collect();
    let indexes: Vec<usize> = (0..games.len()).collect();
    let groups: Vec<&[usize]> = indexes.chunk_by(|a, b| keys[*a] == keys[*b]).collect();

    let distinct_keys: BTreeSet<&ChapterKey> = keys.iter().collect();
    if groups.len() > distinct_keys.len() {
        return vec![Chapter {
            titles: keys[0].titles("chapter-all", texts),
            emblem: MarkRun::Icon("pawn".into()),
            games: indexes,
        }];
    }

    groups
        .into_iter()
        .map(|members| Chapter::new(games, members, texts))
        .collect()
}

impl Chapter {
    /// Makes the chapter of the games at the indexes `members`, which all have the same key.
    fn new(games: &[GameEntry], members: &[usize], texts: &[Texts]) -> Self {
        let first_game = &games[members[0]];
        let key = ChapterKey::of(first_game);
        let emblem = match key.dice {
            0 => first_game.emblem.clone(),
            dice => MarkRun::Die(dice as i64),
        };
        Self {
            titles: key.titles(&format!("chapter-{}", key.family.name()), texts),
            emblem,
            games: members.to_vec(),
        }
    }
}
