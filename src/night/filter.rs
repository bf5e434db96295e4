//! What people ask of a game, when they look for one or plan an evening.

use crate::catalogue::Game;
use crate::definition::{Family, Keyword};
use crate::diagnostic::Result;
use crate::study::Studies;

/// What a game must be like, to be listed or to be drawn for an evening.
///
/// A game must meet every condition that is set. The default sets none, and lets all games pass.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Filter {
    /// How many dice you have. At an evening, they must be enough for all tables together.
    pub dice: Option<usize>,
    /// How many minutes you have: for one game in a list, and for all rounds of an evening.
    pub minutes: Option<u16>,
    /// The age of the youngest player. A game that states no age passes.
    pub age: Option<u32>,
    /// The kinds of game that you want. If it is empty, any kind passes.
    pub family: Vec<Family>,
    /// What may decide a game. If it is empty, anything may.
    pub skill: Vec<Skill>,
    /// Whether to leave out the games that are played for stakes.
    pub no_stakes: bool,
}

/// What decides a game: luck, skill or both.
///
/// As a number, it is how many of the three dots for skill are filled where a game is listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Skill {
    /// Luck alone decides.
    Luck = 1,
    /// Luck and skill both count.
    Both,
    /// Skill alone decides.
    Pure,
}

impl Keyword for Skill {
    const ALL: &[Self] = &[Self::Luck, Self::Both, Self::Pure];

    fn name(self) -> &'static str {
        match self {
            Self::Luck => "luck",
            Self::Both => "both",
            Self::Pure => "skill",
        }
    }
}

impl Filter {
    /// Returns the first flag that rules a game out at tables of these sizes, if one does.
    ///
    /// The minutes are left to the caller, since they may be for one game or for an evening.
    pub(crate) fn excluding_flag(
        &self,
        studies: &Studies,
        game: &Game,
        table_sizes: &[usize],
    ) -> Result<Option<&'static str>> {
        let flag = if !self.has_enough_dice(game, table_sizes) {
            "--dice"
        } else if !self.allows_age(game) {
            "--age"
        } else if !self.allows_family(game) {
            "--family"
        } else if self.no_stakes && game.definition.stakes {
            "--no-stakes"
        } else if !self.allows_skill(studies, game)? {
            "--skill"
        } else {
            return Ok(None);
        };
        Ok(Some(flag))
    }

    fn has_enough_dice(&self, game: &Game, table_sizes: &[usize]) -> bool {
        let needed: usize = table_sizes.iter().map(|&size| game.dice_count(size)).sum();
        self.dice.is_none_or(|owned| owned >= needed)
    }

    fn allows_age(&self, game: &Game) -> bool {
        match (self.age, game.definition.age) {
            (Some(youngest), Some(least)) => youngest >= least,
            _ => true,
        }
    }

    /// Returns whether the game is of a kind that is wanted.
    pub(super) fn allows_family(&self, game: &Game) -> bool {
        self.family.is_empty() || self.family.contains(&game.definition.family)
    }

    /// Simulates the game to learn what decides it, but only if the filter asks for that.
    fn allows_skill(&self, studies: &Studies, game: &Game) -> Result<bool> {
        if self.skill.is_empty() {
            return Ok(true);
        }
        let dots = studies.skill(game)?;
        Ok(self.skill.iter().any(|&wanted| dots == Some(wanted as u8)))
    }
}
