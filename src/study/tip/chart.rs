//! The chart of a tip. It holds numbers and marks, and no words.

use serde::Serialize;

use super::refuse_unsure;
use super::scope::Scope;
use crate::catalogue::marks::{MarkRun, Marks, MarksReader};
use crate::definition::{At, TipChart, TipChartKind};
use crate::diagnostic::{Diagnostic, Result};
use crate::rules::FormulaValue;

/// The most bars that run to the right, where the head of a group counts as one.
const MAX_BARS: usize = 7;
/// The most upright bars.
const MAX_COLUMNS: usize = 12;
/// The most rows of a table.
const MAX_ROWS: usize = 5;
/// The most cells in a row of a table.
pub const MAX_CELLS: usize = 8;
/// The most marks that stand for one value.
const MAX_MARKS: f64 = 24.0;

/// A chart whose values have been worked out.
#[derive(Clone, Default, Serialize)]
pub struct Chart {
    /// What it draws.
    pub kind: TipChartKind,
    /// The bars in their order. In a chart of pairs, each two make a pair.
    pub bars: Vec<Bar>,
    /// The value up to which each bar is dotted on.
    pub full: Option<f64>,
    /// What is drawn once for each unit in place of a bar. It is empty for plain bars.
    pub mark: Marks,
    /// How many bars each group has. It is empty if there are no groups.
    pub groups: Vec<usize>,
    /// The cells of a table, row by row.
    pub rows: Vec<Vec<Cell>>,
    /// How many decimals the values are printed with, at most.
    #[serde(skip)]
    pub decimals: u8,
}

/// One bar of a chart.
#[derive(Clone, Serialize)]
pub struct Bar {
    /// What it stands for. Both bars of a pair have the pair's.
    pub label: Marks,
    /// What tells it from the other bar of its pair. It is empty in other charts.
    pub key: Marks,
    /// Its length.
    pub value: f64,
    /// Whether it is what the tip's sentence speaks of.
    pub red: bool,
}

/// One cell of a table.
#[derive(Clone, Serialize)]
pub struct Cell {
    /// What stands in it.
    pub marks: Marks,
    /// Whether it is what the tip's sentence speaks of.
    pub red: bool,
}

/// Works out the chart that a tip declares.
pub fn declared(written: &At<TipChart>, scope: &Scope<'_>) -> Result<Chart> {
    let maker = ChartMaker {
        written,
        scope,
        reader: MarksReader::new(scope.game)?,
    };
    let chart = maker.chart();
    chart.map_err(|error| error.or_at(scope.game.place(written.span())))
}

struct ChartMaker<'a> {
    written: &'a At<TipChart>,
    scope: &'a Scope<'a>,
    reader: MarksReader<'a>,
}

