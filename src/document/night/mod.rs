//! The papers of an evening: programme, seating plan, rule cards, result slips, sheets, boards and
//! standings.

mod blank_sheets;
mod bring;
mod choice;
mod guests;
mod handouts;
mod points_key;
mod programme_round;
mod round_papers;
mod words;

use indexmap::IndexMap;
use serde::Serialize;

use super::head::Head;
use super::sheet::PrintedSheet;
use crate::catalogue::Catalogue;
use crate::diagnostic::Result;
use crate::night::{Evening, EveningStudy, PLACE_POINTS};
use crate::text::Lang;
use blank_sheets::BlankSheets;
use guests::Guests;
use points_key::PointsKey;
use programme_round::ProgrammeRound;
use round_papers::Dealer;
use words::Words;

pub use bring::to_bring;
pub use choice::{ResultsKept, RoundChoice};
pub use handouts::{HANDOUTS_TEMPLATE, Handouts};
pub use round_papers::RoundPapers;
pub use words::table_tag;

/// The template that sets a [`Night`] of all rounds.
pub const TEMPLATE: &str = "night.typ";

/// The template that sets a [`Night`] of one round.
pub const ROUND_TEMPLATE: &str = "night/round.typ";

/// No page of the standings has more people than this.
const MAX_PEOPLE_ON_A_PAGE: usize = 50;

/// All that is printed for an evening. What the tables are handed has templates of its own.
#[derive(Serialize)]
pub struct Night {
    /// The heads of the pages `programme`, `seating`, `directory` and `standings`.
    heads: IndexMap<&'static str, Head>,
    /// Each of the messages `night-<word>`, by its word, in each language.
    words: Words,
    /// The event's name and date on one line, if it has either.
    pub occasion: Option<String>,
    /// The event's date in words, if it has one.
    date: Option<String>,
    /// The names of all who are there in any round. Somebody without one gets a line to write on.
    names: Vec<Option<String>>,
    /// The indexes into `names`, in alphabetical order.
    alphabetical: Vec<usize>,
    /// The rounds, in the order in which they are played.
    rounds: Vec<ProgrammeRound>,
    /// Each thing to bring, in each language.
    bring: Vec<Vec<String>>,
    /// The points for first place, second place and so on.
    place_points: [usize; 4],
    /// The points for those who tie at a table.
    points_key: PointsKey,
    /// Who ranks first among those with equal points, in each language.
    tie_rule: Vec<String>,
    /// For each person, the number of their table in each round, if they have one. It is empty if
    /// all sit at one table throughout.
    seated: Vec<Vec<Option<usize>>>,
    /// A rule card for each game. Only a single table needs them: several each get their own.
    rule_cards: Vec<PrintedSheet>,
    /// The rounds that are printed.
    #[serde(skip)]
    pub choice: RoundChoice,
    /// What the tables are handed in each of them.
    #[serde(skip)]
    pub papers: Vec<RoundPapers>,
}

impl Night {
    /// Makes the papers of an evening that has been planned and seated.
    pub fn new(
        catalogue: &Catalogue,
        evening: &Evening,
        study: &EveningStudy,
        langs: &[Lang],
        results: ResultsKept,
        choice: RoundChoice,
    ) -> Result<Self> {
        let texts = catalogue.locales.texts_in(langs)?;
        let guests = Guests::new(evening, results, choice);
        let dealer = Dealer {
            evening,
            study,
            guests: &guests,
            langs,
            texts: &texts,
            results,
            rounds: choice.indexes(evening),
        };
        let mut blanks = BlankSheets::new(study, langs);

        let mut rounds = Vec::new();
        let mut rule_cards = Vec::new();
        for index in choice.indexes(evening) {
            let round = &evening.rounds[index];
            let blank = blanks.get(&round.item.game, round.tables[0].len())?;
            let head = blank.head.clone();
            rounds.push(ProgrammeRound::new(
                index + 1,
                round,
                head,
                &guests,
                &texts,
            )?);
            if evening.has_new_game(index) && blank.has_rules() {
                rule_cards.push(dealer.rule_card(&round.item.game, blank));
            }
        }

        let chosen = &evening.rounds[choice.indexes(evening)];
        let minutes = chosen.iter().map(|round| round.item.minutes()).sum();
        let occasion = &evening.occasion;
        let mut heads = words::page_heads(occasion, guests.names.len(), minutes, &texts);
        if rounds.iter().any(ProgrammeRound::has_teams) {
            words::explain_teams(&mut heads["seating"], &texts);
        }

        Ok(Self {
            heads,
            words: words::template_words(&texts),
            occasion: occasion.line(&texts[0]),
            date: occasion.date.map(|date| date.in_words(&texts[0])),
            names: guests.names.clone(),
            alphabetical: guests.alphabetical(&langs[0]),
            rounds,
            bring: things_to_bring(evening, langs)?,
            place_points: PLACE_POINTS,
            points_key: PointsKey::new(&evening.rounds)?,
            tie_rule: words::tie_rule(results, &texts),
            seated: guests.table_numbers(chosen),
            rule_cards,
            choice,
            papers: dealer.deal(&mut blanks)?,
        })
    }

    /// Returns whether standings are printed, which takes a whole evening with some result.
    pub fn has_standings(&self) -> bool {
        self.choice == RoundChoice::All && self.rounds.iter().any(|round| round.is_ranked)
    }

    /// Returns the pages that the opening and the standings take in any layout.
    pub fn least_own_pages(&self) -> usize {
        if !self.has_standings() {
            return 1;
        }
        1 + self.names.len().div_ceil(MAX_PEOPLE_ON_A_PAGE)
    }

    /// Returns the document of a round's rule cards and result slips.
    pub fn handouts<'a>(&'a self, papers: &'a RoundPapers) -> Handouts<'a> {
        Handouts {
            occasion: self.occasion.as_deref(),
            words: &self.words,
            card: papers.card.as_ref(),
            tables: &papers.handouts,
        }
    }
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
