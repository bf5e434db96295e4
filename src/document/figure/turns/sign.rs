//! The signs for what is said, written, crossed off and paid between the throws.

use serde::Serialize;

use super::entry::Entry;
use crate::catalogue::marks::Marks;
use crate::definition::figure::signs::Token;

/// Something that any figure of turns can show.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Sign {
    /// Marks, and after them what is said in a bubble. Either can be empty.
    Marks {
        marks: Marks,
        said: Marks,
        is_secret: bool,
    },
    /// The player could go on, and stops.
    Stop,
    /// A feat of skill.
    Attempt { success: bool },
    /// Something is written on the sheet.
    Entry(Entry),
    /// Tokens are taken or, if `amount` is negative, given. `other` names who gives or gets them.
    Payment {
        amount: i64,
        token: Token,
        other: Party,
    },
    /// Fields with these marks are crossed off, or open again.
    Fields { keys: Vec<Marks>, is_struck: bool },
    /// The player takes no further part.
    Out,
    /// The player "wins" or "loses".
    Verdict { result: &'static str },
    /// Something is left out here.
    Skipped,
}

/// The other end of a payment.
#[derive(PartialEq, Serialize)]
#[serde(tag = "kind", content = "name", rename_all = "lowercase")]
pub enum Party {
    /// The rules do not tell.
    Untold,
    /// The pot.
    Pot,
    /// The player of this name.
    Player(String),
}

impl Sign {
    /// Takes in a `later` sign that only adds to this one, and returns whether it did.
    pub fn absorb(&mut self, later: &Self) -> bool {
        match (self, later) {
            (
                Self::Payment { amount, other, .. },
                Self::Payment {
                    amount: more,
                    other: same,
                    ..
                },
            ) if other == same && amount.signum() == more.signum() => {
                *amount = amount.saturating_add(*more);
                true
            }
            (
                Self::Fields { keys, is_struck },
                Self::Fields {
                    keys: more,
                    is_struck: same,
                },
            ) if is_struck == same => {
                keys.extend(more.iter().cloned());
                true
            }
            _ => false,
        }
    }
}
