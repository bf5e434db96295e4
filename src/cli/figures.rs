//! The report of `sim` or `odds` in the terminal: tables and a histogram.

use unicode_width::UnicodeWidthStr;

use super::columns::{to_the_right, with_figures};
use super::terminal::Terminal;
use crate::catalogue::Game;
use crate::diagnostic::Result;
use crate::document::odds::{Chart, ReportTable, WordedReport};
use crate::sim::{Advice, Report};

const MAX_BARS: usize = 25;
/// The length of the longest bar, in characters.
const BAR_WIDTH: usize = 44;
/// The room for the percentage before a bar, in characters.
const PERCENT_WIDTH: usize = 9;
/// The end of a bar that fills so many eighths of its last character.
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/// Puts a report into the user's language, with the tables of best play if there are any.
pub fn words(
    terminal: &Terminal,
    game: &Game,
    report: &Report,
    strategy: Option<&[Advice]>,
) -> Result<String> {
    let texts = game.texts(&terminal.call.user_lang())?;
    let mut title = game.title_in(&texts);
    if let Some(variant) = &report.variant {
        title += &format!(" ({variant})");
    }
    let seating = game.seating(report.players)?;
    let figures = WordedReport::new(&seating, report, strategy, &[texts], MAX_BARS);

    // Each text comes as a list with an item for each language, and there is only one here.
    let mut parts = vec![format!("{title}\n{}\n", figures.about.concat())];
    parts.extend(figures.grids.iter().map(grid));
    parts.extend(figures.charts.first().map(histogram));
    parts.extend(figures.strategy.iter().map(grid));
    let notes = figures.notes.iter().map(|note| note.concat() + "\n");
    parts.push(notes.collect());
    Ok(format!("{}\n", parts.join("\n").trim_end()))
}

fn grid(grid: &ReportTable) -> String {
    let rows: Vec<Vec<String>> = std::iter::once(&grid.head)
        .chain(&grid.rows)
        .filter(|row| !row.is_empty())
        .map(|row| row.iter().map(|cell| cell.concat()).collect())
        .collect();
    let title: String = grid.title.iter().map(|line| format!("{line}\n")).collect();
    title + &with_figures(&rows, grid.keys)
}

fn histogram(chart: &Chart) -> String {
    let shares = chart.bars.iter().map(|bar| bar.share);
    let largest_share = shares.fold(f64::MIN_POSITIVE, f64::max);
    let label_widths = chart.bars.iter().map(|bar| bar.label.width());
    let label_width = label_widths.max().unwrap_or(0);

    let mut text = chart.title.concat() + "\n";
    for bar in &chart.bars {
        let blocks = blocks(bar.share / largest_share);
        let label = to_the_right(&bar.label, label_width);
        let percent = to_the_right(&bar.percent, PERCENT_WIDTH);
        text += format!("{label} {percent} {blocks}").trim_end();
        text.push('\n');
    }
    text
}

/// Draws a bar that has this share of the longest bar's length.
fn blocks(share: f64) -> String {
    let eighths = (share * (8 * BAR_WIDTH) as f64).round() as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}
