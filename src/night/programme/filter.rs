//! What people ask of a game, when they look for one or plan an evening.

use super::exclusions::Exclusions;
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
    /// How many counters you have, which also serve as matches and seeds. At an evening, they must
    /// be enough for all tables together.
    pub counters: Option<usize>,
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
    /// The games to leave out, by any name that finds one, and the equipment that no game may
    /// need, by its id or its name in any language.
    pub without: Vec<String>,
}

/// One of the things that a [`Filter`] asks of a game, apart from its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Condition {
    Without,
    Dice,
    Counters,
    Age,
    Family,
    NoStakes,
    Skill,
}

impl Condition {
    /// Returns the flag that sets it.
    pub fn flag(self) -> &'static str {
        match self {
            Self::Without => "--without",
            Self::Dice => "--dice",
            Self::Counters => "--counters",
            Self::Age => "--age",
            Self::Family => "--family",
            Self::NoStakes => "--no-stakes",
            Self::Skill => "--skill",
        }
    }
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
    /// Returns the first condition that a game fails at tables of these sizes, if it fails one.
    ///
    /// The minutes are left to the caller, since they may be for one game or for an evening.
    pub(crate) fn first_failed(
        &self,
        studies: &Studies,
        exclusions: &Exclusions,
        game: &Game,
        table_sizes: &[usize],
    ) -> Result<Option<Condition>> {
        if let Some(&first) = self.failed_by_file(exclusions, game, table_sizes).first() {
            return Ok(Some(first));
        }
        if !self.allows_skill(studies, game)? {
            return Ok(Some(Condition::Skill));
        }
        Ok(None)
    }

    /// Returns each condition that a game fails by its file alone, which is any but its skill.
    pub(super) fn failed_by_file(
        &self,
        exclusions: &Exclusions,
        game: &Game,
        table_sizes: &[usize],
    ) -> Vec<Condition> {
        let verdicts = [
            (Condition::Without, !exclusions.has(game)),
            (Condition::Dice, self.has_enough_dice(game, table_sizes)),
            (
                Condition::Counters,
                self.has_enough_counters(game, table_sizes),
            ),
            (Condition::Age, self.allows_age(game)),
            (Condition::Family, self.allows_family(game)),
            (
                Condition::NoStakes,
                !(self.no_stakes && game.definition.stakes),
            ),
        ];
        let failed = verdicts.into_iter().filter(|(_, is_met)| !is_met);
        failed.map(|(condition, _)| condition).collect()
    }

    /// Returns a condition as the command line has it, such as `--age 4`.
    pub(super) fn as_typed(&self, condition: Condition) -> String {
        let flag = condition.flag();
        let values = match condition {
            Condition::Without => self.without.clone(),
            Condition::Dice => self.dice.iter().map(usize::to_string).collect(),
            Condition::Counters => self.counters.iter().map(usize::to_string).collect(),
            Condition::Age => self.age.iter().map(u32::to_string).collect(),
            Condition::Family => names_of(&self.family),
            Condition::Skill => names_of(&self.skill),
            Condition::NoStakes => return flag.to_owned(),
        };
        format!("{flag} {}", values.join(","))
    }

    fn has_enough_counters(&self, game: &Game, table_sizes: &[usize]) -> bool {
        let needed = table_sizes.iter().map(|&size| game.counter_count(size));
        self.counters.is_none_or(|owned| owned >= needed.sum())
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
    pub(super) fn allows_skill(&self, studies: &Studies, game: &Game) -> Result<bool> {
        if self.skill.is_empty() {
            return Ok(true);
        }
        let dots = studies.skill(game)?;
        Ok(self.skill.iter().any(|&wanted| dots == Some(wanted as u8)))
    }
}

fn names_of<K: Keyword>(keywords: &[K]) -> Vec<String> {
    keywords.iter().map(|word| word.name().to_owned()).collect()
}
