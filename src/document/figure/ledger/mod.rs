//! The figure `ledger`: a row for each step, and a column for each score, purse and field.
//!
//! [`steps`] reads what the players do, and what is entered in which account. [`mat`] tells the
//! fields of the pot apart, and [`lines`] sets the entries so that each cell holds one value.

mod entry;
mod lines;
mod mat;
mod steps;

use std::collections::BTreeSet;

use serde::Serialize;

use super::feed::Feed;
use crate::catalogue::marks::Marks;
use crate::definition::figure::ledger::DeclaredLedger;
use crate::definition::sheet::Outline;
use crate::diagnostic::Result;
use crate::document::ledger::{Act, opening};
use crate::sheet::format_points;
use crate::sim::Position;
use entry::{Account, Entry};
use lines::Line;
use mat::Mat;
use steps::Step;

/// A longer example shows its first steps, a gap, and its last.
const MOST_STEPS: usize = 12;
/// At a table of no more sides, one that only looks on has a column too, if it has any points.
const MOST_IDLE_SIDES: usize = 4;

/// An example as a table.
#[derive(Serialize)]
pub struct LedgerFigure {
    /// The sides' scores, then their purses, then the pot and its fields.
    columns: Vec<Column>,
    /// The steps, in the order of play.
    rows: Vec<Row>,
    /// The index of the row before which some are left out, if the example is too long.
    gap: Option<usize>,
    /// The winners or losers that have no column.
    verdicts: Vec<Verdict>,
}

/// An account, with how it stands before and after the steps.
#[derive(Serialize)]
struct Column {
    /// What it counts: `score`, `purse`, `pot` or `field`.
    kind: &'static str,
    /// The names of the side whose score or purse it is.
    names: Vec<String>,
    /// The marks of a field.
    key: Marks,
    /// The outline that a field has on the mat.
    shape: Outline,
    /// The amount before the first step, unless no column of its kind has any.
    start: Option<String>,
    /// The amount after the last step, unless that says nothing new.
    total: Option<String>,
    /// Whether the side `wins` or `loses`. Of its two columns, only the later one tells.
    result: Option<&'static str>,
}

/// What one side does, and what comes of it.
#[derive(Serialize)]
struct Row {
    /// The names of those who act. There are none if the rules act by themselves.
    names: Vec<String>,
    /// What they do, in order.
    acts: Vec<Act>,
    /// What comes of it, in as many lines as give each value a cell. There is at least one.
    lines: Vec<Line>,
}

/// How the game ends for a side.
#[derive(Serialize)]
struct Verdict {
    names: Vec<String>,
    /// Either `wins` or `loses`.
    result: &'static str,
}

impl LedgerFigure {
    /// Makes the ledger of a replay. It is an error if one of the `keys` cannot be worked out.
    pub fn new(feed: &Feed<'_>, keys: &DeclaredLedger) -> Result<Self> {
        let mut mat = Mat::new(feed, keys)?;
        let steps = steps::read(feed, keys, &mut mat)?;
        let books = Books {
            feed,
            opening: opening(feed.record),
            entries: steps.iter().flat_map(|step| &step.entries).collect(),
            mat,
        };
        let accounts = books.accounts();
        let columns = accounts
            .iter()
            .map(|&account| books.column(account, &accounts));
        let columns = columns.collect::<Result<_>>()?;

        let mut rows: Vec<Row> = steps
            .into_iter()
            .map(|step| Row::new(step, &accounts))
            .collect();
        let gap = (rows.len() > MOST_STEPS).then_some(MOST_STEPS / 2);
        if let Some(gap) = gap {
            rows.drain(gap..=rows.len() - gap);
        }
        Ok(Self {
            columns,
            rows,
            gap,
            verdicts: verdicts(feed, &accounts),
        })
    }
}

impl Row {
    fn new(step: Step, accounts: &[Account]) -> Self {
        Self {
            lines: lines::of(step.entries, accounts),
            names: step.names,
            acts: step.acts,
        }
    }
}

/// All that is known about the accounts of an example.
struct Books<'a> {
    feed: &'a Feed<'a>,
    /// How things stood before anything happened.
    opening: Position,
    entries: Vec<&'a Entry>,
    mat: Mat<'a>,
}

