//! The odds box: what is worth knowing about a game, found by playing it. Budgets count steps, so the figures never vary.

mod records;
mod scores;
mod skill;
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
const FEWEST_RUNS: u64 = 25;
const ENOUGH_FOR_A_CHART: u64 = 80;
const STEPS: u64 = 600_000;
/// For exact odds: of one side alone, and of a table, which seldom has few enough for the search to pay.
const STATES: usize = 6000;
const STATES_OF_A_TABLE: usize = 1500;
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
    fn new(
        message: &'static str,
        report: &Report,
        figures: &[(&'static str, f64)],
        chart: Option<Chart>,
    ) -> Self {
        Self {
            message,
            given: vec![("players", report.players)],
            figures: figures.to_vec(),
            chart,
            runs: report.runs,
        }
    }

    fn with(mut self, name: &'static str, count: usize) -> Self {
        self.given.push((name, count));
        self
    }

    fn passage(&self, texts: &Texts) -> Passage {
        // Tenths are given as far as they mean something. The charts round alike.
        let (about, whole_from) = if self.runs.is_some() {
            ("≈\u{202f}", 10.0)
        } else {
            ("", 1000.0)
        };
        let written = |value: f64| {
            about.to_owned() + &texts.number(value, usize::from(value.abs() < whole_from))
        };
        let figures = self
            .figures
            .iter()
            .map(|(name, value)| (*name, Arg::Word(written(*value))));
        let args: Vec<_> = self
            .given
            .iter()
            .map(|(name, count)| (*name, Arg::from(*count)))
            .chain(figures)
            .collect();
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
        let budget = Budget::states(if Some(players) == game.alone() {
            STATES
        } else {
            STATES_OF_A_TABLE
        });
        let table = Table::new(game, players, policies, budget)?;
        let exact = match game
            .board()
            .is_none()
            .then(|| table.odds(budget))
            .transpose()
        {
            Err(error) if sim::is_beyond_reach(&error) => None,
            report => {
                report?.filter(|report| report.win_share.is_some() && report.turns.mean.is_some())
            }
        };
        let report = exact.map_or_else(|| table.estimate_within(SEED, RUNS, STEPS), Ok)?;
        Ok(Self { table, report })
    }

    /// How far a share may be off: two standard errors at their largest. A handful of games says nothing.
    fn doubt(&self) -> f64 {
        self.report.runs.map_or(0.0, |runs| {
            if runs < FEWEST_RUNS {
                1.0
            } else {
                (runs as f64).sqrt().recip()
            }
        })
    }
}

impl Odds {
    pub fn new(files: &Files, game: &Game) -> Result<Self> {
        let survey = Survey::new(game, game.usual_table(), &[])?;
        let mut odds = Self {
            findings: Vec::new(),
            assumed_rates: survey.report.assumed_rates,
        };
        if let Some(trick) = table::trick(&survey) {
            odds.findings.push(trick);
            return Ok(odds);
        }
        // The most telling first, since only two get a chart.
        odds.offer(|| Ok(records::bank(&survey)))?;
        let has_spread = odds.offer(|| scores::spread(&survey))?;
        // Without chance, shares by seat would only tell of the quirks of `prefer`.
        let has_chance =
            survey.table.rules.facts.has_chance || survey.table.rules.facts.has_secrets;
        odds.offer(|| {
            Ok(if has_chance {
                table::seats(&survey)
            } else {
                skill::solved(&survey)
            })
        })?;
        odds.offer(|| skill::thinking(&survey))?;
        odds.offer(|| {
            if has_spread {
                records::rows(files, &survey)
            } else {
                Ok(None)
            }
        })?;
        odds.offer(|| Ok((!has_chance).then(|| skill::openings(&survey)).flatten()))?;
        if odds.charts().count() == 0 {
            odds.offer(|| Ok(records::lead(&survey)))?;
        }
        odds.offer(|| table::length(&survey))?;
        odds.offer(|| Ok(table::draws(&survey)))?;
        odds.findings.sort_by_key(|finding| finding.chart.is_none());
        if odds.charts().count() == MOST_CHARTS {
            odds.findings
                .retain(|finding| finding.message != "box-fair");
        }
        Ok(odds)
    }

    /// Looks for a finding while the box has room, and says whether there was one.
    fn offer(&mut self, find: impl FnOnce() -> Result<Option<Finding>>) -> Result<bool> {
        let found = if self.charts().count() < MOST_CHARTS {
            find()?
        } else {
            None
        };
        Ok(found.map(|finding| self.findings.push(finding)).is_some())
    }

    pub fn charts(&self) -> impl Iterator<Item = Figure> {
        let figure = |finding: &Finding| {
            Some(Figure {
                chart: finding.chart.clone()?,
                estimated: finding.runs.is_some(),
            })
        };
        self.findings.iter().filter_map(figure)
    }

    /// One for each chart, and a last one with the rest and with how sure it all is.
    pub fn passages(&self, texts: &Texts) -> Vec<Passage> {
        let mut passages: Vec<Passage> = self
            .findings
            .iter()
            .map(|finding| finding.passage(texts))
            .collect();
        let mut rest = passages.split_off(self.charts().count());
        rest.push(
            match self
                .findings
                .iter()
                .filter_map(|finding| finding.runs)
                .min()
            {
                Some(runs) => {
                    Passage::of(texts, "box-estimated", &[("runs", (runs as usize).into())])
                }
                None => Passage::of(texts, "box-exact", &[]),
            },
        );
        rest.extend(
            self.assumed_rates
                .then(|| Passage::of(texts, "box-assumed", &[])),
        );
        let text = rest
            .iter()
            .map(|passage| passage.text.as_str())
            .collect::<Vec<_>>()
            .join(" ");
        passages.push(Passage {
            text,
            ..rest.swap_remove(0)
        });
        passages
    }
}
