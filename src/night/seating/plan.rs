//! Seats people at the tables of one round, and keeps their teams together.

use std::cmp::Reverse;
use std::ops::Range;

use indexmap::IndexMap;

use super::tables::{self, TableSize};
use crate::catalogue::Game;
use crate::diagnostic::{Code, Diagnostic, Result, Warnings};
use crate::people::Person;
use crate::rules::Seating;

/// The people at one table, in the order of their seats. Each is an index into the list of all.
pub type TableGroup = Vec<usize>;

/// Splits a crowd into tables for one game, in its own order but with its teams together.
///
/// It fails if the people do not fit tables of this size, and warns if it has to part a team.
pub fn split_crowd(
    game: &Game,
    people: &[Person],
    size: Option<TableSize>,
    warnings: &Warnings,
) -> Result<Vec<TableGroup>> {
    let sizes = tables::sizes(game, people.len(), size)?;
    let queue: Vec<usize> = (0..people.len()).collect();
    let plan = SeatingPlan::new(game, &sizes, people, &queue)?;

    plan.warn_of_parted_teams(game, people, warnings);
    Ok(plan.tables())
}

/// Who sits where in one round.
///
/// The seats are numbered across the whole room. Those of a table follow one another, and so do
/// those of a side.
pub struct SeatingPlan {
    /// There are as many seats as people who play.
    pub seats: Vec<RoomSeat>,
    /// The person on each seat, as an index into the list of all people.
    pub occupants: Vec<usize>,
    /// Whether the game is played in teams.
    pub has_teams: bool,
}

/// Says which table and which side a seat belongs to.
#[derive(Clone)]
pub struct RoomSeat {
    /// All seats of its table.
    pub table: Range<usize>,
    /// All seats of its side.
    pub side: Range<usize>,
    /// Whether its side is smaller than the largest in the room.
    pub is_short_handed: bool,
}

impl SeatingPlan {
    /// Seats the people of the `queue` in its order, at tables of these sizes.
    ///
    /// In a game with teams, each team first gets whole sides, as far as it can fill them.
    pub fn new(game: &Game, sizes: &[usize], people: &[Person], queue: &[usize]) -> Result<Self> {
        let tables = sizes.iter().map(|&size| game.seating(size));
        let tables: Vec<Seating> = tables.collect::<Result<_>>()?;
        let has_teams = tables.iter().any(|table| table.has_teams);
        let seats = number_seats(&tables);

        let reserved = if has_teams {
            reserve_for_teams(&seats, people, queue)
        } else {
            vec![None; seats.len()]
        };
        Ok(Self {
            seats,
            occupants: fill_free_seats(&reserved, people, queue),
            has_teams,
        })
    }

    /// Returns whether the room has more than one table.
    pub fn has_several_tables(&self) -> bool {
        self.seats[0].table.len() < self.seats.len()
    }

    /// Returns the people at each table.
    pub fn tables(&self) -> Vec<TableGroup> {
        self.seats
            .chunk_by(|a, b| a.table == b.table)
            .map(|seats| self.occupants[seats[0].table.clone()].to_vec())
            .collect()
    }

    /// Warns if somebody who has a team plays alone, or with a partner from outside it.
    pub fn warn_of_parted_teams(&self, game: &Game, people: &[Person], warnings: &Warnings) {
        if !self.has_teams {
            return;
        }

        let mut parted = 0;
        for side in sides(&self.seats) {
            let members = self.occupants[side].iter();
            let teams: Vec<_> = members.map(|&person| &people[person].team).collect();
            let is_one_team = teams.len() > 1 && teams.iter().all(|&team| team == teams[0]);
            if !is_one_team {
                parted += teams.iter().filter(|team| team.is_some()).count();
            }
        }

        if parted > 0 {
            let id = &game.id;
            let message = format!("in {id}, {parted} of those with a team play without it");
            let hint = "the teams do not fit the sides at these tables; another `--table-size` may";
            warnings.add(Diagnostic::warning(Code::TeamParted, message).hint(hint));
        }
    }
}

/// Numbers the seats of all tables, one table after another.
fn number_seats(tables: &[Seating]) -> Vec<RoomSeat> {
    let all_sides = tables.iter().flat_map(|table| &table.sides);
    let largest_side = all_sides.map(Range::len).max().unwrap_or(0);

    let mut seats = Vec::new();
    for table in tables {
        let start = seats.len();
        for side in &table.sides {
            let seat = RoomSeat {
                table: start..start + table.players,
                side: start + side.start..start + side.end,
                is_short_handed: side.len() < largest_side,
            };
            seats.extend(std::iter::repeat_n(seat, side.len()));
        }
    }
    seats
}

/// Returns the seats of each side in the room.
fn sides(seats: &[RoomSeat]) -> Vec<Range<usize>> {
    let mut sides: Vec<_> = seats.iter().map(|seat| seat.side.clone()).collect();
    sides.dedup();
    sides
}

/// Gives each side, the largest first, to the first team that has enough members left for it.
///
/// Returns the person on each seat, or `None` for a seat that is still free.
fn reserve_for_teams(seats: &[RoomSeat], people: &[Person], queue: &[usize]) -> Vec<Option<usize>> {
    let mut teams = IndexMap::<&str, Vec<usize>>::new();
    for &person in queue {
        if let Some(team) = &people[person].team {
            teams.entry(team).or_default().push(person);
        }
    }

    let mut sides = sides(seats);
    sides.retain(|side| side.len() > 1);
    sides.sort_by_key(|side| Reverse(side.len()));

    let mut reserved = vec![None; seats.len()];
    for side in sides {
        let size = side.len();
        let Some(team) = teams.values_mut().find(|team| team.len() >= size) else {
            continue;
        };
        for (seat, person) in side.zip(team.drain(..size)) {
            reserved[seat] = Some(person);
        }
    }
    reserved
}

/// Puts the rest of the `queue` on the seats that are not `reserved`, and returns all occupants.
fn fill_free_seats(reserved: &[Option<usize>], people: &[Person], queue: &[usize]) -> Vec<usize> {
    let mut is_seated = vec![false; people.len()];
    for &person in reserved.iter().flatten() {
        is_seated[person] = true;
    }

    let mut waiting = queue.iter().copied().filter(|&person| !is_seated[person]);
    reserved
        .iter()
        .filter_map(|person| person.or_else(|| waiting.next()))
        .collect()
}
