//! A report in words, tables and charts, for the terminal and for a classroom's page.

mod chart;
mod words;

use serde::Serialize;

use super::head::Head;
use crate::catalogue::Game;
use crate::diagnostic::Result;
use crate::rules::Seating;
use crate::sim::{Advice, MAX_LENGTH, Measure, Report, ScoreKind};
use crate::text::{Lang, Texts};
pub use chart::Chart;
use words::{Words, Writer};

/// The template that sets a [`Page`].
pub const TEMPLATE: &str = "odds.typ";

const MAX_BARS_ON_PAPER: usize = 60;
/// A longer fraction is left to the JSON.
const MAX_FRACTION: usize = 25;

#[derive(Serialize)]
pub struct Page {
    head: Head,
    #[serde(flatten)]
    figures: Figures,
}

#[derive(Serialize)]
pub struct Figures {
    /// Who plays, and how the figures were found.
    pub about: Words,
    pub grids: Vec<Grid>,
    pub charts: Vec<Chart>,
    pub strategy: Vec<Grid>,
    pub notes: Vec<Words>,
}

#[derive(Default, Serialize)]
pub struct Grid {
    pub title: Words,
    pub head: Vec<Words>,
    pub rows: Vec<Vec<Words>>,
    /// How many columns name the row; the others hold figures.
    pub keys: usize,
}

impl Page {
    pub fn new(
        game: &Game,
        minutes: Option<u32>,
        report: &Report,
        strategy: Option<&[Advice]>,
        langs: &[Lang],
    ) -> Result<Self> {
        let texts = game.texts_in(langs)?;
        let seating = game.seating(report.players)?;
        let head = Head::new(game, &texts, minutes)?;
        Ok(Self {
            head,
            figures: Figures::new(&seating, report, strategy, &texts, MAX_BARS_ON_PAPER),
        })
    }
}

impl Figures {
    pub fn new(
        seating: &Seating,
        report: &Report,
        strategy: Option<&[Advice]>,
        texts: &[Texts],
        max_bars: usize,
    ) -> Self {
        let writer = Writer { texts, seating };
        let score = match report.score_is {
            ScoreKind::Points => Some("odds-points"),
            ScoreKind::Purse => Some("odds-counters"),
            ScoreKind::Nothing => None,
        };
        let sides = score.iter().flat_map(|id| {
            report
                .score
                .iter()
                .enumerate()
                .map(move |(side, score)| (id, side, score))
        });
        let mut measures: Vec<(Words, &Measure)> = sides
            .map(|(id, side, score)| (writer.of_side(id, side), score))
            .collect();
        let scores = measures.len();
        let lengths = [
            ("odds-throws", &report.throws),
            ("odds-turns", &report.turns),
        ];
        let lengths = lengths
            .into_iter()
            .filter(|(_, length)| length.mean != Some(0.0));
        measures.extend(lengths.map(|(id, length)| (writer.say(id, &[]), length)));
        let chart =
            |(title, measure): &(Words, &Measure)| Chart::new(&writer, title, measure, max_bars);
        let charts = measures[..scores]
            .first()
            .and_then(chart)
            .into_iter()
            .chain(measures[scores..].iter().find_map(chart));
        Self {
            about: about(&writer, report),
            grids: [shares(&writer, report), means(&writer, &measures)]
                .into_iter()
                .flatten()
                .collect(),
            charts: charts.collect(),
            strategy: strategy
                .unwrap_or_default()
                .iter()
                .map(|advice| best_play(&writer, advice))
                .collect(),
            notes: notes(&writer, report, strategy),
        }
    }
}

fn about(writer: &Writer<'_>, report: &Report) -> Words {
    writer.each(|texts| {
        let policies: Vec<String> = report
            .policy
            .split(',')
            .map(|name| texts.get(&format!("odds-policy-{name}")))
            .collect();
        let table = texts.format(
            "odds-table",
            &[
                ("players", report.players.into()),
                ("policy", policies.join(" / ").into()),
            ],
        );
        let source = match (report.runs, report.seed) {
            (Some(runs), Some(seed)) => {
                let args = [
                    ("runs", texts.number(runs as f64, 0).into()),
                    ("seed", seed.to_string().into()),
                ];
                texts.format("odds-estimated", &args)
            }
            _ => texts.format(
                "odds-exact",
                &[(
                    "states",
                    texts.number(report.states.unwrap_or(0) as f64, 0).into(),
                )],
            ),
        };
        format!("{table} {source}")
    })
}

/// Leaves out the columns that have nothing in them.
fn grid(head: Vec<Words>, rows: Vec<Vec<Words>>) -> Option<Grid> {
    let used: Vec<usize> = (0..head.len())
        .filter(|column| rows.iter().any(|row| !row[*column].is_empty()))
        .collect();
    let pick = |row: &Vec<Words>| used.iter().map(|column| row[*column].clone()).collect();
    (used.len() > 1).then(|| Grid {
        title: Words::new(),
        head: pick(&head),
        rows: rows.iter().map(pick).collect(),
        keys: 1,
    })
}

