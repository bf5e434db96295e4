//! The paper that a game needs, for one table of players.

mod figure;
mod keys;
mod laser;
mod rows;
mod rule_card;

use indexmap::IndexMap;
use serde::Serialize;

use super::head::{Head, in_each, or_warn, texts_in, whole_table};
use super::marks::{Marks, Reader, Run};
use crate::catalogue::Game;
use crate::definition::sheet::{self as definition, Kind};
use crate::diagnostic::Result;
use crate::files::Files;
use crate::rules::Seating;
use crate::sheet::Filled;
use crate::sim::{Record, open_rows};
use crate::text::{Lang, Texts};
use figure::{Face, Figure};
use rows::{Row, Spare};
use rule_card::RuleText;

/// The template that sets [`Sheets`].
pub const TEMPLATE: &str = "sheet.typ";

/// The messages `sheet-<word>` that templates may use.
const WORDS: [&str; 7] = ["game", "win", "total", "running", "throw", "points", "cut"];

#[derive(Serialize)]
pub struct Sheets {
    pub sheets: Vec<Sheet>,
}

/// Who the paper is for, and what else is wanted on it.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub langs: &'a [Lang],
    /// By seat. A seat without a name gets a line to write on.
    pub names: &'a [Option<String>],
    pub copies: usize,
    /// Whether to add a rule card. A game without paper always gets one.
    pub rules: bool,
    /// A game to write into the sheet.
    pub played: Option<&'a Record>,
}

impl<'a> Request<'a> {
    /// One empty copy.
    pub fn new(langs: &'a [Lang], names: &'a [Option<String>]) -> Self {
        Self { langs, names, copies: 1, rules: false, played: None }
    }
}

#[derive(Clone, Serialize)]
pub struct Sheet {
    pub head: Head,
    /// The names of each side.
    pub sides: Vec<Vec<Option<String>>>,
    pub copies: usize,
    /// On a sheet for one player, whose each copy is. Empty if all copies are alike.
    owners: Vec<Option<String>>,
    /// Where it is handed out: "Round 2 · Table 3".
    tag: Option<String>,
    /// How many games it must have room for.
    plays: usize,
    /// Words of the program's own, in each language.
    words: IndexMap<&'static str, Vec<String>>,
    legend: Vec<Legend>,
    body: Option<Body>,
    /// By side, on a sheet that is filled in.
    results: Vec<Standing>,
    rules: Option<Vec<RuleText>>,
}

#[derive(Clone, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Body {
    Table { aid_head: Vec<Marks>, rows: Vec<Row>, spare: Option<Spare>, total: bool },
    Tally { limit: Option<usize>, counts: Vec<i64> },
    Slips(Box<Slips>),
    Mat { figure: Figure },
    Cards { cards: Vec<Face>, dice: Vec<Vec<Marks>> },
}

#[derive(Clone, Serialize)]
struct Slips {
    fields: Vec<Field>,
    per_line: Option<usize>,
    centre: Option<Face>,
    tallies: Vec<Row>,
    /// Stands in place of the fields' circles.
    figure: Option<Figure>,
    /// A mat is used again, so one serves for all games.
    is_mat: bool,
    /// By side, on a sheet that is filled in.
    struck: Vec<Vec<i64>>,
}

#[derive(Clone, Serialize)]
struct Field {
    field: i64,
    key: Marks,
}

#[derive(Clone, Serialize)]
struct Legend {
    marks: Marks,
    words: Vec<String>,
}

#[derive(Clone, Serialize)]
struct Standing {
    total: String,
    won: bool,
}

/// What every part of a sheet is made from.
struct Maker<'a> {
    game: &'a Game,
    paper: &'a definition::Sheet,
    marks: Reader<'a>,
    texts: &'a [Texts],
    seating: &'a Seating,
    filled: Option<Filled>,
    /// By row, the repeats that nearly all games get by with, if any row is open and the rules can tell.
    needed: Option<Vec<usize>>,
}

impl Sheet {
    pub fn new(files: &Files, game: &Game, request: &Request<'_>) -> Result<Self> {
        let seating = game.seating(request.names.len())?;
        let texts = texts_in(files, game, request.langs)?;
        let mut sheet = Self {
            head: Head::for_table(files, game, &texts, seating.players)?,
            sides: seating.sides.iter().map(|seats| request.names[seats.clone()].to_vec()).collect(),
            copies: request.copies,
            owners: Vec::new(),
            tag: None,
            plays: 1,
            words: WORDS.into_iter().map(|word| (word, in_each(&texts, &format!("sheet-{word}")))).collect(),
            legend: Vec::new(),
            body: None,
            results: Vec::new(),
            rules: None,
        };
        if let Some(paper) = &game.definition.sheet {
            keys::validate(game, paper)?;
            let filled = request.played.map(|record| Filled::new(paper, &seating, &record.events));
            let needed = or_warn(files, open_rows(game, whole_table(game, seating.players)));
            let marks = Reader::new(files, game)?;
            let maker = Maker { game, paper, marks, texts: &texts, seating: &seating, filled, needed };
            sheet.body = maker.body()?;
            sheet.legend = maker.legend(sheet.body.as_ref())?;
            sheet.results = request.played.map(|record| maker.results(record)).unwrap_or_default();
        }
        if request.rules || sheet.body.is_none() {
            sheet.rules = Some(texts.iter().map(|texts| RuleText::new(game, texts)).collect::<Result<_>>()?);
        }
        Ok(sheet)
    }

