//! Tells which field of the mat a payment to or from the pot belongs to.
//!
//! The rules know only one pot, and keep the fields in a variable. So a payment is matched with
//! what changed there between the pauses before and after it.

use super::entry::{Account, Payment};
use crate::catalogue::marks::{MarkRun, Marks};
use crate::definition::Literal;
use crate::definition::figure::ledger::DeclaredLedger;
use crate::definition::sheet::Outline;
use crate::diagnostic::Result;
use crate::document::figure::feed::{Feed, Moment};
use crate::rules::Event;

/// The fields of the pot. Without the key `fields`, there are none.
pub struct Mat<'a> {
    feed: &'a Feed<'a>,
    keys: &'a DeclaredLedger,
    /// The counters on each field before the first payment.
    start: Vec<i64>,
    /// The counters on each field after the payments that have been matched so far.
    lying: Vec<i64>,
}

impl<'a> Mat<'a> {
    /// Reads what lies on the fields before the first payment.
    pub fn new(feed: &'a Feed<'a>, keys: &'a DeclaredLedger) -> Result<Self> {
        if keys.head.is_some() && keys.fields.is_none() {
            return Err(feed.error("the figure's `head` needs `fields`"));
        }
        let mut moments = feed
            .moments()
            .skip_while(|moment| !matches!(moment.event(), Event::Turn { .. }));
        let start = match keys.fields.as_ref().zip(moments.next()) {
            Some((formula, first_turn)) => first_turn.numbers("fields", formula)?,
            None => Vec::new(),
        };
        Ok(Self {
            feed,
            keys,
            lying: start.clone(),
            start,
        })
    }

    /// Returns the counters on each field before the first payment.
    pub fn start(&self) -> &[i64] {
        &self.start
    }

    /// Returns a payment in parts, one for each field that it reaches or empties. What no field
    /// accounts for stays with the pot.
    pub fn split(&mut self, payment: Payment, moment: &Moment<'_>) -> Result<Vec<Payment>> {
        // This is 1 for a payment into the pot, -1 for one out of it, and 0 for any other.
        let sign = i64::from(payment.to == Account::Pot) - i64::from(payment.from == Account::Pot);
        let Some(formula) = self.keys.fields.as_ref().filter(|_| sign != 0) else {
            return Ok(vec![payment]);
        };
        let after = moment.numbers("fields", formula)?;
        self.lying.resize(self.lying.len().max(after.len()), 0);

        // A field that changes by just this amount comes first.
        let changes = after
            .iter()
            .zip(&self.lying)
            .map(|(after, lying)| sign * (after - lying));
        let mut changes: Vec<(usize, i64)> = changes.enumerate().collect();
        changes.sort_by_key(|&(_, change)| change != payment.amount);

        let mut parts = Vec::new();
        let mut rest = payment.amount;
        for (field, change) in changes {
            let amount = change.min(rest);
            if amount > 0 {
                parts.push(on_field(payment, field, amount));
                self.lying[field] += sign * amount;
                rest -= amount;
            }
        }
        if rest > 0 {
            parts.push(Payment {
                amount: rest,
                ..payment
            });
        }
        Ok(parts)
    }

    /// Returns the marks over the column of a field.
    pub fn key(&self, field: usize) -> Result<Marks> {
        let Some(moment) = self.feed.moments().last() else {
            return Ok(Vec::new());
        };
        let head = self.keys.head.as_deref().unwrap_or("{field}");
        moment
            .with("field", Literal::Int(field as i64))
            .marks("head", head)
    }

    /// Returns the outline of the mat's part that bears a field's number, or else a circle. A field
    /// with a head of its own has none.
    pub fn shape(&self, field: usize) -> Outline {
        if self.keys.head.is_some() {
            return Outline::None;
        }
        let sheet = self.feed.game.definition.sheet.as_deref();
        let parts = sheet.and_then(|sheet| self.feed.game.figure_parts(sheet).ok());
        let number = vec![MarkRun::Text(field.to_string())];
        let mut parts = parts.iter().flatten();
        let part = parts.find(|part| part.key(&self.feed.marks).is_ok_and(|key| key == number));
        part.map_or(Outline::Circle, |part| part.definition.shape)
    }
}

/// Returns a part of a payment, with a field in the place of the pot.
fn on_field(payment: Payment, field: usize, amount: i64) -> Payment {
    let placed = |account| match account {
        Account::Pot => Account::Field(field),
        other => other,
    };
    Payment {
        from: placed(payment.from),
        to: placed(payment.to),
        amount,
    }
}
