//! The papers of an evening: programme, seating plan, rule cards, sheets and standings.

mod blank_sheets;
mod bring;
mod choice;

use indexmap::IndexMap;
use serde::Serialize;

use super::board::printable::PrintableBoard;
use super::head::{Head, HeadText, in_each_language, minutes_label};
use super::sheet::PrintedSheet;
use crate::catalogue::marks::MarkRun;
use crate::catalogue::{Catalogue, Game};
use crate::diagnostic::Result;
use crate::night::{Evening, EveningStudy, PLACE_POINTS, Round};
use crate::text::{Lang, Texts};
use blank_sheets::BlankSheets;

pub use bring::to_bring;
pub use choice::{ResultsKept, RoundChoice};

/// The template that sets a [`Night`].
pub const TEMPLATE: &str = "night.typ";

/// The messages `night-<word>` that templates may use.
const WORDS: [&str; 10] = [
    "bring", "round", "table", "plays", "luck", "skill", "place", "points", "total", "ranking",
];

/// No page of the standings has more people than this.
const MAX_PEOPLE_ON_A_PAGE: usize = 50;

/// All that is printed for an evening. The sheets and the boards have templates of their own.
#[derive(Serialize)]
pub struct Night {
    /// The heads of the pages `programme`, `seating` and `standings`.
    heads: IndexMap<&'static str, Head>,
    /// Each of the messages `night-<word>`, by its word, in each language.
    words: IndexMap<&'static str, Vec<String>>,
    /// Each person's name. Somebody without a name gets a line to write on.
    names: Vec<Option<String>>,
    /// The rounds, in the order in which they are played.
    rounds: Vec<ProgrammeRound>,
    /// Each thing to bring, in each language.
    bring: Vec<Vec<String>>,
    /// The points for first place, second place and so on.
    place_points: [usize; 4],
    /// For each person, the number of their table in each round. It is empty if all sit at one.
    seated: Vec<Vec<usize>>,
    /// A rule card for each game, except where a card is all that each of several tables is handed.
    rule_cards: Vec<PrintedSheet>,
    /// The tables' sheets, in the order in which they are handed out.
    #[serde(skip)]
    pub sheets: Vec<PrintedSheet>,
    /// The boards that the games are played on.
    #[serde(skip)]
    pub boards: Vec<BoardCopies>,
}

/// A game's board with its pieces, and how many tables need one.
pub struct BoardCopies {
    /// What is printed.
    pub printable: PrintableBoard,
    /// How often it is printed.
    pub copies: usize,
}

/// One round, as the programme and the seating plan show it.
#[derive(Serialize)]
struct ProgrammeRound {
    /// The head of the round's game.
    head: Head,
    /// How long the whole round takes.
    minutes: usize,
    /// How often the game is played in the round.
    plays: usize,
    /// What decides the game, if that is known: 1 is luck, 2 is luck and skill, and 3 is skill.
    skill: Option<u8>,
    /// For each table and each side at it, the members as indexes into the evening's `names`.
    tables: Vec<Vec<Vec<usize>>>,
}

impl Night {
    /// Makes the papers of an evening that has been planned and seated.
    pub fn new(
        catalogue: &Catalogue,
        evening: &Evening,
        study: &EveningStudy,
        langs: &[Lang],
        _results: ResultsKept,
        rounds: RoundChoice,
    ) -> Result<Self> {
        let texts = catalogue.locales.texts_in(langs)?;
        let bring = things_to_bring(evening, langs)?;
        let people = 0..evening.people.len();
        let mut night = Self {
            heads: page_heads(evening, &texts),
            words: template_words(&texts),
            names: people.map(|person| evening.name(person)).collect(),
            rounds: Vec::new(),
            bring,
            place_points: PLACE_POINTS,
            seated: table_numbers(evening),
            rule_cards: Vec::new(),
            sheets: Vec::new(),
            boards: Vec::new(),
        };

        let mut blanks = BlankSheets::new(study, langs);
        for index in rounds.indexes(evening) {
            night.add_round(evening, index, &mut blanks)?;
            night.add_sheets(evening, index, &mut blanks, &texts[0])?;
        }
        night.boards = boards(evening, study, langs)?;
        Ok(night)
    }

    /// Returns the pages that the programme and the standings take in any layout.
    pub fn least_own_pages(&self) -> usize {
        1 + self.names.len().div_ceil(MAX_PEOPLE_ON_A_PAGE)
    }

    /// Adds a round to the programme, and its game's rule card if the game is new and has one.
    fn add_round(
        &mut self,
        evening: &Evening,
        index: usize,
        blanks: &mut BlankSheets<'_>,
    ) -> Result<()> {
        let round = &evening.rounds[index];
        let blank = blanks.get(&round.item.game, round.tables[0].len())?;
        self.rounds
            .push(ProgrammeRound::new(round, blank.head.clone())?);

        let each_table_gets_a_card = blank.is_rule_card() && round.tables.len() > 1;
        if evening.has_new_game(index) && blank.has_rules() && !each_table_gets_a_card {
            self.rule_cards.push(blank.rule_card());
        }
        Ok(())
    }

