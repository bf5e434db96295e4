//! The accounts of a ledger, and what is entered in them.

use serde::Serialize;

use crate::catalogue::marks::Marks;

/// What a column counts. Accounts sort in the order of their columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Account {
    /// What this side has on the sheet: its points, notes and struck fields.
    Score(usize),
    /// The counters of this side.
    Purse(usize),
    /// The counters of the pot that lie on no field.
    Pot,
    /// The counters on this field of the mat.
    Field(usize),
}

impl Account {
    /// Returns the side that it belongs to, if any does.
    pub fn side(self) -> Option<usize> {
        match self {
            Self::Score(side) | Self::Purse(side) => Some(side),
            Self::Pot | Self::Field(_) => None,
        }
    }

    /// Returns whether it counts points, and not counters.
    pub fn is_score(self) -> bool {
        matches!(self, Self::Score(_))
    }

    /// Returns the word by which templates know its kind.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Score(_) => "score",
            Self::Purse(_) => "purse",
            Self::Pot => "pot",
            Self::Field(_) => "field",
        }
    }
}

/// The value in a cell. Templates find the variant under `kind`, and its content under `value`.
#[derive(Serialize)]
#[serde(tag = "kind", content = "value", rename_all = "lowercase")]
pub enum CellValue {
    /// Points that count towards the total.
    Score(String),
    /// Strokes that are added to a tally.
    Strokes(i64),
    /// A number that is written down but does not count.
    Note(String),
    /// Counters that are received or, if negative, paid.
    Counters(i64),
    /// The marks of the fields that are crossed off.
    Struck(Vec<Marks>),
    /// The marks of the fields that are open again.
    Restored(Vec<Marks>),
    /// A player is out of the game.
    Out,
}

/// Counters that change hands.
#[derive(Clone, Copy)]
pub struct Payment {
    /// Who pays.
    pub from: Account,
    /// Who is paid.
    pub to: Account,
    /// How many counters it is.
    pub amount: i64,
}

/// Something that a step changes.
pub enum Entry {
    /// A value goes into one account, in the row of the sheet that has this `key`.
    Value {
        account: Account,
        value: CellValue,
        key: Marks,
    },
    /// Counters go from one account to another.
    Payment(Payment),
}

impl Entry {
    /// Returns the accounts that it touches.
    pub fn accounts(&self) -> Vec<Account> {
        match self {
            Self::Value { account, .. } => vec![*account],
            Self::Payment(payment) => vec![payment.from, payment.to],
        }
    }

    /// Returns the side whose total it changes, if it is a score.
    pub fn scorer(&self) -> Option<usize> {
        match self {
            Self::Value {
                account,
                value: CellValue::Score(_) | CellValue::Strokes(_),
                ..
            } => account.side(),
            _ => None,
        }
    }

    /// Returns how many counters it brings to an account, or takes from it if that is negative.
    pub fn gain_of(&self, account: Account) -> i64 {
        match self {
            Self::Payment(payment) if payment.to == account => payment.amount,
            Self::Payment(payment) if payment.from == account => -payment.amount,
            _ => 0,
        }
    }
}
