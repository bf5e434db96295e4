//! The odds box: what is worth knowing about a game, found by playing it. Budgets count steps, so the figures never vary.

mod records;
mod scores;
mod table;

use serde::Serialize;

use super::Passage;
use super::chart::Chart;
use crate::catalogue::Game;
use crate::definition::Policy;
use crate::diagnostic::Result;
use crate::files::Files;
use crate::sim::{self, Budget, Report, Table};
use crate::text::{Arg, Texts};

const SEED: u64 = 1;
const RUNS: u64 = 4000;
const STEPS: u64 = 1_200_000;
const STATES: usize = 10_000;
const MOST_CHARTS: usize = 2;

pub struct Odds {
    /// Those with a chart come first.
    findings: Vec<Finding>,
    assumed_rates: bool,
}

#[derive(Serialize)]
pub struct Figure {
    #[serde(flatten)]
    chart: Chart,
    estimated: bool,
}

struct Finding {
    message: &'static str,
    /// Counts that are known, such as the players at the table.
    given: Vec<(&'static str, usize)>,
    figures: Vec<(&'static str, f64)>,
    chart: Option<Chart>,
    /// The games that it was estimated from; `None` if it is exact.
    runs: Option<u64>,
}

impl Finding {
    fn new(message: &'static str, report: &Report, figures: &[(&'static str, f64)], chart: Option<Chart>) -> Self {
        Self { message, given: vec![("players", report.players)], figures: figures.to_vec(), chart, runs: report.runs }
    }

    fn with(mut self, name: &'static str, count: usize) -> Self {
        self.given.push((name, count));
        self
    }

    fn passage(&self, texts: &Texts) -> Passage {
        let about = if self.runs.is_some() { "≈\u{202f}" } else { "" };
        let written = |value: f64| about.to_owned() + &texts.number(value, usize::from(value.abs() < 100.0));
        let figures = self.figures.iter().map(|(name, value)| (*name, Arg::Word(written(*value))));
        let args: Vec<_> = self.given.iter().map(|(name, count)| (*name, Arg::from(*count))).chain(figures).collect();
        Passage::of(texts, self.message, &args)
    }
}

/// A table, and how its games end: exactly, where that is cheap.
struct Survey {
    table: Table,
    report: Report,
}

impl Survey {
    fn new(game: &Game, players: usize, policies: &[Policy]) -> Result<Self> {
        let table = Table::new(game, players, policies, Budget::states(STATES))?;
        let exact = match table.odds(Budget::states(STATES)) {
            Err(error) if ["too-many-states", "no-exact-odds"].contains(&error.code) => None,
            report => Some(report?).filter(|report| report.win_share.is_some() && report.turns.mean.is_some()),
        };
        let report = exact.map_or_else(|| table.estimate_within(SEED, RUNS, STEPS), Ok)?;
        Ok(Self { table, report })
    }

    /// How far a share may be off: two standard errors at their largest.
    fn doubt(&self) -> f64 {
        self.report.runs.map_or(0.0, |runs| (runs as f64).sqrt().recip())
    }
}

impl Odds {
    pub fn new(files: &Files, game: &Game) -> Result<Self> {
        let survey = Survey::new(game, sim::usual_table(game), &[])?;
        let spread = scores::spread(&survey)?;
        let has_spread = spread.is_some();
        // The most telling first, since only two get a chart.
        let mut findings: Vec<Finding> =
            [records::bank(&survey), spread, table::seats(&survey)].into_iter().flatten().collect();
        let has_room =
            |findings: &[Finding]| findings.iter().filter(|finding| finding.chart.is_some()).count() < MOST_CHARTS;
        if has_room(&findings) {
            findings.extend(table::thinking(&survey)?);
        }
        if has_room(&findings) && has_spread {
            findings.extend(records::rows(files, &survey)?);
        }
        findings.extend(table::length(&survey, has_room(&findings))?);
        findings.extend(table::draws(&survey));
        let (mut findings, plain): (Vec<_>, Vec<_>) = findings.into_iter().partition(|finding| finding.chart.is_some());
        findings.truncate(MOST_CHARTS);
        findings.extend(plain);
        Ok(Self { findings, assumed_rates: survey.report.assumed_rates })
    }

    pub fn charts(&self) -> impl Iterator<Item = Figure> {
        let figure =
            |finding: &Finding| Some(Figure { chart: finding.chart.clone()?, estimated: finding.runs.is_some() });
        self.findings.iter().filter_map(figure)
    }

    /// One for each chart, and a last one with the rest and with how sure it all is.
    pub fn passages(&self, texts: &Texts) -> Vec<Passage> {
        let mut passages: Vec<Passage> = self.findings.iter().map(|finding| finding.passage(texts)).collect();
        let mut rest = passages.split_off(self.charts().count());
        rest.push(match self.findings.iter().filter_map(|finding| finding.runs).min() {
            Some(runs) => Passage::of(texts, "box-estimated", &[("runs", (runs as usize).into())]),
            None => Passage::of(texts, "box-exact", &[]),
        });
        rest.extend(self.assumed_rates.then(|| Passage::of(texts, "box-assumed", &[])));
        let text = rest.iter().map(|passage| passage.text.as_str()).collect::<Vec<_>>().join(" ");
        passages.push(Passage { text, ..rest.swap_remove(0) });
        passages
    }
}
