//! A report in words, tables and charts, for the terminal and for a classroom's page.

mod best_play;
mod chart;
mod tables;
mod wording;

use serde::Serialize;

use super::head::Head;
use crate::catalogue::Game;
use crate::definition::Policy;
use crate::diagnostic::Result;
use crate::rules::Seating;
use crate::sim::{Advice, MAX_LENGTH, Report, ScoreKind};
use crate::text::{Lang, Texts};
use tables::NamedMeasure;
use wording::{ReportWording, Translations};

pub use chart::Chart;
pub use tables::ReportTable;

/// The template that sets an [`OddsPage`].
pub const TEMPLATE: &str = "odds.typ";

/// The number of bars that fit across a printed chart.
const MAX_BARS_ON_PAPER: usize = 60;

/// A game's odds as a page to print.
#[derive(Serialize)]
pub struct OddsPage {
    /// What stands at the top of the page.
    head: Head,
    /// The report. A template finds its keys beside `head`.
    #[serde(flatten)]
    figures: WordedReport,
}

/// A report that is ready to be shown, with all its numbers written out.
#[derive(Serialize)]
pub struct WordedReport {
    /// Who plays, and how the figures were found.
    pub about: Translations,
    /// The table of who wins and the table of means, as far as they have anything to tell.
    pub grids: Vec<ReportTable>,
    /// The charts of the first side's score and of the game's length, as far as those vary.
    pub charts: Vec<Chart>,
    /// A table of best play for each choice, if they were asked for.
    pub strategy: Vec<ReportTable>,
    /// What a reader should know about the limits of the figures.
    pub notes: Vec<Translations>,
}

impl OddsPage {
    /// Makes the page for a report, with the tables of best play if a `strategy` is given.
    pub fn new(
        game: &Game,
        minutes: Option<u32>,
        report: &Report,
        strategy: Option<&[Advice]>,
        langs: &[Lang],
    ) -> Result<Self> {
        let texts = game.texts_in(langs)?;
        let seating = game.seating(report.players)?;
        Ok(Self {
            head: Head::new(game, &texts, minutes)?,
            figures: WordedReport::new(&seating, report, strategy, &texts, MAX_BARS_ON_PAPER),
        })
    }
}

impl WordedReport {
    /// Puts a report into the languages of `texts`, with charts of about `max_bars` bars at most.
    pub fn new(
        seating: &Seating,
        report: &Report,
        strategy: Option<&[Advice]>,
        texts: &[Texts],
        max_bars: usize,
    ) -> Self {
        let wording = ReportWording { texts, seating };
        let scores = scores(&wording, report);
        let lengths = lengths(&wording, report);

        let chart = |of: &NamedMeasure<'_>| Chart::new(&wording, &of.name, of.measure, max_bars);
        let score_chart = scores.first().and_then(chart);
        let length_chart = lengths.iter().find_map(chart);

        let about = wording.translate(|texts| about(texts, report));
        let shares = tables::shares(&wording, report);
        let means = tables::means(&wording, scores.iter().chain(&lengths));
        let choices = strategy.unwrap_or_default().iter();
        Self {
            about,
            grids: shares.into_iter().chain(means).collect(),
            charts: score_chart.into_iter().chain(length_chart).collect(),
            strategy: choices
                .map(|advice| best_play::table(&wording, advice))
                .collect(),
            notes: notes(&wording, report, strategy),
        }
    }
}

/// Returns each side's final score, or nothing if the game counts neither points nor counters.
fn scores<'a>(wording: &ReportWording<'_>, report: &'a Report) -> Vec<NamedMeasure<'a>> {
    let id = match report.score_is {
        ScoreKind::Points => "odds-points",
        ScoreKind::Purse => "odds-counters",
        ScoreKind::Nothing => return Vec::new(),
    };
    let mut scores = Vec::new();
    for (side, measure) in report.score.iter().enumerate() {
        let name = wording.message_about_side(id, side);
        scores.push(NamedMeasure { name, measure });
    }
    scores
}

/// Returns the game's length in throws and in turns, unless it has none of them.
fn lengths<'a>(wording: &ReportWording<'_>, report: &'a Report) -> Vec<NamedMeasure<'a>> {
    let mut lengths = Vec::new();
    for (id, measure) in [
        ("odds-throws", &report.throws),
        ("odds-turns", &report.turns),
    ] {
        if measure.mean != Some(0.0) {
            let name = wording.message(id, &[]);
            lengths.push(NamedMeasure { name, measure });
        }
    }
    lengths
}

