//! The paper that a game needs, for one table of players.
//!
//! A [`PrintedSheet`] is a head, a body for the game's kind of paper, a legend, and perhaps a rule
//! card. It is empty, or filled in with a game that was played.

mod body;
mod card_example;
mod columns;
mod context;
mod entries;
mod extent;
mod figure;
mod laser;
mod legend;
mod peg_holes;
mod rows;
mod rows_plate;
mod rule_card;
mod series;
mod slip_rows;
mod track;

use indexmap::IndexMap;
use serde::Serialize;

use super::head::{self, Head, in_each_language};
use crate::catalogue::Game;
use crate::catalogue::marks::MarksReader;
use crate::definition::sheet::SheetKind;
use crate::diagnostic::Result;
use crate::sheet::FilledSheet;
use crate::sim::Record;
use crate::study::SheetStudy;
use crate::text::{Lang, Texts};
use body::Body;
pub use card_example::CardExample;
use context::SheetContext;
use entries::SideResult;
pub use laser::SheetPlate;
use legend::LegendEntry;
use rule_card::RuleText;
use series::Series;
pub use slip_rows::key_or_symbol;

/// The template that sets [`Sheets`].
pub const TEMPLATE: &str = "sheet.typ";

/// The messages `sheet-<word>` that templates may use.
const WORDS: [&str; 7] = ["game", "win", "total", "running", "throw", "points", "cut"];

/// The number of players whose columns fill a page well.
const USUAL_PLAYERS: usize = 6;

/// The number of teams whose columns fill a page well.
const USUAL_TEAMS: usize = 4;

/// All that the template is given.
#[derive(Serialize)]
pub struct Sheets {
    /// The sheets, in the order in which they are printed.
    pub sheets: Vec<PrintedSheet>,
}

/// Who the paper is for, and what else is wanted on it.
#[derive(Clone, Copy)]
pub struct SheetRequest<'a> {
    /// The languages of the words on the sheet.
    pub langs: &'a [Lang],
    /// The name at each seat. A seat without a name gets a line to write on.
    pub names: &'a [Option<String>],
    /// How often the sheet is printed.
    pub copies: usize,
    /// Whether to add a rule card. A game without paper always gets one.
    pub rules: bool,
    /// A game to write into the sheet.
    pub played: Option<&'a Record>,
}

impl<'a> SheetRequest<'a> {
    /// Asks for one empty copy without a rule card.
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

/// One game's paper for one table, as a template reads it.
#[derive(Clone, Serialize)]
pub struct PrintedSheet {
    /// What stands at the top of the page.
    pub head: Head,
    /// The names of each side's members. A member without a name gets a line to write on.
    pub sides: Vec<Vec<Option<String>>>,
    /// How often the sheet is printed.
    pub copies: usize,
    /// The people who each get their own sheet for one player. It is empty if all copies are alike.
    owners: Vec<Option<String>>,
    /// Where the sheet is handed out, such as "Round 2 · Table 3".
    tag: Option<String>,
    /// How many games the sheet must have room for.
    plays: usize,
    /// Its games, if it has exactly so many. Without them, it has as many as fill its last page.
    #[serde(skip_serializing_if = "Option::is_none")]
    series: Option<Series>,
    /// Each of the messages `sheet-<word>`, by its word, in each language.
    words: IndexMap<&'static str, Vec<String>>,
    /// The marks that the foot of the page explains.
    legend: Vec<LegendEntry>,
    /// What stands below the head. A sheet that is only a rule card has no body.
    body: Option<Body>,
    /// How each side did. It is empty unless the sheet is filled in.
    results: Vec<SideResult>,
    /// Whether the game is a pad, so that even a mat is written on.
    is_pad: bool,
    /// The rules in each language, if the sheet has a rule card.
    rules: Option<Vec<RuleText>>,
    /// The example that the rule card shows, if it has room.
    pub example: Option<CardExample>,
}

impl PrintedSheet {
    /// Makes a game's sheet for as many players as the request has seats.
    pub fn new(game: &Game, study: &SheetStudy, request: &SheetRequest<'_>) -> Result<Self> {
        let seating = game.seating(request.names.len())?;
        let texts = game.texts_in(request.langs)?;
        let sides = seating.sides.iter();
        let mut sheet = Self {
            head: Head {
                minutes_for: head::minutes_for(game, study.table_size),
                ..Head::new(game, &texts, study.minutes)?
            },
            sides: sides
                .map(|seats| request.names[seats.clone()].to_vec())
                .collect(),
            copies: request.copies,
            owners: Vec::new(),
            tag: None,
            plays: 1,
            series: None,
            words: template_words(&texts),
            legend: Vec::new(),
            body: None,
            results: Vec::new(),
            is_pad: game.is_pad(),
            rules: None,
            example: None,
        };

        if let Some(paper) = game.printable_sheet()? {
            let played = request.played;
            let context = SheetContext {
                game,
                paper,
                marks: MarksReader::new(game)?.for_table(&seating),
                texts: &texts,
                seating: &seating,
                filled: played.map(|record| FilledSheet::new(paper, &seating, &record.events)),
                open_rows: study.open_rows.as_deref(),
            };
            sheet.body = Body::new(&context)?;
            sheet = sheet.with_names_on_mat();
            sheet.legend = legend::entries(&context, sheet.body.as_ref())?;
            if let Some(record) = played {
                sheet.results = entries::results(&context, record);
            }
        }

        if (request.rules && has_rule_card(game)?) || sheet.is_rule_card() {
            let rules = texts.iter().map(|texts| RuleText::new(game, texts));
            sheet.rules = Some(rules.collect::<Result<_>>()?);
        }
        Ok(sheet)
    }

