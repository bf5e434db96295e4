//! Best play as tables that people can follow.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Serialize;

use super::exact::Decision;
use super::table::Table;
use crate::rules::{Machine, Value};

/// Nobody follows a longer table, or a wider one.
const MAX_ROWS: usize = 120;
const MAX_ACROSS: usize = 12;
/// So many situations never boil down to that.
const MAX_SITUATIONS: usize = 50_000;

/// What to take at one `choose` of the rules.
#[derive(Clone, Debug, Serialize)]
pub struct Advice {
    pub choice: String,
    pub situations: usize,
    /// The variables of the rules that the choice depends on.
    pub variables: Vec<String>,
    /// `None` if no table that a person could follow tells it.
    pub rows: Option<Vec<Row>>,
    /// Where the last variable heads the columns: its values.
    pub across: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Row {
    /// A value, or a range such as "3 … 8", for each variable that does not head the columns.
    pub when: Vec<String>,
    /// The option for each column, or just one. `None` where no decision comes up.
    pub take: Vec<Option<String>>,
}

/// A value, ordered as people expect: 9 before 10, short lists first.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Shown {
    Number(i64),
    Word(String),
    List(usize, Vec<Shown>),
}

impl Shown {
    fn new(table: &Table, value: &Value) -> Self {
        match value {
            Value::Int(number) => Self::Number(*number),
            Value::Seat(index) | Value::Side(index) => Self::Word(format!("#{}", index + 1)),
            Value::Bool(truth) => Self::Word(truth.to_string()),
            Value::Symbol(word) => Self::Word(word.clone()),
            Value::Point(point) => Self::Word(
                table
                    .game
                    .board()
                    .map_or_else(|| point.to_string(), |board| board.name(*point).to_owned()),
            ),
            // What is kept by seat, for one seat.
            Value::List(items) if matches!(items[..], [Value::List(_)]) => {
                Self::new(table, &items[0])
            }
            Value::List(items) => Self::List(
                items.len(),
                items.iter().map(|item| Self::new(table, item)).collect(),
            ),
        }
    }

    fn text(&self) -> String {
        match self {
            Self::Number(number) => number.to_string().replace('-', "−"),
            Self::Word(word) => word.clone(),
            Self::List(0, _) => "–".into(),
            Self::List(_, items) => {
                let gap = if matches!(items[0], Self::List(..)) {
                    " | "
                } else {
                    " "
                };
                items.iter().map(Self::text).collect::<Vec<_>>().join(gap)
            }
        }
    }
}

/// The values of the variables, and the options that are best for them.
type Situations = BTreeMap<Vec<Shown>, Vec<Shown>>;

