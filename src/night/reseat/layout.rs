//! Decides how many tables a round keeps, and how large they may be, so that few have to move.
//!
//! Tables are numbered without gaps. So it is always the last that are closed, and new ones come
//! after them: any other choice would give whole tables another number.

use std::cmp::Reverse;

use crate::catalogue::Game;
use crate::definition::Teams;
use crate::night::evening::Round;
use crate::night::seating::tables::{TableSize, USUAL_SIZE};

/// The tables of a round that is seated again.
#[derive(Clone, Copy)]
pub struct Layout {
    /// How many may sit at each.
    pub size: TableSize,
    /// How many tables there are.
    pub tables: usize,
    /// How many people have a seat. The others have a bye.
    pub seated: usize,
}

impl Layout {
    /// Returns the tables for those who are present, or `None` if they are too few for the game.
    ///
    /// If the size that was `asked` for does not fit, it is widened as little as can be.
    pub fn new(printed: &Round, is_present: &[bool], asked: Option<TableSize>) -> Option<Self> {
        let game = &printed.item.game;
        let allowed = TableSize::allowed_by(game);
        let seated = allowed.most_seated(count_present(is_present))?;
        let staying: Vec<usize> = printed
            .tables
            .iter()
            .map(|table| table.iter().filter(|&&person| is_present[person]).count())
            .collect();

        let wanted = match asked {
            Some(asked) => asked.nearest_within(allowed),
            None => unasked_size(&printed.item.table_sizes, seated, allowed),
        };
        // Nobody is put at a table alone, if that can be helped.
        let limits = TableSize {
            min: allowed.min.max(wanted.min.min(2)),
            max: allowed.max,
        };
        let step = widening_step(game);
        let nearest = (0..2 * allowed.max).find_map(|steps| {
            let sizes = widenings(wanted, steps, step).map(|size| size.nearest_within(limits));
            Self::with_fewest_moves(sizes, seated, &staying)
        });
        nearest.or_else(|| Self::with_fewest_moves([allowed].into_iter(), seated, &staying))
    }

    /// Returns the best layout with any of these sizes. `staying` counts those left at each table.
    fn with_fewest_moves(
        sizes: impl Iterator<Item = TableSize>,
        seated: usize,
        staying: &[usize],
    ) -> Option<Self> {
        let mut layouts = Vec::new();
        for size in sizes.filter(|size| size.can_seat(seated)) {
            let fewest = size.fewest_tables(seated);
            let most = staying.len().clamp(fewest, seated / size.min);
            layouts.extend((fewest..=most).map(|tables| Self {
                size,
                tables,
                seated,
            }));
        }
        layouts.into_iter().min_by_key(|layout| {
            let change_of_tables = layout.tables.abs_diff(staying.len());
            (
                layout.arrivals(staying),
                change_of_tables,
                Reverse(layout.size.min),
            )
        })
    }

    /// Returns how many people must sit down at a table that was not theirs.
    fn arrivals(&self, staying: &[usize]) -> usize {
        let mut kept = 0;
        let mut missing = 0;
        for table in 0..self.tables {
            let people = staying.get(table).copied().unwrap_or(0);
            kept += people.min(self.size.max);
            missing += self.size.min.saturating_sub(people);
        }
        self.seated.saturating_sub(kept).max(missing)
    }
}

/// Returns how many people are present.
pub fn count_present(is_present: &[bool]) -> usize {
    is_present.iter().filter(|&&is_there| is_there).count()
}

/// Returns the size for an evening that has asked for none, whose tables were `printed` so large.
fn unasked_size(printed: &[usize], seated: usize, allowed: TableSize) -> TableSize {
    let mut size = USUAL_SIZE.nearest_within(allowed);
    if printed.len() == 1 {
        return if seated <= allowed.max { allowed } else { size };
    }
    // A table that is one short is less trouble than closing one and crowding the others.
    size.min = allowed.min.max(size.min.min(USUAL_SIZE.min - 1));
    for &people in printed {
        size.min = size.min.min(people);
        size.max = size.max.max(people);
    }
    size
}

/// Returns by how many seats a size is widened at a time, so that its sides can stay equal.
fn widening_step(game: &Game) -> usize {
    match game.definition.teams.as_deref() {
        Some(&(Teams::Size(step) | Teams::Count(step))) => step,
        None => 1,
    }
}

/// Returns each way to widen a size by so many steps, shared between its two ends.
fn widenings(size: TableSize, steps: usize, step: usize) -> impl Iterator<Item = TableSize> {
    (0..=steps).map(move |down| TableSize {
        min: size.min.saturating_sub(down * step),
        max: size.max + (steps - down) * step,
    })
}
