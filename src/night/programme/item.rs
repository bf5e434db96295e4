//! One game on an evening's programme: how long it takes, and how much it is like another.

use crate::catalogue::Game;
use crate::definition::RankedBy;
use crate::diagnostic::Result;
use crate::study::Studies;

/// It takes this long to explain a game and hand out its paper.
const MINUTES_TO_START: usize = 3;
/// A game whose length nobody knows is taken to last this long.
const MINUTES_IF_UNKNOWN: usize = 15;
/// However short a game is, a round plays it no more often than this.
pub(in crate::night) const MAX_PLAYS: usize = 5;

/// Two games that stem from the same one are more alike than all other traits can make them.
const SAME_ORIGIN_LIKENESS: usize = 20;
/// The same kind of sheet counts for this much, where each lesser trait counts 1.
const SAME_SHEET_LIKENESS: usize = 2;

/// The game of one round, before anybody is seated.
#[derive(Clone)]
pub struct ProgrammeItem {
    /// The game, in the variant and under the house rules with which it is played.
    pub game: Game,
    /// The number of people at each table.
    pub table_sizes: Vec<usize>,
    /// How often the game is played in the round.
    pub plays: usize,
    /// How much skill counts in the game, as [`Studies::skill`] tells it.
    pub skill: Option<u8>,
    /// What decides the places at a table.
    pub ranked_by: RankedBy,
    /// How long one play takes at the largest table. It is at least 1.
    pub(in crate::night) minutes_per_play: usize,
}

impl ProgrammeItem {
    /// Plans one play of a game. It simulates the game, to learn its length, skill and result.
    pub(in crate::night) fn new(
        studies: &Studies,
        game: Game,
        table_sizes: Vec<usize>,
    ) -> Result<Self> {
        let largest_table = table_sizes.iter().copied().max().unwrap_or(1);
        let minutes_per_play = match studies.minutes(&game, largest_table)? {
            Some(minutes) => minutes.max(1) as usize,
            None => MINUTES_IF_UNKNOWN,
        };
        let skill = studies.skill(&game)?;
        let ranked_by = studies.ranked_by(&game)?;
        Ok(Self {
            game,
            table_sizes,
            plays: 1,
            skill,
            ranked_by,
            minutes_per_play,
        })
    }

    /// Returns how long the round takes, with the time to explain the game.
    pub fn minutes(&self) -> usize {
        MINUTES_TO_START + self.plays * self.minutes_per_play
    }

    /// Returns how long the round would take with a single play.
    pub(super) fn least_minutes(&self) -> usize {
        MINUTES_TO_START + self.minutes_per_play
    }

    /// Plays the game as often as fits into a round of so many minutes, but at least once.
    pub(in crate::night) fn repeat_to_fill(&mut self, minutes: usize) {
        let minutes_of_play = minutes.saturating_sub(MINUTES_TO_START);
        self.plays = (minutes_of_play / self.minutes_per_play).clamp(1, MAX_PLAYS);
    }

    /// Returns how much two games feel the same at the table. It is 0 if they share no trait.
    pub(in crate::night) fn likeness(&self, other: &Self) -> usize {
        let game = &self.game;
        let other_game = &other.game;
        let lesser_traits = [
            self.skill == other.skill,
            game.dice_count(1) == other_game.dice_count(1),
            game.definition.family == other_game.definition.family,
            game.definition.counters.is_some() && other_game.definition.counters.is_some(),
        ];

        let mut likeness = lesser_traits.iter().filter(|&&is_shared| is_shared).count();
        if origin(game) == origin(other_game) {
            likeness += SAME_ORIGIN_LIKENESS;
        }
        if game.sheet_kind() == other_game.sheet_kind() {
            likeness += SAME_SHEET_LIKENESS;
        }
        likeness
    }
}

/// Returns the id of the game that this one is `like`, or else its own.
fn origin(game: &Game) -> &str {
    game.definition.like.as_deref().unwrap_or(&game.id)
}