impl Table {
    pub(super) fn decisions(&self) -> impl Iterator<Item = Decision<'_>> {
        self.solution
            .iter()
            .flat_map(|solution| solution.decisions())
    }

    /// A table for each choice of the seats that play best, in the order of the rules.
    pub fn strategy(&self) -> Vec<Advice> {
        let mut machine = Machine::new(&self.program);
        let mut sites: BTreeMap<usize, (String, Vec<Decision<'_>>)> = BTreeMap::new();
        // Alone, a player meets only what best play leads to. An opponent may do anything.
        for decision in self
            .decisions()
            .filter(|decision| self.sides() > 1 || decision.is_played())
        {
            decision.show(&mut machine);
            let question = machine.question();
            sites
                .entry(question.span.start)
                .or_insert((question.name, Vec::new()))
                .1
                .push(decision);
        }
        let advice = |(choice, decisions): (String, Vec<Decision<'_>>)| {
            let mut advice = Advice {
                choice,
                situations: decisions.len(),
                variables: Vec::new(),
                rows: None,
                across: Vec::new(),
            };
            if let Some((variables, situations)) = self.situations(&decisions, &mut machine) {
                advice.fill(variables, situations);
            }
            advice
        };
        sites.into_values().map(advice).collect()
    }

    /// `None` if they are too many, or if the variables that have names do not tell them apart.
    fn situations(
        &self,
        decisions: &[Decision<'_>],
        machine: &mut Machine<'_>,
    ) -> Option<(Vec<String>, Situations)> {
        (decisions.len() <= MAX_SITUATIONS).then_some(())?;
        let has_cycles = self.solution.as_ref()?.has_cycles();
        let (mut names, mut all): (Vec<String>, _) = (Vec::new(), Vec::new());
        for decision in decisions {
            decision.show(machine);
            let mut seen = self.seen(machine, decision.seat);
            if names.is_empty() {
                names = seen.keys().cloned().collect();
            }
            let values = names
                .iter()
                .map(|name| seen.swap_remove(name).unwrap_or(Shown::List(0, Vec::new())));
            let answers = if has_cycles {
                vec![decision.best]
            } else {
                decision.equals()
            };
            let options = answers
                .into_iter()
                .map(|answer| Shown::new(self, &machine.option(answer)));
            all.push((values.collect(), options.collect()));
        }
        Some((names, gather(all)?))
    }

    /// All that a seat can go by.
    fn seen(&self, machine: &Machine<'_>, seat: usize) -> IndexMap<String, Shown> {
        let numbers = |numbers: &[i64]| match numbers {
            [only] => Value::Int(*only),
            _ => Value::List(numbers.iter().copied().map(Value::Int).collect()),
        };
        let open =
            |fields: &Vec<i64>| Value::List(fields.iter().copied().map(Value::Int).collect());
        let paper = [
            ("seat", Value::Seat(seat)),
            (
                "unstruck",
                Value::List(machine.unstruck().iter().map(open).collect()),
            ),
            ("purse", numbers(machine.purse())),
            ("scores", numbers(machine.scores())),
        ];
        let all = paper
            .into_iter()
            .map(|(name, value)| (name.to_owned(), value))
            .chain(machine.live_variables());
        all.map(|(name, value)| (name, Shown::new(self, &value)))
            .collect()
    }
}

/// Joins the situations that look the same. `None` if no option is best in all of them.
fn gather(all: impl IntoIterator<Item = (Vec<Shown>, Vec<Shown>)>) -> Option<Situations> {
    let mut situations = Situations::new();
    for (values, options) in all {
        let common = situations.entry(values).or_insert_with(|| options.clone());
        common.retain(|option| options.contains(option));
        common.first()?;
    }
    Some(situations)
}

/// Each situation with one variable taken out, or moved to the end.
fn rearranged(situations: &Situations, variable: usize, is_kept: bool) -> Option<Situations> {
    gather(situations.iter().map(|(values, options)| {
        let mut values = values.clone();
        let value = values.remove(variable);
        values.extend(is_kept.then_some(value));
        (values, options.clone())
    }))
}

fn values_of(situations: &Situations, variable: usize) -> Vec<&Shown> {
    let values: std::collections::BTreeSet<&Shown> =
        situations.keys().map(|values| &values[variable]).collect();
    values.into_iter().collect()
}

impl Advice {
    fn fill(&mut self, mut variables: Vec<String>, mut situations: Situations) {
        // Leave out what the choice does not depend on, trying first what would lengthen the table most.
        let mut by_variety: Vec<(usize, String)> = variables
            .iter()
            .enumerate()
            .map(|(at, name)| (values_of(&situations, at).len(), name.clone()))
            .collect();
        by_variety.sort_by_key(|(variety, _)| std::cmp::Reverse(*variety));
        for (_, name) in by_variety {
            let at = variables
                .iter()
                .position(|other| *other == name)
                .expect("each name is tried once");
            if let Some(fewer) = rearranged(&situations, at, false) {
                situations = fewer;
                variables.remove(at);
            }
        }
        // Any variable may come last, as ranges or across the columns. The shortest table wins.
        let mut tables = vec![(variables.clone(), Vec::new(), in_ranges(&situations))];
        for at in 0..variables.len() {
            let Some(situations) = rearranged(&situations, at, true) else {
                continue;
            };
            let mut variables = variables.clone();
            variables[at..].rotate_left(1);
            tables.push((variables.clone(), Vec::new(), in_ranges(&situations)));
            let across = values_of(&situations, variables.len() - 1);
            let fits = |value: &&Shown| !matches!(value, Shown::List(2.., _));
            if variables.len() > 1 && across.len() <= MAX_ACROSS && across.iter().all(fits) {
                tables.push((
                    variables,
                    across.iter().map(|value| value.text()).collect(),
                    in_grid(&situations, &across),
                ));
            }
        }
        let shortest = tables.into_iter().min_by_key(|(_, _, rows)| rows.len());
        if let Some((variables, across, rows)) =
            shortest.filter(|(_, _, rows)| rows.len() <= MAX_ROWS)
        {
            (self.variables, self.across, self.rows) = (variables, across, Some(rows));
        }
    }
}

/// Joins neighbouring numbers of the last variable that share a best option.
fn in_ranges(situations: &Situations) -> Vec<Row> {
    let mut runs: Vec<(&[Shown], &[Shown], Vec<Shown>)> = Vec::new();
    for (values, options) in situations {
        match (runs.last_mut(), values.split_last()) {
            (Some((_, last, common)), Some((Shown::Number(_), rest)))
                if last.starts_with(rest)
                    && common.iter().any(|option| options.contains(option)) =>
            {
                common.retain(|option| options.contains(option));
                *last = values;
            }
            _ => runs.push((values, values, options.clone())),
        }
    }
    let cell = |(from, to): (&Shown, &Shown)| match (from.text(), to.text()) {
        (from, to) if from == to => from,
        (from, to) => format!("{from} … {to}"),
    };
    let row = |(first, last, options): (&[Shown], &[Shown], Vec<Shown>)| Row {
        when: first.iter().zip(last).map(cell).collect(),
        take: vec![options.first().map(Shown::text)],
    };
    runs.into_iter().map(row).collect()
}

fn in_grid(situations: &Situations, across: &[&Shown]) -> Vec<Row> {
    let mut rows: BTreeMap<&[Shown], Vec<Option<String>>> = BTreeMap::new();
    for (values, options) in situations {
        let (last, rest) = values.split_last().expect("a grid has variables");
        let column = across.partition_point(|value| *value < last);
        rows.entry(rest).or_insert_with(|| vec![None; across.len()])[column] =
            options.first().map(Shown::text);
    }
    rows.into_iter()
        .map(|(when, take)| Row {
            when: when.iter().map(Shown::text).collect(),
            take,
        })
        .collect()
}
