//! What `night` tells of an evening, be it new or saved.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::Serialize;

use super::evening_state::{Attendee, RoundState, attendance};
use super::printout::Printout;
use super::programme::Programme;
use crate::catalogue::Game;
use crate::diagnostic::Result;
use crate::document::night::{RoundChoice, to_bring};
use crate::night::{Evening, ProgrammeItem};
use crate::text::{Alphabet, Lang};

/// An evening's plan and its paper. It serialises as the JSON of `spielheft night --dry-run`.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct PlannedEvening {
    /// The paper, or `None` after a dry run.
    #[serde(skip)]
    pub printout: Option<Printout>,
    /// The file that the evening was saved in, if any.
    #[serde(skip)]
    pub saved: Option<PathBuf>,
    pub(crate) title: Option<String>,
    date: Option<String>,
    /// How many are there for any of the rounds.
    pub(crate) people: usize,
    seed: u64,
    pub(crate) minutes: usize,
    /// How often two people share a table who have shared one before.
    pub(crate) repeats: usize,
    /// The things that are needed, in the user's language.
    pub(crate) bring: Vec<String>,
    pub(crate) rounds: Vec<PlannedRound>,
    /// Everybody of a saved evening, with the rounds that they miss.
    #[serde(skip_serializing_if = "Option::is_none")]
    attendance: Option<Vec<Attendee>>,
}

/// The names of those who play together. Somebody without a name has `None`.
type SideNames = Vec<Option<String>>;

/// One round of an evening.
#[derive(Debug, Serialize)]
pub struct PlannedRound {
    /// The round's number, from 1.
    #[serde(rename = "round")]
    pub number: usize,
    #[serde(rename = "game")]
    id: String,
    variant: Option<String>,
    /// The game's title, in the user's language.
    title: String,
    /// How often the game is played in this round.
    pub plays: usize,
    /// How long the whole round takes.
    pub minutes: usize,
    /// The sides at each table.
    pub tables: Vec<Vec<SideNames>>,
    /// The names of those who sit this round out.
    pub byes: Vec<String>,
    /// How the round stands, if the evening is a saved one.
    #[serde(flatten)]
    state: Option<RoundState>,
    /// The game that the round had before a swap.
    #[serde(skip_serializing_if = "Option::is_none")]
    instead_of: Option<OtherGame>,
    /// The games that could be swapped in, if those were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alternatives: Option<Vec<OtherGame>>,
    /// The game that is played.
    #[serde(skip)]
    pub game: Game,
}

/// A game that a round could have in the place of its own.
#[derive(Debug, Serialize)]
pub struct OtherGame {
    /// Its name, as `--swap` takes it.
    pub game: String,
    /// Its title, in the user's language.
    pub title: String,
    /// How long the round would take.
    pub minutes: usize,
}

impl OtherGame {
    fn new(item: &ProgrammeItem, lang: &Lang) -> Result<Self> {
        let game = &item.game;
        let name = if game.is_first_variant() {
            game.id.clone()
        } else {
            game.name()
        };
        Ok(Self {
            game: name,
            title: game.title(lang)?,
            minutes: item.minutes(),
        })
    }
}

impl PlannedEvening {
    /// Describes the chosen rounds of an evening, without any paper yet.
    pub(super) fn new(evening: &Evening, choice: RoundChoice, lang: &Lang) -> Result<Self> {
        let indexes = match choice {
            RoundChoice::All => 0..evening.rounds.len(),
            RoundChoice::Only(index) => index..index + 1,
        };
        let chosen = Evening {
            rounds: evening.rounds[indexes.clone()].to_vec(),
            ..evening.clone()
        };

        let mut present = BTreeSet::<usize>::new();
        for round in &chosen.rounds {
            present.extend(round.tables.iter().flatten().chain(&round.byes));
        }
        let rounds = indexes.map(|index| PlannedRound::new(evening, index, lang));
        Ok(Self {
            printout: None,
            saved: None,
            title: evening.occasion.title.clone(),
            date: evening.occasion.date.map(|date| date.to_string()),
            people: present.len(),
            seed: evening.seed,
            minutes: chosen.minutes(),
            repeats: evening.repeats(),
            bring: to_bring(&chosen, lang)?,
            rounds: rounds.collect::<Result<_>>()?,
            attendance: None,
        })
    }

    /// Adds what only a saved evening has: its results, and who has left or come.
    pub(super) fn with_state(mut self, evening: &Evening, lang: &Lang) -> Result<Self> {
        for round in &mut self.rounds {
            round.state = Some(RoundState::new(evening, round.number - 1)?);
        }
        self.attendance = Some(attendance(evening, lang));
        Ok(self)
    }

    /// Adds to each round of a new evening what it had before a swap, and what it could have.
    pub(super) fn add_choices(&mut self, programme: &Programme, lang: &Lang) -> Result<()> {
        for (round, original) in self.rounds.iter_mut().zip(&programme.original) {
            if original.game.name() != round.game.name() {
                round.instead_of = Some(OtherGame::new(original, lang)?);
            }
        }

        for (round, items) in self.rounds.iter_mut().zip(&programme.alternatives) {
            let games = items.iter().map(|item| OtherGame::new(item, lang));
            let mut games = games.collect::<Result<Vec<_>>>()?;
            let alphabet = Alphabet::of(lang);
            games.sort_by_cached_key(|game| alphabet.sort_key(&game.title));
            round.alternatives = Some(games);
        }
        Ok(())
    }
}

impl PlannedRound {
    fn new(evening: &Evening, index: usize, lang: &Lang) -> Result<Self> {
        let round = &evening.rounds[index];
        let game = &round.item.game;
        let mut tables = Vec::new();
        for table in &round.tables {
            let names: SideNames = table.iter().map(|&person| evening.name(person)).collect();
            let sides = game.seating(table.len())?.sides.into_iter();
            tables.push(sides.map(|seats| names[seats].to_vec()).collect());
        }

        let byes = round.byes.iter().map(|&person| evening.label(person));
        Ok(Self {
            number: index + 1,
            id: game.id.clone(),
            variant: game.variant.clone(),
            title: game.title(lang)?,
            plays: round.item.plays,
            minutes: round.item.minutes(),
            tables,
            byes: byes.collect(),
            state: None,
            instead_of: None,
            alternatives: None,
            game: game.clone(),
        })
    }
}
