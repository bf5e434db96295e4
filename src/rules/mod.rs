//! The rules language, and the machine that plays a game written in it.
//!
//! The rules pass through four stages:
//!
//! 1. `syntax` reads the code, and refuses what is not in our subset of Python.
//! 2. [`compile()`] checks its types, and writes instructions for one table.
//! 3. `link` turns those into a [`Program`] for one purpose, such as playouts or a replay.
//! 4. A [`Machine`] runs that program, and pauses at each throw and decision.
//!
//! The other modules hold what the stages share: the instructions (`op`, `operands`, `cost`), the
//! types of values (`types`), the tables that instructions refer to (`environment`, `site`,
//! `cells`), sets, dice and boards (`bits`, `dice`, `geometry`, `step_table`), and what a game
//! reports (`event`, `verdict`).
//! `formula` takes a lone expression through all four stages. The formulas of a tip need fractions,
//! so `tip_formula` works those out by itself.

mod bits;
mod cells;
mod compile;
mod cost;
mod dice;
mod environment;
mod event;
mod formula;
mod geometry;
mod link;
mod machine;
mod op;
mod operands;
mod seating;
mod site;
mod step_table;
mod sums;
mod syntax;
#[cfg(test)]
mod tests;
mod tip_formula;
mod types;
mod verdict;

pub use compile::{
    ColumnSetup, Repeat, RowSetup, Setup, StartingCounters, compile, evaluate, evaluate_for_table,
};
pub use environment::{CompiledRules, RequiredMessage, RuleFeatures};
pub use event::{Event, Outcome, SheetCell, Value};
pub use formula::work_out;
pub use link::{LinkMode, Program, ResumableProgram, Scores, Snapshot, Stops};
pub use machine::{Driver, Machine, Memo, OpenQuestion, Pause};
pub use op::{QuestionKind, Reg};
pub use seating::{MAX_PLAYERS, Seating};
pub use tip_formula::{Estimate, Formula, FormulaValue, Lookup, words_of};
pub use verdict::{OutcomeMask, Verdict};
