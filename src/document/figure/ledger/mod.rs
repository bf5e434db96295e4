//! The figure `ledger`: a row for each step, and a column for each score, purse and field.
//!
//! [`steps`] reads what the players do, and what is entered in which account. [`mat`] tells the
//! fields of the pot apart, and [`lines`] sets the entries so that each cell holds one value.

mod entry;
mod lines;
mod mat;
mod steps;
mod verdicts;

use std::collections::BTreeSet;

use serde::Serialize;

use super::feed::Feed;
use super::turns::reader::usual_token;
use crate::catalogue::marks::Marks;
use crate::definition::Literal;
use crate::definition::figure::ledger::DeclaredLedger;
use crate::definition::figure::signs::Token;
use crate::definition::sheet::Outline;
use crate::diagnostic::Result;
use crate::document::ledger::{Act, opening};
use crate::sheet::format_points;
use crate::sim::Position;
use entry::{Account, Entry};
use lines::Line;
use mat::Mat;
use steps::Step;
use verdicts::{Verdict, judged_sides};

/// A longer example shows its first steps, a gap, and its last.
const MOST_STEPS: usize = 12;
/// At a table of at most this many sides, a side without entries may have a column too.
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
    /// What is paid.
    token: Token,
}

/// An account, with how it stands before and after the steps.
#[derive(Serialize)]
struct Column {
    /// What it counts: `score`, `purse`, `pot` or `field`.
    kind: &'static str,
    /// The names of the side whose score or purse it is.
    names: Vec<String>,
    /// The marks of a field, or of what a side owns.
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

impl LedgerFigure {
    /// Makes the ledger of a replay. It is an error if one of the `keys` cannot be worked out.
    pub fn new(feed: &Feed<'_>, keys: &DeclaredLedger) -> Result<Self> {
        let mut mat = Mat::new(feed, keys)?;
        let mut steps = steps::read(feed, keys, &mut mat)?;
        let stakes = steps::take_stakes(&mut steps);
        let books = Books {
            feed,
            owns: keys.owns.as_deref(),
            opening: opening(feed.record),
            stakes,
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
        let gap = shorten(&mut rows);
        Ok(Self {
            columns,
            rows,
            gap,
            verdicts: verdicts::without_column(feed, &accounts),
            token: keys.token.unwrap_or_else(|| usual_token(feed)),
        })
    }
}

/// Leaves out the middle of too many rows, and returns the index of the row after the gap.
fn shorten(rows: &mut Vec<Row>) -> Option<usize> {
    if rows.len() <= MOST_STEPS {
        return None;
    }
    let gap = MOST_STEPS / 2;
    rows.drain(gap..=rows.len() - gap);
    Some(gap)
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
    /// The figure's marks for what a seat owns.
    owns: Option<&'a str>,
    /// How things stood before anything happened.
    opening: Position,
    /// What is paid into the pot before anybody acts, and so is part of the start.
    stakes: Vec<Entry>,
    entries: Vec<&'a Entry>,
    mat: Mat<'a>,
}

impl Books<'_> {
    /// Returns the accounts that get a column, in the order of the columns.
    fn accounts(&self) -> Vec<Account> {
        let entries = self.entries.iter().copied().chain(&self.stakes);
        let mut accounts: BTreeSet<Account> = entries.flat_map(Entry::accounts).collect();

        let sides = self.feed.record.seating.sides.len();
        let has_scores = self.entries.iter().any(|entry| entry.scorer().is_some());
        if has_scores && sides <= MOST_IDLE_SIDES {
            let scores = (0..sides).map(Account::Score);
            accounts.extend(scores.filter(|&score| self.balance(score, &self.opening) != 0));
        }

        // Whoever wins or loses by only looking on has a column too, for the crown or the sad face.
        let has_purses = accounts.iter().any(|it| matches!(it, Account::Purse(_)));
        if sides <= MOST_IDLE_SIDES {
            for side in judged_sides(self.feed) {
                let is_listed = accounts.iter().any(|it| it.side() == Some(side));
                if !is_listed && has_purses {
                    accounts.insert(Account::Purse(side));
                } else if !is_listed && has_scores {
                    accounts.insert(Account::Score(side));
                }
            }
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
        if let Some(side) = side {
            column.key = self.owned_by(side)?;
        }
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
        if self.adds_up(account) || (has_start && self.is_counted(account)) {
            column.total = Some(self.written(account, self.total(account)));
        }
        Ok(column)
    }

    /// Returns the marks for what the players of a side own at the end.
    fn owned_by(&self, side: usize) -> Result<Marks> {
        let mut owned = Vec::new();
        for seat in self.feed.record.seating.sides[side].clone() {
            if let Some(marks) = self.owns
                && let Some(end) = self.feed.moments().last()
            {
                let moment = end.with("seat", Literal::Int(seat as i64));
                owned.extend(moment.marks("owns", marks)?);
            }
        }
        Ok(owned)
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
        let staked = self.stakes.iter().map(|stake| stake.gain_of(account));
        self.before_stakes(account) + staked.sum::<i64>()
    }

    fn before_stakes(&self, account: Account) -> i64 {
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
