//! The words and signs of a scoreboard, which the paper, the terminal and the spreadsheet share.

use std::ops::RangeInclusive;

use crate::diagnostic::Result;
use crate::document::head;
use crate::night::{OpenRound, Points, PointsCell, PointsColumn, Scoreboard, Standing, TieBreak};
use crate::text::Texts;

/// A share of simulated games is written with no more decimals than this, as a percentage.
const MAX_SHARE_DECIMALS: u8 = 3;

/// Returns the title of a round's game, or the title and date of an evening.
pub fn column_title(board: &Scoreboard, column: PointsColumn, texts: &Texts) -> Result<String> {
    match column {
        PointsColumn::Round(round) => {
            let game = &board.evenings[0].rounds[round].item.game;
            Ok(head::title(game, &game.texts(texts.lang())?))
        }
        PointsColumn::Evening(evening) => {
            let line = board.evenings[evening].occasion.line(texts);
            Ok(line.unwrap_or_else(|| evening_number(evening, texts)))
        }
    }
}

/// Returns the words that name the evening with this index, such as "Evening 3".
fn evening_number(evening: usize, texts: &Texts) -> String {
    let number = evening + 1;
    texts.format("standings-evening-number", &[("number", number.into())])
}

/// Returns the day of an evening, or the first and the last of a season, as far as they are known.
pub fn days(board: &Scoreboard, texts: &Texts) -> Option<String> {
    let last = board.occasion.date?;
    let dates = board.evenings.iter().filter_map(|it| it.occasion.date);
    let first = dates.min().unwrap_or(last);
    if first == last {
        return Some(last.in_words(texts));
    }
    Some([first, last].map(|day| day.in_words(texts)).join(" – "))
}

/// Returns what stands in a cell, with its points as `write` has them.
pub fn cell_text(cell: PointsCell, write: impl Fn(Points) -> String) -> String {
    match cell {
        PointsCell::Win(points) | PointsCell::Plain(points) => write(points),
        PointsCell::Bye(points) => format!("({})", write(points)),
        PointsCell::Open => "?".to_owned(),
        PointsCell::Missed => "–".to_owned(),
    }
}

/// Returns an example of each kind of cell that needs explaining, with the id of its explanation.
pub fn special_cells(board: &Scoreboard) -> Vec<(PointsCell, &'static str)> {
    let mut special = Vec::new();
    for cell in board.all_cells() {
        let message = match cell {
            PointsCell::Bye(_) => "standings-bye",
            PointsCell::Missed => "standings-missed",
            PointsCell::Open => "standings-open",
            PointsCell::Win(_) | PointsCell::Plain(_) => continue,
        };
        if special.iter().all(|(_, known)| *known != message) {
            special.push((cell, message));
        }
    }
    special.sort_by_key(|(_, message)| *message);
    special
}

/// Returns each line's share of simulated games as a percentage, where that broke its tie.
pub fn deciding_shares(board: &Scoreboard, texts: &Texts) -> Vec<Option<String>> {
    let ties = board.ranking.lines.chunk_by(Standing::is_tied_on_places);
    ties.flat_map(|tied| shares_of_tie(tied, texts)).collect()
}

/// Writes the shares of tied people with as few decimals as still tell them apart.
fn shares_of_tie(tied: &[Standing], texts: &Texts) -> Vec<Option<String>> {
    let mut shares = Vec::new();
    for decimals in 0..=MAX_SHARE_DECIMALS {
        let written = tied
            .iter()
            .map(|line| deciding_share(line, decimals, texts));
        shares = written.collect();
        let looks_tied =
            |at: usize| tied[at].rank != tied[at - 1].rank && shares[at] == shares[at - 1];
        if !(1..tied.len()).any(looks_tied) {
            break;
        }
    }
    shares
}

fn deciding_share(line: &Standing, decimals: u8, texts: &Texts) -> Option<String> {
    if !line.tie_breaks.contains(&TieBreak::ShareBeaten) {
        return None;
    }
    let percent = texts.fixed_number(100.0 * line.share_beaten?, decimals);
    Some(format!("{percent}%"))
}

/// Returns the sentence that says which rounds and tables are open, or `None` if none is.
pub fn still_open(board: &Scoreboard, texts: &Texts) -> Option<String> {
    let open = &board.ranking.open;
    let mut parts = Vec::new();
    for of_evening in open.chunk_by(|a, b| a.evening == b.evening) {
        let runs = of_evening.chunk_by(|a, b| a.is_whole && b.is_whole);
        let rounds: Vec<String> = runs.map(|run| open_rounds(run, texts)).collect();
        let mut part = rounds.join(", ");
        if board.is_season() {
            part = format!("{}, {part}", evening_number(of_evening[0].evening, texts));
        }
        parts.push(part);
    }

    if parts.is_empty() {
        return None;
    }
    let rounds = parts.join(" · ");
    Some(texts.format("standings-still-open", &[("rounds", rounds.into())]))
}

/// Names rounds that are wholly open, or a single round with its open tables.
fn open_rounds(run: &[OpenRound], texts: &Texts) -> String {
    let indices: Vec<usize> = run.iter().map(|open| open.round).collect();
    let rounds = numbered("standings-round-numbers", &indices, texts);
    if run[0].is_whole {
        return rounds;
    }
    let tables = numbered("standings-table-numbers", &run[0].tables, texts);
    format!("{rounds} ({tables})")
}

/// Fills a message with the numbers of rising indices, as in "tables 1, 2 and 4–9".
fn numbered(message: &str, indices: &[usize], texts: &Texts) -> String {
    let runs = indices.chunk_by(|a, b| a + 1 == *b);
    let spans = runs.map(|run| run[0] + 1..=run[0] + run.len());
    let numbers: Vec<String> = spans.flat_map(shortened).collect();
    let args = [
        ("count", indices.len().into()),
        ("numbers", texts.list(&numbers).into()),
    ];
    texts.format(message, &args)
}

/// Writes one or two numbers each by itself, and more as "4–9".
fn shortened(numbers: RangeInclusive<usize>) -> Vec<String> {
    if numbers.end() - numbers.start() < 2 {
        return numbers.map(|number| number.to_string()).collect();
    }
    vec![format!("{}–{}", numbers.start(), numbers.end())]
}
