//! Enters the results of a round into an evening.
//!
//! An `entry` is a name with a `number` as somebody typed it, or as a `sheet` of results has it.
//! A sheet's `header` and its `headings` tell its `columns`. `by_side` finds whom the entries are
//! for and refuses those that cannot be, `change` makes them, and `doubts` warns of odd results.

mod by_side;
mod change;
mod columns;
mod doubts;
mod entry;
mod header;
mod headings;
mod name_columns;
mod number;
mod sheet;
mod target;

pub use change::{Changes, enter};
pub use columns::WantedColumns;
pub use doubts::review;
pub use entry::{Field, NamedScore};
pub use number::DecimalMark;
pub use sheet::ResultSheet;
pub use target::TargetRound;
