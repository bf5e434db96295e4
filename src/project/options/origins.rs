//! Where the values of a call's options come from.

use std::collections::BTreeMap;

/// What gave a flag its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It was typed, or set by a user of the library.
    Given,
    /// It stands in a table such as `[defaults.sheet]`.
    CommandDefault,
    /// It stands in `[defaults]` itself, for every command that has the flag.
    GeneralDefault,
}

/// The flags that are in use, by their long names, each with its origin.
#[derive(Clone, Debug, Default)]
pub struct Origins(BTreeMap<&'static str, Origin>);

impl Origins {
    /// Notes that a flag is in use.
    pub fn insert(&mut self, flag: &'static str, origin: Origin) {
        self.0.insert(flag, origin);
    }

    /// Returns the origin of a flag, or `None` if it is not in use.
    pub fn of(&self, flag: &str) -> Option<Origin> {
        self.0.get(flag).copied()
    }

    /// Returns whether the caller gave this flag.
    pub fn is_given(&self, flag: &str) -> bool {
        self.of(flag) == Some(Origin::Given)
    }
}
