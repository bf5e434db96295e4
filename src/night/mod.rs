//! Plans an evening: which games, at how many tables, and who sits where.

mod filter;
mod mixing;
mod programme;
mod study;
mod tables;
#[cfg(test)]
mod tests;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::catalogue::Game;
use crate::diagnostic::{Code, Diagnostic, Result, Warnings};
use crate::people::Person;

pub use filter::{Filter, Skill};
pub use programme::{Item, ProgrammeRequest};
pub use study::EveningStudy;
pub use tables::TableSize;

pub const MAX_ROUNDS: usize = 50;

/// The people at one table, by their places in the list of all, in the order of their seats.
pub type Table = Vec<usize>;

pub struct Round {
    pub item: Item,
    pub tables: Vec<Table>,
}

pub struct Evening {
    pub people: Vec<Person>,
    pub rounds: Vec<Round>,
}

/// Random numbers that a seed fixes on every platform.
pub struct Lots(Xoshiro256PlusPlus);

impl Lots {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn below(&mut self, count: usize) -> usize {
        (self.0.next_u64() % count as u64) as usize
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}

impl Evening {
    /// A single table keeps the people's order; several are drawn by lot.
    pub fn new(
        people: Vec<Person>,
        programme: Vec<Item>,
        lots: &mut Lots,
        warnings: &Warnings,
    ) -> Result<Self> {
        let (mut seats, mut seated) = (Vec::new(), Vec::new());
        for item in &programme {
            let mut queue = Vec::from_iter(0..people.len());
            if item.sizes.len() > 1 {
                lots.shuffle(&mut queue);
            }
            let round = seats_for(&item.game, &item.sizes)?;
            seated.push(mixing::fill(&round, &people, &queue));
            seats.push(round);
        }
        mixing::mix(&seats, &people, &mut seated, lots);
        let mut rounds = Vec::new();
        for (item, seated) in programme.into_iter().zip(seated) {
            let tables = cut(&seated, &item.sizes);
            warn_of_parted_teams(&item.game, &people, &tables, warnings)?;
            rounds.push(Round { item, tables });
        }
        Ok(Self { people, rounds })
    }

    /// Each game once, as it is first played.
    pub fn games(&self) -> impl Iterator<Item = &Item> {
        (0..self.rounds.len())
            .filter(|at| self.is_new(*at))
            .map(|at| &self.rounds[at].item)
    }

    /// Whether no earlier round has this round's game.
    pub fn is_new(&self, round: usize) -> bool {
        self.rounds[..round]
            .iter()
            .all(|earlier| earlier.item.game.name() != self.rounds[round].item.game.name())
    }

    pub fn has_several_tables(&self) -> bool {
        self.rounds.iter().any(|round| round.tables.len() > 1)
    }

    /// How often two people share a table who have shared one before.
    pub fn repeats(&self) -> usize {
        let mut pairs = Vec::new();
        for table in self.rounds.iter().flat_map(|round| &round.tables) {
            pairs.extend(
                table
                    .iter()
                    .flat_map(|a| table.iter().filter(move |b| a < b).map(move |b| (*a, *b))),
            );
        }
        let meetings = pairs.len();
        pairs.sort_unstable();
        pairs.dedup();
        meetings - pairs.len()
    }

    /// Where there are several tables, somebody without a name goes by a number.
    pub fn name(&self, person: usize) -> Option<String> {
        self.people[person]
            .name
            .clone()
            .or_else(|| self.has_several_tables().then(|| (person + 1).to_string()))
    }

    pub fn minutes(&self) -> usize {
        self.rounds.iter().map(|round| round.item.minutes()).sum()
    }
}

/// A crowd at tables for one game, in its own order, with its teams together.
pub fn split(
    game: &Game,
    people: &[Person],
    size: Option<TableSize>,
    warnings: &Warnings,
) -> Result<Vec<Table>> {
    let sizes = tables::sizes(game, people.len(), size)?;
    let tables = cut(
        &mixing::fill(
            &seats_for(game, &sizes)?,
            people,
            &Vec::from_iter(0..people.len()),
        ),
        &sizes,
    );
    warn_of_parted_teams(game, people, &tables, warnings)?;
    Ok(tables)
}

fn seats_for(game: &Game, sizes: &[usize]) -> Result<Vec<mixing::Seat>> {
    Ok(mixing::seats(
        &sizes
            .iter()
            .map(|size| game.seating(*size))
            .collect::<Result<Vec<_>>>()?,
    ))
}

fn cut(seated: &[usize], sizes: &[usize]) -> Vec<Table> {
    let mut rest = seated.iter().copied();
    sizes
        .iter()
        .map(|size| rest.by_ref().take(*size).collect())
        .collect()
}

fn warn_of_parted_teams(
    game: &Game,
    people: &[Person],
    tables: &[Table],
    warnings: &Warnings,
) -> Result<()> {
    let mut parted = 0;
    for table in tables.iter().filter(|_| game.definition.teams.is_some()) {
        for side in game.seating(table.len())?.sides {
            let teams = Vec::from_iter(table[side].iter().map(|person| &people[*person].team));
            if teams.len() == 1 || teams.iter().any(|team| *team != teams[0]) {
                parted += teams.iter().filter(|team| team.is_some()).count();
            }
        }
    }
    if parted > 0 {
        let message = format!(
            "in {}, {parted} of those with a team play without it",
            game.id
        );
        let hint = "the teams do not fit the sides at these tables; another `--table-size` may";
        warnings.add(Diagnostic::warning(Code::TeamParted, message).hint(hint));
    }
    Ok(())
}
