//! Arranges the situations of a choice in as few rows as possible.

use std::collections::BTreeMap;

use serde::Serialize;

use super::situations::Situations;
use super::value::AdviceValue;

/// Nobody follows a table with more rows than this.
const MAX_ROWS: usize = 120;
/// Nor does anybody follow one with more columns of options.
const MAX_COLUMNS: usize = 12;

/// One row of a strategy table: when it applies, and what to take then.
#[derive(Clone, Debug, Serialize)]
pub struct AdviceRow {
    /// A value, or a range such as "3 … 8", for each variable that does not head the columns.
    pub when: Vec<AdviceValue>,
    /// The option for each column, or just one. It is `None` where the choice never comes up.
    pub take: Vec<Option<AdviceValue>>,
}

/// One way to print the situations of a choice as a table.
pub struct AdviceLayout {
    /// The names of the variables, in the table's order.
    pub variables: Vec<String>,
    /// The values of the last variable if they head the columns, and else nothing.
    pub across: Vec<AdviceValue>,
    /// The rows, sorted by their values.
    pub rows: Vec<AdviceRow>,
}

impl AdviceLayout {
    /// Returns the layout with the fewest rows, or `None` if even that is too long to follow.
    ///
    /// Only the last variable saves rows, as ranges or across the columns. So each variable is
    /// tried in that place, and of equally short layouts the first wins.
    pub fn shortest(situations: &Situations) -> Option<Self> {
        let mut layouts = vec![Self::in_ranges(situations)];
        for variable in 0..situations.variables().len() {
            let reordered = situations.with_last(variable);
            layouts.push(Self::in_ranges(&reordered));
            layouts.extend(Self::in_grid(&reordered));
        }

        let shortest = layouts.into_iter().min_by_key(|layout| layout.rows.len());
        shortest.filter(|layout| layout.rows.len() <= MAX_ROWS)
    }

    /// Makes one row of neighbouring numbers of the last variable that share a best option.
    fn in_ranges(situations: &Situations) -> Self {
        let mut ranges: Vec<SituationRange<'_>> = Vec::new();
        for (values, options) in situations.iter() {
            match ranges.last_mut() {
                Some(range) if range.can_extend(values, options) => range.extend(values, options),
                _ => ranges.push(SituationRange::new(values, options)),
            }
        }

        Self {
            variables: situations.variables().to_vec(),
            across: Vec::new(),
            rows: ranges.iter().map(SituationRange::row).collect(),
        }
    }

    /// Gives each value of the last variable a column. Returns `None` if that would be too wide,
    /// or would leave no variable for the rows.
    fn in_grid(situations: &Situations) -> Option<Self> {
        let variables = situations.variables();
        if variables.len() < 2 {
            return None;
        }
        let headings = situations.values_of(variables.len() - 1);
        if headings.len() > MAX_COLUMNS || !headings.iter().all(|value| value.fits_heading()) {
            return None;
        }

        let mut rows = BTreeMap::new();
        for (values, options) in situations.iter() {
            let (last, others) = values.split_last().expect("a grid has variables");
            let row = rows.entry(others).or_insert_with(|| AdviceRow {
                when: others.to_vec(),
                take: vec![None; headings.len()],
            });
            let column = headings.partition_point(|heading| *heading < last);
            row.take[column] = options.first().cloned();
        }

        Some(Self {
            variables: variables.to_vec(),
            across: headings.into_iter().cloned().collect(),
            rows: rows.into_values().collect(),
        })
    }
}

/// Consecutive situations that differ only in the last variable, and share a best option.
struct SituationRange<'a> {
    first: &'a [AdviceValue],
    last: &'a [AdviceValue],
    /// The options that are best in all of them.
    options: Vec<AdviceValue>,
}

impl<'a> SituationRange<'a> {
    fn new(values: &'a [AdviceValue], options: &[AdviceValue]) -> Self {
        Self {
            first: values,
            last: values,
            options: options.to_vec(),
        }
    }

    fn can_extend(&self, values: &[AdviceValue], options: &[AdviceValue]) -> bool {
        let [others @ .., AdviceValue::Number(_)] = values else {
            return false;
        };
        self.last.starts_with(others) && self.options.iter().any(|own| options.contains(own))
    }

    fn extend(&mut self, values: &'a [AdviceValue], options: &[AdviceValue]) {
        self.last = values;
        self.options.retain(|own| options.contains(own));
    }

    fn row(&self) -> AdviceRow {
        let bounds = self.first.iter().zip(self.last);
        AdviceRow {
            when: bounds.map(|(from, to)| range(from, to)).collect(),
            take: vec![self.options.first().cloned()],
        }
    }
}

/// Returns the range between two values. Only numbers can differ.
fn range(from: &AdviceValue, to: &AdviceValue) -> AdviceValue {
    match (from, to) {
        (AdviceValue::Number(from), AdviceValue::Number(to)) if from != to => {
            AdviceValue::Range(*from, *to)
        }
        _ => from.clone(),
    }
}
