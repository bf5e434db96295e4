//! What the tables are handed, round by round.

use std::collections::BTreeMap;
use std::ops::Range;

use super::blank_sheets::BlankSheets;
use super::choice::ResultsKept;
use super::guests::Guests;
use super::handouts::{Handout, ResultSlip};
use super::programme_round::by_side;
use super::words::{result_boxes, result_rule, rounds_tag, table_tag};
use crate::catalogue::Game;
use crate::definition::pieces::PiecesKind;
use crate::diagnostic::Result;
use crate::document::board::printable::PrintableBoard;
use crate::document::sheet::PrintedSheet;
use crate::night::{Evening, EveningStudy};
use crate::text::{Lang, Texts};

/// The paper that is handed out at the start of one round.
#[derive(Default)]
pub struct RoundPapers {
    /// The game's rule card, if any table gets it among its handouts.
    pub card: Option<PrintedSheet>,
    /// The rule card and the slip of each table that gets either.
    pub handouts: Vec<Handout>,
    /// The tables' sheets.
    pub sheets: Vec<PrintedSheet>,
    /// The board, if any table does not have it yet.
    pub board: Option<BoardCopies>,
}

/// A game's board with its pieces, and how many tables need one.
pub struct BoardCopies {
    /// What is printed.
    pub printable: PrintableBoard,
    /// How often it is printed.
    pub copies: usize,
}

/// Makes the papers of one round after another. What is not used up stays on its table, and serves
/// again when the game comes back.
pub struct Dealer<'a> {
    /// Who plays what, and where.
    pub evening: &'a Evening,
    /// What is known of its games.
    pub study: &'a EveningStudy,
    /// Those who are on the paper.
    pub guests: &'a Guests,
    /// The languages of the paper.
    pub langs: &'a [Lang],
    /// The shared messages in each language. Tags are in the first.
    pub texts: &'a [Texts],
    /// Where the results go, which decides whether a single table gets slips.
    pub results: ResultsKept,
    /// The indexes of the rounds that are printed.
    pub rounds: Range<usize>,
}

/// The most players for whom each table has been handed a game, by the game's name and the table's
/// index.
type HandedOut = BTreeMap<(String, usize), usize>;

