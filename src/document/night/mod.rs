//! The papers of an evening: programme, seating plan, rule cards, sheets and standings.

mod bring;

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Serialize;

use super::board::subject::Subject;
use super::head::{Head, HeadText, in_each};
use super::sheet::{Request, Sheet};
use crate::catalogue::marks::Run;
use crate::catalogue::{Catalogue, Game};
use crate::diagnostic::Result;
use crate::night::{Evening, EveningStudy, Round};
use crate::text::{Lang, Texts};

pub use bring::to_bring;

/// The template that sets a [`Night`].
pub const TEMPLATE: &str = "night.typ";

/// The messages `night-<word>` that templates may use.
const WORDS: [&str; 10] = [
    "bring", "round", "table", "plays", "luck", "skill", "place", "points", "total", "ranking",
];

/// For first place, second place and so on. Scores of different games do not add up.
const PLACE_POINTS: [usize; 4] = [5, 3, 2, 1];

#[derive(Serialize)]
pub struct Night {
    /// Of the programme, the seating plan and the standings.
    heads: IndexMap<&'static str, Head>,
    words: IndexMap<&'static str, Vec<String>>,
    names: Vec<Option<String>>,
    rounds: Vec<Entry>,
    /// Each thing, in each language.
    bring: Vec<Vec<String>>,
    place_points: [usize; 4],
    /// By person and round, the table's number. Empty if all sit at one.
    seated: Vec<Vec<usize>>,
    rule_cards: Vec<Sheet>,
    /// In the order in which they are handed out.
    #[serde(skip)]
    pub sheets: Vec<Sheet>,
    /// The boards that the games are played on.
    #[serde(skip)]
    pub boards: Vec<BoardCopies>,
}

/// A game's board with its pieces, and how many tables need one.
pub struct BoardCopies {
    /// What is printed.
    pub subject: Subject,
    /// How often it is printed.
    pub copies: usize,
}

#[derive(Serialize)]
struct Entry {
    head: Head,
    minutes: usize,
    plays: usize,
    skill: Option<u8>,
    /// By table and side, places in `names`.
    tables: Vec<Vec<Vec<usize>>>,
}

impl Night {
    pub fn new(
        catalogue: &Catalogue,
        evening: &Evening,
        study: &EveningStudy,
        langs: &[Lang],
    ) -> Result<Self> {
        let texts = catalogue.locales.texts_in(langs)?;
        let head =
            |page: &'static str, emblem: Vec<Run>| (page, own_head(evening, &texts, page, emblem));
        let icon = |name: &str| vec![Run::Icon(name.into())];
        let bring = langs
            .iter()
            .map(|lang| to_bring(evening, lang))
            .collect::<Result<Vec<_>>>()?;
        let mut night = Self {
            heads: [
                head("programme", vec![Run::Die(5)]),
                head("seating", icon("pawn")),
                head("standings", icon("crown")),
            ]
            .into(),
            words: WORDS
                .into_iter()
                .map(|word| (word, in_each(&texts, &format!("night-{word}"))))
                .collect(),
            names: (0..evening.people.len())
                .map(|person| evening.name(person))
                .collect(),
            rounds: Vec::new(),
            bring: (0..bring[0].len())
                .map(|thing| bring.iter().map(|all| all[thing].clone()).collect())
                .collect(),
            place_points: PLACE_POINTS,
            seated: vec![
                Vec::new();
                if evening.has_several_tables() {
                    evening.people.len()
                } else {
                    0
                }
            ],
            rule_cards: Vec::new(),
            sheets: Vec::new(),
            boards: Vec::new(),
        };
        let mut blanks = Blanks {
            study,
            langs,
            made: BTreeMap::new(),
        };
        for (at, round) in evening.rounds.iter().enumerate() {
            let is_new = evening.is_new(at);
            night.add_round(
                round,
                blanks.get(&round.item.game, round.tables[0].len())?,
                is_new,
            )?;
            for (number, table) in (1..).zip(&round.tables) {
                let blank = blanks.get(&round.item.game, table.len())?;
                // One table has the evening's own rule card, and a mat serves again.
                if blank.is_rule_card() && round.tables.len() == 1 || blank.is_reusable() && !is_new
                {
                    continue;
                }
                let mut tag =
                    vec![texts[0].format("night-round-number", &[("number", (at + 1).into())])];
                tag.extend((round.tables.len() > 1).then(|| table_tag(&texts[0], number)));
                let names = Vec::from_iter(table.iter().map(|person| night.names[*person].clone()));
                night.sheets.push(blank.paper().for_table(
                    &names,
                    Some(tag.join(" · ")),
                    round.item.plays,
                ));
            }
        }
        for item in evening.games() {
            if let Some(study) = study.board(&item.game) {
                night.boards.push(BoardCopies {
                    subject: Subject::game(&item.game, study, langs)?,
                    copies: item.sizes.len(),
                });
            }
        }
        Ok(night)
    }

    fn add_round(&mut self, round: &Round, blank: &Sheet, is_new: bool) -> Result<()> {
        let (item, mut tables) = (&round.item, Vec::new());
        for (number, table) in (1..).zip(&round.tables) {
            tables.push(
                item.game
                    .seating(table.len())?
                    .sides
                    .into_iter()
                    .map(|side| table[side].to_vec())
                    .collect(),
            );
            for person in table {
                self.seated
                    .get_mut(*person)
                    .into_iter()
                    .for_each(|tables| tables.push(number));
            }
        }
        let (head, skill) = (blank.head.clone(), item.skill);
        self.rounds.push(Entry {
            head,
            minutes: item.minutes(),
            plays: item.plays,
            skill,
            tables,
        });
        if is_new && !(blank.is_rule_card() && round.tables.len() > 1) {
            self.rule_cards.push(blank.rule_card());
        }
        Ok(())
    }
}

/// "Table 3".
pub fn table_tag(texts: &Texts, number: usize) -> String {
    texts.format("night-table-number", &[("number", number.into())])
}

fn own_head(evening: &Evening, texts: &[Texts], page: &str, emblem: Vec<Run>) -> Head {
    let text = |texts: &Texts| HeadText {
        lang: texts.lang().clone(),
        title: texts.get(&format!("night-{page}")),
        reminder: texts.lines(&format!("night-{page}.reminder")),
    };
    Head {
        emblem,
        players: evening.people.len().to_string(),
        minutes: Some(format!("{}\u{a0}min", evening.minutes())),
        texts: texts.iter().map(text).collect(),
        house_rule: None,
    }
}

/// Sheets without names, which all tables of a size share.
struct Blanks<'a> {
    study: &'a EveningStudy,
    langs: &'a [Lang],
    made: BTreeMap<(String, usize), Sheet>,
}

impl Blanks<'_> {
    fn get(&mut self, game: &Game, players: usize) -> Result<&Sheet> {
        let key = (game.name(), players);
        if !self.made.contains_key(&key) {
            let names = vec![None; players];
            let request = Request {
                rules: true,
                ..Request::new(self.langs, &names)
            };
            self.made.insert(
                key.clone(),
                Sheet::new(game, self.study.sheet(game, players), &request)?,
            );
        }
        Ok(&self.made[&key])
    }
}
