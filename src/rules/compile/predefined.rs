//! The names that the language defines. The code's own names hide them.
//!
//! A game's parameter hides only a value of the table, since it can never be called.

/// The values that describe the table.
pub const TABLE_VALUES: [&str; 5] = ["players", "teams", "scores", "purse", "POT"];

/// All built-in functions: first Python's own, and then those of the table.
#[rustfmt::skip]
pub const BUILTIN_FUNCTIONS: [&str; 47] = [
    "len", "sum", "min", "max", "abs", "any", "all", "sorted", "range", "enumerate", "zip",
    "reversed", "set", "list", "tuple", "int", "bool", "divmod",
    "members", "team", "seats", "after", "before", "turn", "turns", "out",
    "roll", "subsets", "choose", "lot", "attempt", "reveal",
    "score", "note", "strike", "restore", "unstruck", "pay", "say",
    "wins", "loses", "highest_wins", "lowest_wins", "highest_loses", "lowest_loses", "draw",
    "progress",
];

/// The built-in functions that make their items one by one, so that a call of them is no value.
pub const LAZY_FUNCTIONS: [&str; 4] = ["turns", "enumerate", "zip", "reversed"];
