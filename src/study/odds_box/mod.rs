//! The odds box: what is worth knowing about a game, found by playing it. Its budgets count steps
//! and not time, so the figures never vary.

mod chart;
mod records;
mod scores;
mod skill;
mod table;

use serde::Serialize;

use crate::catalogue::Game;
use crate::definition::Policy;
use crate::diagnostic::Result;
use crate::sim::{self, Budget, Report, Table};
use chart::OddsChart;

/// The seed of all sample games.
const SEED: u64 = 1;
/// The most games that an estimate plays.
const RUNS: u64 = 4000;
/// An estimate from fewer games than this says nothing about a share.
const FEWEST_RUNS: u64 = 25;
/// The fewest games from which a histogram is drawn.
const ENOUGH_FOR_A_CHART: u64 = 80;
/// The most steps that the games of one estimate may take together.
const STEPS: u64 = 600_000;
/// The most states that exact odds may take for one side alone.
const STATES: usize = 6000;
/// The most states that exact odds may take for a table, which seldom has few enough for the search
/// to pay.
const STATES_OF_A_TABLE: usize = 1500;
/// The number of charts that the box has room for.
const MOST_CHARTS: usize = 2;

/// The few facts about a game that the booklet prints beside its rules.
pub struct OddsBox {
    /// The facts, of which those with a chart come first.
    pub facts: Vec<OddsFact>,
    /// Whether the figures rest on the assumed rates of `attempt`.
    pub assumed_rates: bool,
}

/// A chart of the box, as a template reads it.
#[derive(Serialize)]
pub struct BoxChart {
    /// What is drawn. A template finds its keys beside `estimated`.
    #[serde(flatten)]
    pub chart: OddsChart,
    /// Whether the figures come from sample games, and so are not exact.
    pub estimated: bool,
}

/// One statement of the box, as the id of its message and the values for that.
pub struct OddsFact {
    /// The id of the message that words it.
    pub message: &'static str,
    /// Counts that are known, such as the players at the table.
    pub given: Vec<(&'static str, usize)>,
    /// The figures that were found, by the names that the message uses.
    pub figures: Vec<(&'static str, f64)>,
    chart: Option<OddsChart>,
    /// The number of games that the fact was estimated from, or `None` if it is exact.
    pub runs: Option<u64>,
}

impl OddsFact {
    /// Makes a fact about the table of `report`, which is as exact as that report.
    fn new(
        message: &'static str,
        report: &Report,
        figures: &[(&'static str, f64)],
        chart: Option<OddsChart>,
    ) -> Self {
        Self {
            message,
            given: vec![("players", report.players)],
            figures: figures.to_vec(),
            chart,
            runs: report.runs,
        }
    }

    /// Adds a known count for the message to use.
    fn with(mut self, name: &'static str, count: usize) -> Self {
        self.given.push((name, count));
        self
    }
}

/// A table, with a report of how its games end. The report is exact where that is cheap.
struct TableOdds {
    table: Table,
    report: Report,
}

impl TableOdds {
    /// Seats the players, and solves their game or else estimates its odds.
    fn new(game: &Game, players: usize, policies: &[Policy]) -> Result<Self> {
        let budget = Budget::for_states(if Some(players) == game.players_for_one_side() {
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

    /// Returns how far a share may be off: two standard errors at their largest. A handful of games
    /// says nothing.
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

impl OddsBox {
    /// Plays a game at its usual table, and picks the facts that tell the most about it.
    pub fn new(game: &Game) -> Result<Self> {
        let survey = TableOdds::new(game, game.usual_table(), &[])?;
        let mut odds = Self {
            facts: Vec::new(),
            assumed_rates: survey.report.assumed_rates,
        };
        if let Some(trick) = table::trick(&survey) {
            odds.facts.push(trick);
            return Ok(odds);
        }
        // The most telling first, since only two get a chart.
        odds.offer(|| Ok(records::bank(&survey)))?;
        let has_spread = odds.offer(|| scores::spread(&survey))?;
        // Without chance, shares by seat would only tell of the quirks of `prefer`.
        let has_chance =
            survey.table.rules.features.has_chance || survey.table.rules.features.has_secrets;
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
                records::rows(&survey)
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
        odds.facts.sort_by_key(|finding| finding.chart.is_none());
        if odds.charts().count() == MOST_CHARTS {
            odds.facts.retain(|finding| finding.message != "box-fair");
        }
        Ok(odds)
    }

    /// Looks for a finding while the box has room, and says whether there was one.
    fn offer(&mut self, find: impl FnOnce() -> Result<Option<OddsFact>>) -> Result<bool> {
        let found = if self.charts().count() < MOST_CHARTS {
            find()?
        } else {
            None
        };
        Ok(found.map(|finding| self.facts.push(finding)).is_some())
    }

    /// Returns the charts of those facts that have one, in the order of the facts.
    pub fn charts(&self) -> impl Iterator<Item = BoxChart> {
        let figure = |finding: &OddsFact| {
            Some(BoxChart {
                chart: finding.chart.clone()?,
                estimated: finding.runs.is_some(),
            })
        };
        self.facts.iter().filter_map(figure)
    }
}