impl ChartMaker<'_> {
    fn chart(&self) -> Result<Chart> {
        let written = self.written;
        self.refuse_idle_keys()?;
        let mut chart = Chart {
            kind: written.kind,
            groups: written.groups.clone(),
            decimals: written.decimals,
            ..Chart::default()
        };
        if written.kind == TipChartKind::Table {
            chart.rows = self.rows()?;
            return Ok(chart);
        }

        chart.bars = self.bars()?;
        if let Some(full) = &written.full {
            let full = self.scope.value(full)?;
            refuse_unsure("`full`", &full, written.decimals)?;
            chart.full = Some(full.number()?.value);
        }
        if let Some(mark) = &written.mark {
            chart.mark = self.marks(mark, self.scope)?;
        }
        self.refuse_misfit(&chart)?;
        Ok(chart)
    }

    /// Refuses a key that this kind of chart does not use.
    fn refuse_idle_keys(&self) -> Result<()> {
        let written = self.written;
        let is_bars = written.kind == TipChartKind::Bars;
        let is_table = written.kind == TipChartKind::Table;
        let keys = [
            ("values", written.values.is_some(), !is_table),
            ("labels", !written.labels.is_empty(), !is_table),
            ("n", written.n.is_some(), !is_table),
            ("red", written.red.is_some(), !is_table),
            ("full", written.full.is_some(), is_bars),
            ("mark", written.mark.is_some(), is_bars),
            ("groups", !written.groups.is_empty(), is_bars),
            (
                "keys",
                !written.keys.is_empty(),
                written.kind == TipChartKind::Pairs,
            ),
            ("rows", !written.rows.is_empty(), is_table),
        ];
        for (key, is_given, is_used) in keys {
            if is_given && !is_used {
                return Err(self.error(format!("a chart of this `kind` has no `{key}`")));
            }
        }
        Ok(())
    }

    fn rows(&self) -> Result<Vec<Vec<Cell>>> {
        let mut rows = Vec::new();
        for row in &self.written.rows {
            rows.push(self.cells(row)?);
        }
        let has_bad_row = rows.iter().any(|row| !(1..=MAX_CELLS).contains(&row.len()));
        if has_bad_row || !(1..=MAX_ROWS).contains(&rows.len()) {
            let message = format!("a table needs 1 to {MAX_ROWS} `rows` of 1 to {MAX_CELLS} cells");
            return Err(self.error(message));
        }
        Ok(rows)
    }

    /// Reads a row of a table, in which bold marks make a cell red.
    fn cells(&self, row: &At<String>) -> Result<Vec<Cell>> {
        let filled = self.scope.fill_in(row)?;
        let mut cells = Vec::new();
        for marks in self.reader.read_columns(&filled, None, row.span())? {
            cells.push(Cell {
                red: marks.iter().any(|run| matches!(run, MarkRun::Strong(_))),
                marks: self.reader.with_drawings_in_bold(marks, row.span())?,
            });
        }
        Ok(cells)
    }

    fn bars(&self) -> Result<Vec<Bar>> {
        let written = self.written;
        let Some(formula) = &written.values else {
            return Err(self.error("this chart needs `values`"));
        };
        let values = self.scope.items(formula)?;
        let numbers = match &written.n {
            Some(formula) => self.scope.items(formula)?,
            None => (1..=values.len()).map(FormulaValue::from).collect(),
        };
        let count = values.len();
        if numbers.len() != count || ![1, count].contains(&written.labels.len()) {
            let message =
                format!("for {count} values, `n` needs {count} items and `labels` as many or one");
            return Err(self.error(message));
        }
        if count > MAX_COLUMNS {
            return Err(self.error(format!("{count} values are too many for a chart")));
        }

        let mut bars = Vec::new();
        for (index, (value, n)) in values.iter().zip(numbers).enumerate() {
            refuse_unsure("a value of the chart", value, written.decimals)?;
            let scope = self.scope.with("n", n);
            let label = self.marks(&written.labels[index % written.labels.len()], &scope)?;
            if written.kind == TipChartKind::Pairs {
                bars.extend(self.pair(value, &label, &scope)?);
            } else {
                bars.push(self.bar(value, &values, label, &scope)?);
            }
        }
        Ok(bars)
    }

    fn pair(&self, pair: &FormulaValue, label: &Marks, scope: &Scope<'_>) -> Result<Vec<Bar>> {
        let values = pair.items()?;
        if values.len() != 2 || self.written.keys.len() != 2 {
            let error = self.error("pairs need two `keys`, and two numbers in each value");
            return Err(error.hint("write `values = \"zip(first, second)\"`"));
        }
        let mut bars = Vec::new();
        for (index, key) in self.written.keys.iter().enumerate() {
            let scope = scope.with("other", values[1 - index].clone());
            bars.push(Bar {
                key: self.marks(key, &scope)?,
                ..self.bar(&values[index], values, label.clone(), &scope)?
            });
        }
        Ok(bars)
    }

    /// Makes the bar for a value. Without a `red`, it is red if none of its `rivals` is higher.
    fn bar(
        &self,
        value: &FormulaValue,
        rivals: &[FormulaValue],
        label: Marks,
        scope: &Scope<'_>,
    ) -> Result<Bar> {
        let red = match &self.written.red {
            Some(red) => scope.with("value", value.clone()).truth(red)?,
            None => self.is_highest(value, rivals)?,
        };
        Ok(Bar {
            label,
            key: Marks::new(),
            value: value.number()?.value,
            red,
        })
    }

    /// Returns whether no rival is printed with a higher number.
    fn is_highest(&self, value: &FormulaValue, rivals: &[FormulaValue]) -> Result<bool> {
        let scale = 10_f64.powi(self.written.decimals.into());
        let own = (value.number()?.value * scale).round();
        for rival in rivals {
            if (rival.number()?.value * scale).round() > own {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Refuses bars that cannot be drawn: too many, in wrong groups, negative or too long.
    fn refuse_misfit(&self, chart: &Chart) -> Result<()> {
        let bars = chart.bars.len();
        let most = match chart.kind {
            TipChartKind::Bars => MAX_BARS.saturating_sub(chart.groups.len()),
            _ => MAX_COLUMNS,
        };
        if !(1..=most).contains(&bars) {
            return Err(self.error(format!(
                "this chart has room for 1 to {most} bars, not {bars}"
            )));
        }
        let groups = &chart.groups;
        let are_sound = groups.iter().all(|size| (1..=bars).contains(size));
        if !groups.is_empty() && (!are_sound || groups.iter().sum::<usize>() != bars) {
            return Err(self.error(format!("`groups` must add up to the {bars} bars")));
        }

        for value in chart.bars.iter().map(|bar| bar.value).chain(chart.full) {
            if value < 0.0 {
                let error = self.error(format!("a bar cannot show {value}"));
                return Err(error.hint("chart what comes back or what is lost, not the difference"));
            }
            if !chart.mark.is_empty() && value > MAX_MARKS {
                return Err(self.error(format!("a row has room for {MAX_MARKS} marks")));
            }
        }
        Ok(())
    }

    fn marks(&self, marks: &At<String>, scope: &Scope<'_>) -> Result<Marks> {
        let read = self
            .reader
            .read(&scope.fill_in(marks)?, None, marks.span())?;
        self.reader.with_drawings_in_bold(read, marks.span())
    }

    fn error(&self, message: impl Into<String>) -> Diagnostic {
        self.scope.error(message, self.written.span())
    }
}
