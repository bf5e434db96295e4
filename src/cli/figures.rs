//! A report in the terminal: tables and a histogram.

use super::columns::padded;
use super::context::Context;
use crate::diagnostic::Result;
use crate::document::odds::{Chart, Figures, Grid};
use crate::sim::{Advice, Report, Table};

const MAX_BARS: usize = 25;
const BAR_WIDTH: usize = 44;
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

pub fn words(
    context: &Context,
    table: &Table,
    report: &Report,
    strategy: Option<&[Advice]>,
) -> Result<String> {
    let texts = [table.game.texts(&context.terminal_lang())?];
    let title = table.game.heading(&texts[0]);
    let variant = report
        .variant
        .as_ref()
        .map_or(String::new(), |variant| format!(" ({variant})"));
    let figures = Figures::new(table, report, strategy, &texts, MAX_BARS);
    let mut parts = vec![format!("{title}{variant}\n{}\n", figures.about.concat())];
    parts.extend(figures.grids.iter().map(grid));
    parts.extend(figures.charts.first().map(histogram));
    parts.extend(figures.strategy.iter().map(grid));
    parts.push(
        figures
            .notes
            .iter()
            .map(|note| note.concat() + "\n")
            .collect(),
    );
    Ok(parts.join("\n").trim_end().to_owned() + "\n")
}

pub fn grid(grid: &Grid) -> String {
    let rows = std::iter::once(&grid.head)
        .chain(&grid.rows)
        .filter(|row| !row.is_empty());
    let rows: Vec<Vec<String>> = rows
        .map(|row| row.iter().map(|cell| cell.concat()).collect())
        .collect();
    grid.title
        .iter()
        .map(|title| format!("{title}\n"))
        .collect::<String>()
        + &padded(&rows, grid.keys, "   ")
}

fn histogram(chart: &Chart) -> String {
    let highest = chart
        .bars
        .iter()
        .map(|bar| bar.share)
        .fold(f64::MIN_POSITIVE, f64::max);
    let labels = chart
        .bars
        .iter()
        .map(|bar| bar.label.chars().count())
        .max()
        .unwrap_or(0);
    let lines = chart.bars.iter().map(|bar| {
        let eighths = (bar.share / highest * (8 * BAR_WIDTH) as f64).round() as usize;
        let line = format!(
            "{:>labels$} {:>9} {}{}",
            bar.label,
            bar.percent,
            "█".repeat(eighths / 8),
            EIGHTHS[eighths % 8]
        );
        line.trim_end().to_owned() + "\n"
    });
    chart.title.concat() + "\n" + &lines.collect::<String>()
}
