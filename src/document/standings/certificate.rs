//! The certificates for those at the top of a ranking.

use serde::Serialize;

use super::PrintedCell;
use crate::night::{Points, RoundOutcome, Scoreboard, Standing};
use crate::text::{Arg, Texts};

/// What one person's certificate says.
#[derive(Serialize)]
pub struct Certificate {
    name: String,
    rank: usize,
    /// The rank as a heading in the first language, such as "2nd place".
    rank_words: String,
    /// What the person has done, in each language. The sentence goes on from their name.
    sentences: Vec<String>,
    /// Their points in each column of the ranking.
    cells: Vec<PrintedCell>,
    total: String,
}

impl Certificate {
    /// Words the certificate for one line of a ranking, in each language of `texts`.
    pub fn new(board: &Scoreboard, line: &Standing, texts: &[Texts]) -> Self {
        Self {
            name: line.name.clone(),
            rank: line.rank,
            rank_words: texts[0].format("certificate-rank", &[("rank", line.rank.into())]),
            sentences: texts.iter().map(|it| sentence(board, line, it)).collect(),
            cells: PrintedCell::all_of(board, line),
            total: line.points.to_string(),
        }
    }
}

fn sentence(board: &Scoreboard, line: &Standing, texts: &Texts) -> String {
    let mut gains = vec![texts.format("certificate-points", &[("points", points(line.points))])];
    if line.wins > 0 {
        gains.push(texts.format("certificate-wins", &[("wins", line.wins.into())]));
    }
    let args = [
        ("rank", line.rank.into()),
        ("people", board.ranking.lines.len().into()),
        ("gains", texts.list(&gains).into()),
        ("span", span(board, line, texts).into()),
    ];
    texts.format("certificate-sentence", &args)
}

/// Returns whole points as a number, so that a message can choose their plural.
fn points(points: Points) -> Arg {
    let written = points.to_string();
    written.parse().map_or(written.into(), Arg::Number)
}

/// Says over how many rounds, or evenings of a season, a person has gained their points.
fn span(board: &Scoreboard, line: &Standing, texts: &Texts) -> String {
    if board.is_season() {
        let evenings = 0..board.evenings.len();
        let count = evenings.filter_map(|it| line.points_of_evening(it)).count();
        return texts.format("certificate-evenings", &[("count", count.into())]);
    }
    let outcomes = line.outcomes[0].iter();
    let count = outcomes.filter_map(RoundOutcome::points).count();
    texts.format("certificate-rounds", &[("count", count.into())])
}