/// Says who plays by which policies, and whether the figures are estimated or exact.
fn about(texts: &Texts, report: &Report) -> String {
    let policies: Vec<String> = report
        .policy
        .split(',')
        .map(|policy| policy_words(texts, policy))
        .collect();
    let args = [
        ("players", report.players.into()),
        ("policy", policies.join(" / ").into()),
    ];
    let table = texts.format("odds-table", &args);
    format!("{table} {}", method(texts, report))
}

/// Puts a policy, as `--policy` takes it, into words.
fn policy_words(texts: &Texts, policy: &str) -> String {
    match Policy::parse(policy) {
        Ok(Policy::Search { playouts }) => {
            let playouts = texts.number(playouts.into(), 0);
            texts.format("odds-policy-search", &[("playouts", playouts.into())])
        }
        _ => texts.get(&format!("odds-policy-{policy}")),
    }
}

/// Says from how many games the figures were estimated, or over how many states they are exact.
fn method(texts: &Texts, report: &Report) -> String {
    if let Some(runs) = report.runs
        && let Some(seed) = report.seed
    {
        let runs = texts.number(runs as f64, 0);
        let args = [("runs", runs.into()), ("seed", seed.to_string().into())];
        return texts.format("odds-estimated", &args);
    }
    let states = texts.number(report.states.unwrap_or(0) as f64, 0);
    texts.format("odds-exact", &[("states", states.into())])
}

/// Returns a note for each assumption that the figures rest on, and for each thing they leave out.
fn notes(
    wording: &ReportWording<'_>,
    report: &Report,
    strategy: Option<&[Advice]>,
) -> Vec<Translations> {
    let cut = report.cut.unwrap_or(0.0);
    let unfinished = report.unfinished - cut;
    let is_estimate = report.runs.is_some();

    let mut ids = Vec::new();
    if names_losers_only_at_times(report) {
        ids.push("odds-named-losers");
    }
    if report.assumed_rates {
        ids.push("odds-assumed");
    }
    if unfinished > 0.0 {
        ids.push(if is_estimate {
            "odds-given-up"
        } else {
            "odds-endless"
        });
    }
    if cut > 0.0 {
        ids.push("odds-cut");
    }
    if report.win_share.is_none() {
        ids.push("odds-no-shares");
    }
    if strategy.is_some_and(|choices| choices.is_empty()) {
        ids.push("odds-no-decisions");
    }

    let notes = ids.into_iter();
    let notes = notes.map(|id| wording.translate(|texts| note(texts, id, unfinished, cut)));
    notes.chain(error_of_shares(wording, report)).collect()
}

/// Returns a note on how far the shares may be off, if a seat searches and so the games are few.
fn error_of_shares(wording: &ReportWording<'_>, report: &Report) -> Option<Translations> {
    let runs = report.runs?;
    let mut policies = report.policy.split(',');
    let has_search = policies.any(|word| Policy::parse(word).is_ok_and(Policy::is_search));
    if !has_search || report.score.len() < 2 {
        return None;
    }

    // The standard error is greatest for a share of one half.
    let points = 50.0 / (runs as f64).sqrt();
    Some(wording.translate(|texts| {
        let args = [("points", texts.number(points, 1).into())];
        texts.format("odds-error-of-shares", &args)
    }))
}

/// Returns whether some games between several sides end with a loser named, and others with a winner.
///
/// One side's chance to lose is then less than the others' chance to win, which needs explaining.
fn names_losers_only_at_times(report: &Report) -> bool {
    /// Shares that add up to 1 may miss it by this much.
    const ROUNDING: f64 = 1e-6;

    let Some(losses) = &report.lose_share else {
        return false;
    };
    let lost: f64 = losses.iter().sum();
    let decided = 1.0 - report.draw_share.unwrap_or(0.0) - report.unfinished;
    losses.len() > 1 && lost > 0.0 && lost < decided - ROUNDING
}

/// Words a note, which may tell the shares of games that are `unfinished` or `cut` off.
fn note(texts: &Texts, id: &str, unfinished: f64, cut: f64) -> String {
    let args = [
        ("share", wording::percent(texts, unfinished).into()),
        ("length", texts.number(MAX_LENGTH as f64, 0).into()),
        ("chance", format!("{cut:.0e}").into()),
    ];
    texts.format(id, &args)
}
