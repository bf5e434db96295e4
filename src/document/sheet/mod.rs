//! The paper that a game needs, for one table of players.

mod body;
mod figure;

mod laser;
mod rows;
mod rule_card;

use indexmap::IndexMap;
use serde::Serialize;

use super::head::{Head, in_each};
use crate::catalogue::Game;
use crate::catalogue::marks::Reader;
use crate::definition::sheet::Kind;
use crate::diagnostic::Result;

use crate::sheet::Filled;
use crate::sim::Record;
use crate::study::SheetStudy;
use crate::text::Lang;
use body::{Body, Legend, Maker, Standing};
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
        Self {
            langs,
            names,
            copies: 1,
            rules: false,
            played: None,
        }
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

impl Sheet {
    pub fn new(game: &Game, study: &SheetStudy, request: &Request<'_>) -> Result<Self> {
        let seating = game.seating(request.names.len())?;
        let texts = game.texts_in(request.langs)?;
        let mut sheet = Self {
            head: Head::new(game, &texts, study.minutes)?,
            sides: seating
                .sides
                .iter()
                .map(|seats| request.names[seats.clone()].to_vec())
                .collect(),
            copies: request.copies,
            owners: Vec::new(),
            tag: None,
            plays: 1,
            words: WORDS
                .into_iter()
                .map(|word| (word, in_each(&texts, &format!("sheet-{word}"))))
                .collect(),
            legend: Vec::new(),
            body: None,
            results: Vec::new(),
            rules: None,
        };
        if let Some(paper) = game.printable_sheet()? {
            let filled = request
                .played
                .map(|record| Filled::new(paper, &seating, &record.events));
            let needed = study.open_rows.clone();
            let marks = Reader::new(game)?;
            let maker = Maker {
                game,
                paper,
                marks,
                texts: &texts,
                seating: &seating,
                filled,
                needed,
            };
            sheet.body = maker.body()?;
            sheet.legend = maker.legend(sheet.body.as_ref())?;
            sheet.results = request
                .played
                .map(|record| maker.results(record))
                .unwrap_or_default();
        }
        if request.rules || sheet.body.is_none() {
            sheet.rules = Some(
                texts
                    .iter()
                    .map(|texts| RuleText::new(game, texts))
                    .collect::<Result<_>>()?,
            );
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
        Self {
            body: None,
            ..self.clone()
        }
    }

    /// Without its rule card, unless that is all it is.
    pub fn paper(&self) -> Self {
        Self {
            rules: self.rules.clone().filter(|_| self.is_rule_card()),
            ..self.clone()
        }
    }

    /// The same paper for other people, who are as many.
    pub fn for_table(
        mut self,
        names: &[Option<String>],
        tag: Option<String>,
        plays: usize,
    ) -> Self {
        self.sides
            .iter_mut()
            .flatten()
            .zip(names)
            .for_each(|(seat, name)| seat.clone_from(name));
        Self { tag, plays, ..self }
    }

    /// A sheet for one player, with its copies for each of these.
    pub fn for_each(self, names: &[Option<String>]) -> Self {
        Self {
            owners: names.to_vec(),
            ..self
        }
    }

    /// Sheets that agree in this take equally many pages, but for the height of a name.
    pub fn shape(&self) -> (&str, usize, usize) {
        (
            &self.head.texts[0].title,
            self.sides.iter().map(Vec::len).sum(),
            self.plays,
        )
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
