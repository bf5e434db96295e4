//! What people ask of a game, when they look for one or plan an evening.

use crate::catalogue::Game;
use crate::definition::{Family, Keyword};
use crate::diagnostic::Result;
use crate::study::Studies;

/// What a game must be like. What is left open rules out nothing.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Filter {
    /// How many dice you have
    pub dice: Option<usize>,
    /// How much time you have
    pub minutes: Option<u16>,
    /// The age of the youngest player
    pub age: Option<u32>,
    /// Only games of these kinds
    pub family: Vec<Family>,
    /// Only games that these decide
    pub skill: Vec<Skill>,
    /// No games that are played for stakes
    pub no_stakes: bool,
}

/// What decides a game. The numbers are the dots that a game's facts fill.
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
    /// The flag that rules a game out at tables of these sizes, if one does. The caller minds the time.
    pub(crate) fn objection(
        &self,
        studies: &Studies,
        game: &Game,
        sizes: &[usize],
    ) -> Result<Option<&'static str>> {
        let definition = &game.definition;
        let dice: usize = sizes.iter().map(|size| game.dice(*size)).sum();
        let is_wanted = |dots: u8| self.skill.iter().any(|skill| *skill as u8 == dots);
        Ok(if self.dice.is_some_and(|owned| dice > owned) {
            Some("--dice")
        } else if self
            .age
            .zip(definition.age)
            .is_some_and(|(youngest, least)| youngest < least)
        {
            Some("--age")
        } else if !self.family.is_empty() && !self.family.contains(&definition.family) {
            Some("--family")
        } else if self.no_stakes && definition.stakes {
            Some("--no-stakes")
        } else if !self.skill.is_empty() && !studies.skill(game)?.is_some_and(is_wanted) {
            Some("--skill")
        } else {
            None
        })
    }
}