fn fraction(exact: Option<&String>) -> Words {
    let readable = exact.filter(|exact| exact.contains('/') && exact.len() <= MAX_FRACTION);
    readable
        .map(|exact| exact.replace('-', "−"))
        .into_iter()
        .collect()
}

fn shares(writer: &Writer<'_>, report: &Report) -> Option<Grid> {
    let (wins, losses) = (report.win_share.as_ref()?, report.lose_share.as_ref()?);
    // Alone and sure of the result, there is nothing to tell.
    if wins.len() == 1 && [wins[0], losses[0], report.draw_share?].contains(&1.0) {
        return None;
    }
    let has_losers = losses.iter().any(|loss| *loss > 0.0);
    let row = |side: usize| {
        let exact =
            |shares: &Option<Vec<String>>| fraction(shares.as_ref().map(|shares| &shares[side]));
        let loss = has_losers
            .then(|| writer.percent(losses[side]))
            .into_iter()
            .collect();
        let win = vec![writer.percent(wins[side])];
        vec![
            writer.side(side),
            win,
            exact(&report.win_share_exact),
            loss,
            exact(&report.lose_share_exact),
        ]
    };
    let mut rows: Vec<Vec<Words>> = (0..wins.len()).map(row).collect();
    if let Some(draws) = report.draw_share.filter(|draws| *draws > 0.0) {
        rows.push(vec![
            writer.say("odds-draws", &[]),
            vec![writer.percent(draws)],
            vec![],
            vec![],
            vec![],
        ]);
    }
    grid(
        writer.head(&[
            "",
            "odds-wins",
            "odds-fraction",
            "odds-loses",
            "odds-fraction",
        ]),
        rows,
    )
}

fn means(writer: &Writer<'_>, measures: &[(Words, &Measure)]) -> Option<Grid> {
    let row = |(name, measure): &(Words, &Measure)| {
        let plain = |value: Option<f64>| {
            value
                .map(|value| writer.texts[0].number(value, 2))
                .into_iter()
                .collect()
        };
        let decimals = if measure.stderr.is_some() { 2 } else { 4 };
        let mean = vec![
            measure
                .mean
                .map_or_else(|| "–".into(), |mean| writer.fixed(mean, decimals)),
        ];
        let error = measure
            .stderr
            .map(|error| format!("±\u{a0}{}", writer.fixed(error, 2)))
            .into_iter()
            .collect();
        vec![
            name.clone(),
            mean,
            error,
            fraction(measure.mean_exact.as_ref()),
            plain(measure.min),
            plain(measure.max),
        ]
    };
    let head = writer.head(&[
        "",
        "odds-mean",
        "odds-stderr",
        "odds-fraction",
        "odds-min",
        "odds-max",
    ]);
    grid(head, measures.iter().map(row).collect())
}

fn best_play(writer: &Writer<'_>, advice: &Advice) -> Grid {
    let choice = ("choice", advice.choice.as_str().into());
    let Some(rows) = &advice.rows else {
        let situations = (
            "situations",
            writer.texts[0].number(advice.situations as f64, 0).into(),
        );
        return Grid {
            title: writer.say("odds-no-table", &[choice, situations]),
            ..Grid::default()
        };
    };
    let (keys, last) = advice
        .variables
        .split_at(advice.variables.len() - usize::from(!advice.across.is_empty()));
    let mut head: Vec<Words> = keys.iter().map(|name| vec![name.clone()]).collect();
    let title = match last {
        [across] => writer.say(
            "odds-best-across",
            &[choice, ("variable", across.as_str().into())],
        ),
        _ => writer.say("odds-best", &[choice]),
    };
    let options = if last.is_empty() {
        std::slice::from_ref(&advice.choice)
    } else {
        &advice.across
    };
    head.extend(options.iter().map(|value| writer.value(value)));
    let rows = rows.iter().map(|row| {
        let options = row.take.iter().map(|option| {
            option
                .as_ref()
                .map_or_else(Words::new, |option| writer.value(option))
        });
        row.when
            .iter()
            .map(|value| writer.value(value))
            .chain(options)
            .collect()
    });
    Grid {
        title,
        head,
        rows: rows.collect(),
        keys: keys.len(),
    }
}

fn notes(writer: &Writer<'_>, report: &Report, strategy: Option<&[Advice]>) -> Vec<Words> {
    let cut = report.cut.unwrap_or(0.0);
    let (unfinished, is_estimate) = (report.unfinished - cut, report.runs.is_some());
    let args = [
        ("share", writer.percent(unfinished).into()),
        (
            "length",
            writer.texts[0].number(MAX_LENGTH as f64, 0).into(),
        ),
        ("chance", format!("{cut:.0e}").into()),
    ];
    let notes = [
        (report.assumed_rates, "odds-assumed"),
        (unfinished > 0.0 && is_estimate, "odds-given-up"),
        (unfinished > 0.0 && !is_estimate, "odds-endless"),
        (cut > 0.0, "odds-cut"),
        (report.win_share.is_none(), "odds-no-shares"),
        (
            strategy.is_some_and(<[Advice]>::is_empty),
            "odds-no-decisions",
        ),
    ];
    notes
        .into_iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, id)| writer.say(id, &args))
        .collect()
}