    /// Returns whether the sheet is a rule card and nothing more.
    pub fn is_rule_card(&self) -> bool {
        self.body.is_none()
    }

    /// Returns whether the sheet has a rule card, alone or beside its body.
    pub fn has_rules(&self) -> bool {
        self.rules.is_some()
    }

    /// Returns whether nothing is written on the sheet in play, so that it serves again.
    pub fn is_reusable(&self) -> bool {
        match &self.body {
            Some(Body::Table { .. } | Body::Tally { .. }) => false,
            Some(Body::Slips(slips)) => slips.is_mat,
            Some(Body::Mat { .. }) => !self.is_pad,
            Some(Body::Cards { .. }) | None => true,
        }
    }

    /// Returns a copy that has only the head and the rule card.
    pub fn rule_card(&self) -> Self {
        Self {
            body: None,
            ..self.clone()
        }
    }

    /// Returns the sheet with these messages at the end of its rule card. `texts` has the sheet's
    /// languages.
    pub fn with_last_rule(mut self, ids: &[&str], texts: &[Texts]) -> Self {
        for (rules, texts) in self.rules.iter_mut().flatten().zip(texts) {
            rules.add_section(ids, texts);
        }
        self
    }

    /// Returns a copy without the rule card, unless that is all the sheet is.
    pub fn without_rule_card(&self) -> Self {
        let mut paper = self.clone();
        if !self.is_rule_card() {
            paper.rules = None;
        }
        paper
    }

    /// Returns the same sheet for another table of the same size. The `tag` says where it is
    /// handed out.
    pub fn for_table(mut self, names: &[Option<String>], tag: Option<String>) -> Self {
        let seats = self.sides.iter_mut().flatten();
        for (seat, name) in seats.zip(names) {
            seat.clone_from(name);
        }
        Self { tag, ..self }
    }

    /// Returns the sheet with the names of its sides on its mat, if that has fields for them.
    pub fn with_names_on_mat(mut self) -> Self {
        if let Some(Body::Mat { figure }) = &mut self.body {
            figure.write_names(&self.sides);
        }
        self
    }

    /// Returns this sheet for one player, to be printed for each of these people.
    pub fn with_owners(self, names: &[Option<String>]) -> Self {
        Self {
            owners: names.to_vec(),
            ..self
        }
    }
}

/// Returns whether a game has a rule card.
///
/// A pad's texts need not tell any rules, and then a card would only repeat its head.
pub fn has_rule_card(game: &Game) -> Result<bool> {
    Ok(!game.is_pad() || !game.rule_parts()?.is_empty())
}

/// Returns each of [`WORDS`] in each language.
fn template_words(texts: &[Texts]) -> IndexMap<&'static str, Vec<String>> {
    WORDS
        .into_iter()
        .map(|word| (word, in_each_language(texts, &format!("sheet-{word}"))))
        .collect()
}

/// Returns how many players a sheet is for when nobody says who plays: as many as fill a page well.
pub fn usual_players(game: &Game) -> usize {
    let definition = &game.definition;
    let sheet = definition.sheet.as_ref();
    let has_slips = sheet.is_some_and(|sheet| sheet.kind == SheetKind::CrossOff || sheet.each);

    let usual = match game.players_for_one_side() {
        // Spare slips fill the page.
        _ if has_slips => 1,
        Some(team_size @ 2..) => USUAL_TEAMS * team_size,
        _ => USUAL_PLAYERS,
    };
    usual.clamp(definition.players.min, definition.players.max)
}