    /// Adds a sheet for each table of a round that needs one, tagged in the language of `texts`.
    fn add_sheets(
        &mut self,
        evening: &Evening,
        index: usize,
        blanks: &mut BlankSheets<'_>,
        texts: &Texts,
    ) -> Result<()> {
        let round = &evening.rounds[index];
        let has_one_table = round.tables.len() == 1;
        let is_new_game = evening.has_new_game(index);

        for (table_number, table) in (1..).zip(&round.tables) {
            let blank = blanks.get(&round.item.game, table.len())?;
            let uses_evenings_rule_card = blank.is_rule_card() && has_one_table;
            let uses_earlier_paper = blank.is_reusable() && !is_new_game;
            if uses_evenings_rule_card || uses_earlier_paper {
                continue;
            }

            let mut tag = texts.format("night-round-number", &[("number", (index + 1).into())]);
            if !has_one_table {
                tag = format!("{tag} · {}", table_tag(texts, table_number));
            }
            let names: Vec<_> = table
                .iter()
                .map(|person| self.names[*person].clone())
                .collect();
            let sheet = blank
                .without_rule_card()
                .for_table(&names, Some(tag))
                .with_plays(round.item.plays, round.item.ranked_by);
            self.sheets.push(sheet);
        }
        Ok(())
    }
}

impl ProgrammeRound {
    fn new(round: &Round, head: Head) -> Result<Self> {
        let item = &round.item;
        let tables = round
            .tables
            .iter()
            .map(|table| people_by_side(&item.game, table));
        Ok(Self {
            head,
            minutes: item.minutes(),
            plays: item.plays,
            skill: item.skill,
            tables: tables.collect::<Result<_>>()?,
        })
    }
}

/// Returns the words that name a table, such as "Table 3".
pub fn table_tag(texts: &Texts, number: usize) -> String {
    texts.format("night-table-number", &[("number", number.into())])
}

/// Splits the people at a table, who are given by seat, into the game's sides.
fn people_by_side(game: &Game, table: &[usize]) -> Result<Vec<Vec<usize>>> {
    let sides = game.seating(table.len())?.sides;
    Ok(sides
        .into_iter()
        .map(|seats| table[seats].to_vec())
        .collect())
}

/// Returns the number of each person's table in each round, or nothing if all sit at one table.
fn table_numbers(evening: &Evening) -> Vec<Vec<usize>> {
    if !evening.has_several_tables() {
        return Vec::new();
    }
    let mut numbers = vec![Vec::new(); evening.people.len()];
    for round in &evening.rounds {
        for (number, table) in (1..).zip(&round.tables) {
            for person in table {
                numbers[*person].push(number);
            }
        }
    }
    numbers
}

/// Returns each thing to bring in each language.
fn things_to_bring(evening: &Evening, langs: &[Lang]) -> Result<Vec<Vec<String>>> {
    let mut things = Vec::new();
    for lang in langs {
        let list = to_bring(evening, lang)?;
        things.resize(list.len(), Vec::new());
        for (thing, words) in things.iter_mut().zip(list) {
            thing.push(words);
        }
    }
    Ok(things)
}

/// Returns the board of each game that has one, with a copy for each table.
fn boards(evening: &Evening, study: &EveningStudy, langs: &[Lang]) -> Result<Vec<BoardCopies>> {
    let mut boards = Vec::new();
    for item in evening.games() {
        if let Some(board_study) = study.board(&item.game) {
            boards.push(BoardCopies {
                printable: PrintableBoard::of_game(&item.game, board_study, langs)?,
                copies: item.table_sizes.len(),
            });
        }
    }
    Ok(boards)
}

/// Returns each of [`WORDS`] in each language.
fn template_words(texts: &[Texts]) -> IndexMap<&'static str, Vec<String>> {
    WORDS
        .into_iter()
        .map(|word| (word, in_each_language(texts, &format!("night-{word}"))))
        .collect()
}

/// Returns the heads of the pages that are about the whole evening, by the names of the pages.
fn page_heads(evening: &Evening, texts: &[Texts]) -> IndexMap<&'static str, Head> {
    let emblems = [
        ("programme", MarkRun::Die(5)),
        ("seating", MarkRun::Icon("pawn".into())),
        ("standings", MarkRun::Icon("crown".into())),
    ];
    emblems
        .into_iter()
        .map(|(page, emblem)| (page, page_head(evening, texts, page, emblem)))
        .collect()
}

fn page_head(evening: &Evening, texts: &[Texts], page: &str, emblem: MarkRun) -> Head {
    Head {
        emblem: vec![emblem],
        players: evening.people.len().to_string(),
        minutes: Some(minutes_label(evening.minutes())),
        minutes_for: None,
        texts: texts
            .iter()
            .map(|texts| page_head_text(texts, page))
            .collect(),
        house_rule: None,
    }
}

fn page_head_text(texts: &Texts, page: &str) -> HeadText {
    HeadText {
        lang: texts.lang().clone(),
        title: texts.get(&format!("night-{page}")),
        reminder: texts.lines(&format!("night-{page}.reminder")),
    }
}