    /// Whether it is a rule card and nothing more.
    pub fn is_rule_card(&self) -> bool {
        self.body.is_none()
    }

    /// Whether nothing is written on it, so that it serves again.
    pub fn is_reusable(&self) -> bool {
        match &self.body {
            Some(Body::Table { .. } | Body::Tally { .. }) => false,
            Some(Body::Slips(slips)) => slips.is_mat,
            _ => true,
        }
    }

    pub fn rule_card(&self) -> Self {
        Self { body: None, ..self.clone() }
    }

    /// Without its rule card, unless that is all it is.
    pub fn paper(&self) -> Self {
        Self { rules: self.rules.clone().filter(|_| self.is_rule_card()), ..self.clone() }
    }

    /// The same paper for other people, who are as many.
    pub fn for_table(mut self, names: &[Option<String>], tag: Option<String>, plays: usize) -> Self {
        self.sides.iter_mut().flatten().zip(names).for_each(|(seat, name)| seat.clone_from(name));
        Self { tag, plays, ..self }
    }

    /// A sheet for one player, with its copies for each of these.
    pub fn for_each(self, names: &[Option<String>]) -> Self {
        Self { owners: names.to_vec(), ..self }
    }

    /// Sheets that agree in this take equally many pages, but for the height of a name.
    pub fn shape(&self) -> (&str, usize, usize) {
        (&self.head.texts[0].title, self.sides.iter().map(Vec::len).sum(), self.plays)
    }
}

/// The table that a sheet is for when nobody says who plays: as many as fill one page well.
pub fn usual_players(game: &Game) -> usize {
    let sheet = game.definition.sheet.as_ref();
    let usual = match (sheet.map(|sheet| (sheet.kind, sheet.each)), game.alone()) {
        // Spare slips fill the page.
        (Some((Kind::CrossOff, _) | (_, true)), _) => 1,
        (_, Some(team @ 2..)) => 4 * team,
        _ => 6,
    };
    usual.clamp(game.definition.players.min, game.definition.players.max)
}

impl Maker<'_> {
    fn body(&self) -> Result<Option<Body>> {
        let paper = self.paper;
        Ok(Some(match paper.kind {
            Kind::None => return Ok(None),
            Kind::Table => {
                let aid_head = paper.aid_head.as_ref().map(|marks| self.marks.columns(marks, None, marks.span()));
                let aid_head = aid_head.transpose()?.unwrap_or_default();
                let (rows, spare) = self.rows()?;
                Body::Table { aid_head, rows, spare, total: paper.total.unwrap_or(true) }
            }
            Kind::Tally => Body::Tally {
                limit: self.limit(paper.limit.as_ref())?,
                counts: self.columns().iter().map(|column| column.total / paper.denominator()).collect(),
            },
            Kind::Mat if !paper.each => Body::Mat { figure: self.figure()? },
            Kind::CrossOff | Kind::Mat => Body::Slips(Box::new(self.slips()?)),
            Kind::Cards => {
                let die = |faces: &Vec<_>| faces.iter().map(|face| self.marks.optional(Some(face))).collect();
                Body::Cards {
                    cards: paper.cards.iter().map(|card| self.face(card, None, card.span())).collect::<Result<_>>()?,
                    dice: paper.dice.iter().map(die).collect::<Result<_>>()?,
                }
            }
        }))
    }

    fn slips(&self) -> Result<Slips> {
        let paper = self.paper;
        Ok(Slips {
            fields: self.marks.field_keys(paper)?.into_iter().map(|(field, key)| Field { field, key }).collect(),
            per_line: self.limit(paper.per_line.as_ref())?,
            centre: paper.centre.as_ref().map(|face| self.face(face, None, face.span())).transpose()?,
            tallies: self.rows()?.0,
            figure: (!paper.figure.is_empty()).then(|| self.figure()).transpose()?,
            is_mat: paper.kind == Kind::Mat,
            struck: self.columns().iter().map(|column| column.struck.iter().copied().collect()).collect(),
        })
    }

    /// The sides' entries; none on an empty sheet.
    fn columns(&self) -> &[crate::sheet::Column] {
        self.filled.as_ref().map_or(&[], |filled| &filled.columns)
    }

    /// The pictograms among the rows' keys that have a message `legend-<name>`, then the sheet's own entries.
    fn legend(&self, body: Option<&Body>) -> Result<Vec<Legend>> {
        let mut entries = IndexMap::new();
        if let Some(Body::Table { rows, .. }) = body {
            for run in rows.iter().flat_map(|row| &row.key) {
                if let Run::Icon(name) = run {
                    entries.insert(name, vec![run.clone()]);
                }
            }
        }
        for (name, marks) in &self.paper.legend {
            self.required(&format!("legend-{name}"), marks.span())?;
            entries.insert(name, self.marks.optional(Some(marks))?);
        }
        let entry = |(name, marks)| Legend { marks, words: in_each(self.texts, &format!("legend-{name}")) };
        Ok(entries.into_iter().map(entry).filter(|entry| !entry.words.is_empty()).collect())
    }

    fn results(&self, record: &Record) -> Vec<Standing> {
        let has_won = |side| record.outcome.as_ref().is_some_and(|outcome| outcome.winners.contains(&side));
        let is_summed = self.paper.total.unwrap_or(self.paper.limit.is_none());
        let total = |points| if is_summed { self.points(points) } else { String::new() };
        let columns = self.columns().iter().enumerate();
        columns.map(|(side, column)| Standing { total: total(column.total), won: has_won(side) }).collect()
    }
}