impl Books<'_> {
    /// Returns the accounts that get a column, in the order of the columns.
    fn accounts(&self) -> Vec<Account> {
        let mut accounts: BTreeSet<Account> = self
            .entries
            .iter()
            .flat_map(|entry| entry.accounts())
            .collect();

        let sides = self.feed.record.seating.sides.len();
        let has_scores = self.entries.iter().any(|entry| entry.scorer().is_some());
        if has_scores && sides <= MOST_IDLE_SIDES {
            let scores = (0..sides).map(Account::Score);
            accounts.extend(scores.filter(|&score| self.balance(score, &self.opening) != 0));
        }
        accounts.into_iter().collect()
    }

    fn column(&self, account: Account, accounts: &[Account]) -> Result<Column> {
        let side = account.side();
        let last_of_side = accounts.iter().rfind(|other| other.side() == side);
        let mut column = Column {
            kind: account.kind(),
            names: side
                .map(|side| self.feed.side_names(side))
                .unwrap_or_default(),
            key: Vec::new(),
            shape: Outline::None,
            start: None,
            total: None,
            result: side
                .filter(|_| last_of_side == Some(&account))
                .and_then(|side| self.feed.result_of(side)),
        };
        if let Account::Field(field) = account {
            column.key = self.mat.key(field)?;
            column.shape = self.mat.shape(field);
        }

        let mut alike = accounts
            .iter()
            .filter(|other| other.is_score() == account.is_score());
        let has_start = alike.any(|&other| self.start(other) != 0);
        if has_start {
            column.start = Some(self.written(account, self.start(account)));
        }
        if self.adds_up(account) || has_start && self.is_counted(account) {
            column.total = Some(self.written(account, self.total(account)));
        }
        Ok(column)
    }

    /// Returns whether any column of an account's kind has an entry that changes its amount.
    fn is_counted(&self, account: Account) -> bool {
        if account.is_score() {
            self.entries.iter().any(|entry| entry.scorer().is_some())
        } else {
            self.entries
                .iter()
                .any(|entry| matches!(entry, Entry::Payment(_)))
        }
    }

    /// Returns whether a total says more than the entries over it, even without a start.
    fn adds_up(&self, account: Account) -> bool {
        if !account.is_score() {
            return self.is_counted(account);
        }
        let scorers: Vec<usize> = self
            .entries
            .iter()
            .filter_map(|entry| entry.scorer())
            .collect();
        BTreeSet::from_iter(&scorers).len() < scorers.len()
    }

    fn start(&self, account: Account) -> i64 {
        match account {
            Account::Pot => {
                self.balance(account, &self.opening) - self.mat.start().iter().sum::<i64>()
            }
            Account::Field(field) => self.mat.start().get(field).copied().unwrap_or(0),
            _ => self.balance(account, &self.opening),
        }
    }

    fn total(&self, account: Account) -> i64 {
        if account.side().is_some() {
            return self.balance(account, self.feed.record.last());
        }
        let gains = self.entries.iter().map(|entry| entry.gain_of(account));
        self.start(account) + gains.sum::<i64>()
    }

    /// Returns a side's score or counters in a position, or else all counters of the pot.
    fn balance(&self, account: Account, position: &Position) -> i64 {
        let seating = &self.feed.record.seating;
        let seats = match account {
            Account::Score(side) => return position.scores.get(side).copied().unwrap_or(0),
            Account::Purse(side) => seating.sides[side].clone(),
            Account::Pot | Account::Field(_) => seating.players..seating.players + 1,
        };
        position.purse.get(seats).unwrap_or_default().iter().sum()
    }

    fn written(&self, account: Account, amount: i64) -> String {
        if account.is_score() {
            format_points(amount, self.feed.game.denominator())
        } else {
            format_points(amount, 1)
        }
    }
}

/// Returns the sides without a column that the outcome names: its losers, or else its winners.
fn verdicts(feed: &Feed<'_>, accounts: &[Account]) -> Vec<Verdict> {
    let Some(outcome) = &feed.record.outcome else {
        return Vec::new();
    };
    let is_one_against_all =
        outcome.losers.len() > outcome.winners.len() && !outcome.winners.is_empty();
    let named = if outcome.losers.is_empty() || is_one_against_all {
        &outcome.winners
    } else {
        &outcome.losers
    };

    let mut verdicts = Vec::new();
    for &side in named {
        let has_column = accounts.iter().any(|account| account.side() == Some(side));
        if let Some(result) = feed.result_of(side).filter(|_| !has_column) {
            let names = feed.side_names(side);
            verdicts.push(Verdict { names, result });
        }
    }
    verdicts
}
