//! Sets the entries of a step in lines, so that each cell holds one value.

use serde::Serialize;

use super::entry::{Account, CellValue, Entry, Payment};
use crate::catalogue::marks::Marks;

/// One line of cells.
#[derive(Serialize)]
pub struct Line {
    /// The marks of the sheet's row that it writes in.
    key: Marks,
    /// The value in each column, if there is one.
    cells: Vec<Option<CellValue>>,
    /// The columns that pay and that are paid. A line has only one payer, or only one receiver.
    payments: Vec<[usize; 2]>,
}

/// Returns the lines for the entries of a step, with a cell for each of the `accounts`. Without
/// entries, there is one empty line.
pub fn of(entries: Vec<Entry>, accounts: &[Account]) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut line = Line::empty(accounts);
    for entry in entries {
        if !line.has_room_for(&entry, accounts) {
            lines.push(line);
            line = Line::empty(accounts);
        }
        line.add(entry, accounts);
    }
    lines.push(line);
    lines
}

impl Line {
    fn empty(accounts: &[Account]) -> Self {
        Self {
            key: Vec::new(),
            cells: accounts.iter().map(|_| None).collect(),
            payments: Vec::new(),
        }
    }

    fn has_room_for(&self, entry: &Entry, accounts: &[Account]) -> bool {
        match entry {
            Entry::Payment(payment) => self.has_room_to_pay(columns_of(*payment, accounts)),
            Entry::Value {
                account,
                value,
                key,
            } => {
                let column = column_of(*account, accounts);
                let is_same_row = key.is_empty() || self.key.is_empty() || *key == self.key;
                let is_free = match (&self.cells[column], value) {
                    (Some(CellValue::Struck(_)), CellValue::Struck(_))
                    | (Some(CellValue::Restored(_)), CellValue::Restored(_)) => true,
                    // No arrow runs through a score, so only a purse can lie under one.
                    (None, _) => account.is_score() || self.payments.is_empty(),
                    _ => false,
                };
                is_same_row && is_free
            }
        }
    }

    /// Returns whether a payment can join those of the line: all to one receiver, or all from one
    /// payer.
    fn has_room_to_pay(&self, [from, to]: [usize; 2]) -> bool {
        let is_out = |cell: &Option<CellValue>| matches!(cell, Some(CellValue::Out));
        if self.cells.iter().any(is_out) {
            return false;
        }
        let shares_payer = self.payments.iter().all(|[payer, _]| *payer == from);
        let shares_receiver = self.payments.iter().all(|[_, receiver]| *receiver == to);
        shares_payer || shares_receiver
    }

    fn add(&mut self, entry: Entry, accounts: &[Account]) {
        match entry {
            Entry::Payment(payment) => {
                let [from, to] = columns_of(payment, accounts);
                self.count(from, -payment.amount);
                self.count(to, payment.amount);
                if !self.payments.contains(&[from, to]) {
                    self.payments.push([from, to]);
                }
            }
            Entry::Value {
                account,
                value,
                key,
            } => {
                if !key.is_empty() {
                    self.key = key;
                }
                match (&mut self.cells[column_of(account, accounts)], value) {
                    (Some(CellValue::Struck(fields)), CellValue::Struck(more))
                    | (Some(CellValue::Restored(fields)), CellValue::Restored(more)) => {
                        fields.extend(more)
                    }
                    (cell, value) => *cell = Some(value),
                }
            }
        }
    }

    /// Adds counters to the cell in a column.
    fn count(&mut self, column: usize, amount: i64) {
        match &mut self.cells[column] {
            Some(CellValue::Counters(so_far)) => *so_far += amount,
            cell => *cell = Some(CellValue::Counters(amount)),
        }
    }
}

fn column_of(account: Account, accounts: &[Account]) -> usize {
    accounts
        .binary_search(&account)
        .expect("each account with an entry has a column")
}

fn columns_of(payment: Payment, accounts: &[Account]) -> [usize; 2] {
    [payment.from, payment.to].map(|account| column_of(account, accounts))
}
