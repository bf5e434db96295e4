//! The situations in which a choice comes up, and which variables are needed to tell them apart.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::value::AdviceValue;

/// The best options at one choice, for each combination of values that some variables take there.
pub struct Situations {
    variables: Vec<String>,
    /// A key has a value for each variable. Its options are best in every state that has these
    /// values, and there is always at least one.
    best_options: BTreeMap<Vec<AdviceValue>, Vec<AdviceValue>>,
}

impl Situations {
    /// Starts with no situations, for the variables of these names.
    pub fn new(variables: Vec<String>) -> Self {
        Self {
            variables,
            best_options: BTreeMap::new(),
        }
    }

    /// Returns the names of the variables, in the order of each situation's values.
    pub fn variables(&self) -> &[String] {
        &self.variables
    }

    /// Returns the values and the best options of each situation, sorted by the values.
    pub fn iter(&self) -> impl Iterator<Item = (&Vec<AdviceValue>, &Vec<AdviceValue>)> {
        self.best_options.iter()
    }

    /// Returns the distinct values of the variable with this index, in ascending order.
    pub fn values_of(&self, variable: usize) -> Vec<&AdviceValue> {
        let situations = self.best_options.keys();
        let distinct: BTreeSet<_> = situations.map(|values| &values[variable]).collect();
        distinct.into_iter().collect()
    }

    /// Adds a situation, and merges it with one that looks the same.
    ///
    /// Returns `None` if no option is best in both. The variables then cannot tell best play.
    pub fn add(&mut self, values: Vec<AdviceValue>, options: &[AdviceValue]) -> Option<()> {
        let entry = self.best_options.entry(values);
        let common = entry.or_insert_with(|| options.to_vec());
        common.retain(|option| options.contains(option));
        if common.is_empty() { None } else { Some(()) }
    }

    /// Leaves out the variables that best play does not depend on.
    ///
    /// One variable can often stand in for another, so the order matters. Those with the most
    /// values are tried first, since they would lengthen the table most.
    pub fn without_needless_variables(mut self) -> Self {
        let mut candidates: Vec<_> = self.variables.iter().cloned().enumerate().collect();
        candidates.sort_by_cached_key(|(variable, _)| Reverse(self.values_of(*variable).len()));

        for (_, name) in candidates {
            let variable = self.variables.iter().position(|other| *other == name);
            let variable = variable.expect("each name is tried once");
            if let Some(fewer) = self.without(variable) {
                self = fewer;
            }
        }
        self
    }

    /// Returns the same situations with one variable moved to the end.
    pub fn with_last(&self, variable: usize) -> Self {
        let mut moved = Self::new(self.variables.clone());
        moved.variables[variable..].rotate_left(1);

        for (values, options) in self.iter() {
            let mut values = values.clone();
            values[variable..].rotate_left(1);
            moved.best_options.insert(values, options.clone());
        }
        moved
    }

    /// Returns the situations without one variable, or `None` if best play depends on it.
    fn without(&self, variable: usize) -> Option<Self> {
        let mut fewer = Self::new(self.variables.clone());
        fewer.variables.remove(variable);

        for (values, options) in self.iter() {
            let mut values = values.clone();
            values.remove(variable);
            fewer.add(values, options)?;
        }
        Some(fewer)
    }
}