impl Dealer<'_> {
    /// Returns the papers of each printed round.
    pub fn deal(&self, blanks: &mut BlankSheets<'_>) -> Result<Vec<RoundPapers>> {
        let mut handed_out = HandedOut::new();
        let mut papers = Vec::new();
        for index in self.rounds.clone() {
            papers.push(self.deal_round(index, blanks, &mut handed_out)?);
        }

        // A single table gets all its slips at the start, so that they share pages.
        if self.guests.stay_together
            && let Some((first, later)) = papers.split_first_mut()
        {
            for round in later {
                first.handouts.append(&mut round.handouts);
            }
        }
        Ok(papers)
    }

    /// Returns a game's rule card, which ends by saying who starts in this evening.
    pub fn rule_card(&self, game: &Game, blank: &PrintedSheet) -> PrintedSheet {
        let who_starts = if self.guests.stay_together {
            "night-start-by-programme"
        } else {
            "night-start-by-seating"
        };
        let mut messages = vec![who_starts];

        // Board games for two give the first move to a colour or a role.
        if game.board().is_some() && game.definition.players.max == 2 {
            messages.push("night-start-side");
        }
        blank.rule_card().with_last_rule(&messages, self.texts)
    }

    fn deal_round(
        &self,
        index: usize,
        blanks: &mut BlankSheets<'_>,
        handed_out: &mut HandedOut,
    ) -> Result<RoundPapers> {
        let round = &self.evening.rounds[index];
        let game = &round.item.game;
        let mut papers = RoundPapers::default();
        let mut new_tables = 0;

        for (table, seats) in round.tables.iter().enumerate() {
            let blank = blanks.get(game, seats.len())?;
            let served = handed_out.entry((game.name(), table)).or_default();
            let is_new = *served == 0;
            let uses_earlier_paper = blank.is_reusable() && *served >= seats.len();
            *served = seats.len().max(*served);
            new_tables += usize::from(is_new);

            // The cards of a single table follow the programme.
            let mut card_tag = None;
            if is_new && blank.has_rules() && !self.guests.stay_together {
                papers
                    .card
                    .get_or_insert_with(|| self.rule_card(game, blank));
                let rounds = self.rounds_of_same_game(index, table);
                card_tag = Some(self.tag(&rounds, table));
            }
            let slip = self.slip(index, table, blank)?;
            if card_tag.is_some() || slip.is_some() {
                papers.handouts.push(Handout { card_tag, slip });
            }
            if !blank.is_rule_card() && !uses_earlier_paper {
                papers.sheets.push(self.sheet(index, table, blank));
            }
        }

        let is_used_up = game.pieces_kind() == Some(PiecesKind::Drawn);
        let copies = if is_used_up {
            round.tables.len()
        } else {
            new_tables
        };
        if let Some(study) = self.study.board(game)
            && copies > 0
        {
            papers.board = Some(BoardCopies {
                printable: PrintableBoard::of_game(game, study, self.langs)?,
                copies,
            });
        }
        Ok(papers)
    }

    /// Returns a table's sheet, with exactly the games that count. It has the table's names, unless
    /// it stays there for further rounds, in which others may sit there.
    fn sheet(&self, index: usize, table: usize, blank: &PrintedSheet) -> PrintedSheet {
        let round = &self.evening.rounds[index];
        let served = if blank.is_reusable() {
            self.rounds_of_same_game(index, table)
        } else {
            vec![index]
        };
        let mut names = self.guests.names_of(&round.tables[table]);
        if served.len() > 1 && !self.guests.stay_together {
            names.fill(None);
        }
        blank
            .without_rule_card()
            .for_table(&names, Some(self.tag(&served, table)))
            .with_names_on_mat()
            .with_plays(round.item.plays, round.item.ranked_by)
    }

    /// Returns the slip for a table's result, unless there is none or nobody has to be told of it.
    fn slip(&self, index: usize, table: usize, blank: &PrintedSheet) -> Result<Option<ResultSlip>> {
        let round = &self.evening.rounds[index];
        let boxes = result_boxes(&round.item);
        let keeps_own_standings =
            !self.evening.has_several_tables() && self.results == ResultsKept::OnPaper;
        if boxes.is_empty() || keeps_own_standings {
            return Ok(None);
        }

        let names = self.guests.names_of(&round.tables[table]);
        Ok(Some(ResultSlip {
            tag: self.tag(&[index], table),
            head: blank.head.clone(),
            plays: round.item.plays,
            rule: result_rule(&round.item, self.texts),
            boxes,
            sides: by_side(&round.item.game, &names)?,
        }))
    }

    /// Returns the indexes of the rounds from `first` on in which a table plays that round's game.
    fn rounds_of_same_game(&self, first: usize, table: usize) -> Vec<usize> {
        let game = self.evening.rounds[first].item.game.name();
        let mut served = Vec::new();
        for index in first..self.rounds.end {
            let round = &self.evening.rounds[index];
            if round.item.game.name() == game && table < round.tables.len() {
                served.push(index);
            }
        }
        served
    }

    /// Returns a tag such as "Round 2 · Table 3" for the rounds and the table with these indexes.
    fn tag(&self, rounds: &[usize], table: usize) -> String {
        let texts = &self.texts[0];
        let numbers: Vec<usize> = rounds.iter().map(|index| index + 1).collect();
        let rounds = rounds_tag(texts, &numbers);
        if !self.evening.has_several_tables() {
            return rounds;
        }
        format!("{rounds} · {}", table_tag(texts, table + 1))
    }
}
