//! What people ask of a game. `list` and `night` share these flags.

use clap::ValueEnum;

use crate::catalogue::Game;
use crate::definition::Family;
use crate::diagnostic::Result;
use crate::study;

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Filters")]
pub struct Filter {
    /// How many dice you have
    #[arg(long, value_name = "N")]
    pub dice: Option<usize>,
    /// How much time you have
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1440))]
    pub minutes: Option<u16>,
    /// The age of the youngest player
    #[arg(long, value_name = "N")]
    pub age: Option<u32>,
    /// Only games of these kinds
    #[arg(long, value_delimiter = ',', ignore_case = true, value_name = "F,…")]
    pub family: Vec<Family>,
    /// Only games that these decide
    #[arg(long, value_delimiter = ',', ignore_case = true, value_name = "S,…")]
    pub skill: Vec<Skill>,
    /// No games that are played for stakes
    #[arg(long)]
    pub no_stakes: bool,
}

/// In the order of the dots that [`study::skill`] fills.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Skill {
    Luck = 1,
    Both,
    #[value(name = "skill")]
    Pure,
}

impl Filter {
    /// The flag that rules a game out at tables of these sizes, if one does. The caller minds the time.
    pub fn objection(&self, game: &Game, sizes: &[usize]) -> Result<Option<&'static str>> {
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
        } else if !self.skill.is_empty() && !study::skill(game)?.is_some_and(is_wanted) {
            Some("--skill")
        } else {
            None
        })
    }
}
