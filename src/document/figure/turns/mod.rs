//! What all turn-by-turn figures share: a line for each turn, with signs for what comes of it.
//!
//! A kind of figure walks the replay, adds its own parts, and leaves all other events to [`Turns`].

pub mod die;
pub mod entry;
pub mod events;
pub mod reader;
pub mod sign;
mod tidy;
pub mod working;

use serde::Serialize;

use super::feed::{Feed, Moment};
use crate::definition::figure::signs::{DeclaredSigns, Token};
use crate::diagnostic::Result;
use crate::rules::Event;
use entry::Entry;
use reader::SignReader;
use sign::Sign;
use tidy::{mark_rounds, shorten_turns};
pub use tidy::{name_changes_only, shorten_items};

/// A figure that is a row of turns. `T` is what its kind draws in them.
#[derive(Serialize)]
pub struct TurnsFigure<T> {
    /// The turns in which something is to be seen.
    pub turns: Vec<Turn<T>>,
}

/// What happens in one turn.
#[derive(Serialize)]
pub struct Turn<T> {
    /// The name of the player whose turn it is or, once finished, of the one it begins with.
    pub names: Vec<String>,
    /// What is shown, from left to right.
    pub items: Vec<Item<T>>,
    /// Whether a further round begins with it, since its player has had a turn in the last.
    begins_round: bool,
    #[serde(skip)]
    seat: usize,
}

/// One thing in a turn.
#[derive(Serialize)]
pub struct Item<T> {
    /// Whom it is about. A finished figure names only those who differ from the item before.
    pub names: Vec<String>,
    /// What is drawn.
    pub part: Part<T>,
}

/// What an item draws. Templates tell all parts apart by the key `kind`.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Part<T> {
    /// What only this kind of figure has.
    Own(T),
    /// What any of them has.
    Sign(Sign),
}

/// Collects the turns of a figure while its replay is read.
pub struct Turns<'a, T> {
    feed: &'a Feed<'a>,
    /// Reads the events that the kind of figure leaves alone.
    pub signs: SignReader<'a>,
    /// The formula for what each seat holds.
    holds: Option<&'a str>,
    /// What each seat held when the turn began.
    held: Vec<i64>,
    /// The index of the latest event that was read.
    last_read: usize,
    turns: Vec<Turn<T>>,
}

impl<'a, T> Turns<'a, T> {
    /// Begins a figure with these keys. It is an error if `on` names an event that cannot happen.
    pub fn new(
        feed: &'a Feed<'a>,
        on: &'a DeclaredSigns,
        holds: Option<&'a str>,
        token: Option<Token>,
    ) -> Result<Self> {
        Ok(Self {
            feed,
            signs: SignReader::new(feed, on, token)?,
            holds,
            held: Vec::new(),
            last_read: 0,
            turns: Vec::new(),
        })
    }

    /// Adds the signs for an event, and begins a turn if that is what happens.
    pub fn read(&mut self, moment: &Moment<'_>) -> Result<()> {
        self.pass(moment);
        if let Event::Turn { seat } = *moment.event() {
            self.settle_holdings(moment)?;
            self.begin(seat);
        }
        // Stakes and the like that precede all play are no part of a turn.
        if self.turns.is_empty() && !events::is_act(moment.event()) {
            return Ok(());
        }

        let turn_seat = self.turns.last().map_or(moment.seat(), |turn| turn.seat);
        for (seat, sign) in self.signs.read(moment, turn_seat)? {
            let names = self.names_for(seat, moment.event());
            self.push_named(seat, names, Part::Sign(sign));
        }
        Ok(())
    }

    /// Returns whether reading this moment would add a sign.
    pub fn has_sign(&self, moment: &Moment<'_>) -> Result<bool> {
        let turn_seat = self.turns.last().map_or(moment.seat(), |turn| turn.seat);
        Ok(!self.signs.read(moment, turn_seat)?.is_empty())
    }

    /// Returns whom the signs of an event are about. Points and fields belong to the whole side of `seat`.
    fn names_for(&self, seat: usize, event: &Event) -> Vec<String> {
        if events::is_on_the_sheet(event) {
            self.feed.side_names(self.feed.record.seating.side_of(seat))
        } else {
            vec![self.feed.names[seat].clone()]
        }
    }

    /// Passes over an event that the kind of figure shows in its own way.
    pub fn pass(&mut self, moment: &Moment<'_>) {
        self.last_read = moment.index;
    }

    /// Begins in the middle of a turn, for a figure that shows only what follows this moment.
    pub fn begin_within(&mut self, moment: &Moment<'_>) -> Result<()> {
        self.settle_holdings(&moment.before())?;
        self.begin(moment.seat());
        self.pass(moment);
        Ok(())
    }

    /// Adds a part about a seat to the current turn.
    pub fn push(&mut self, seat: usize, part: Part<T>) {
        self.push_named(seat, vec![self.feed.names[seat].clone()], part);
    }

    fn push_named(&mut self, seat: usize, names: Vec<String>, part: Part<T>) {
        if self.turns.is_empty() {
            self.begin(seat);
        }
        let Some(turn) = self.turns.last_mut() else {
            return;
        };

        if let Some(last) = turn.items.last_mut().filter(|last| last.names == names)
            && let (Part::Sign(earlier), Part::Sign(later)) = (&mut last.part, &part)
            && earlier.absorb(later)
        {
            return;
        }
        turn.items.push(Item { names, part });
    }

    /// Returns the entry that a moment writes for the player whose turn it is, if it is `value`.
    pub fn entry_of(&self, moment: &Moment<'_>, value: f64) -> Result<Option<Entry>> {
        let turn_seat = self.turns.last().map_or(0, |turn| turn.seat);
        self.signs.entry_of(moment, turn_seat, value)
    }

    /// Returns all turns with their outcome, however many they are.
    pub fn into_all(mut self) -> Result<Vec<Turn<T>>> {
        if let Some(last) = self.feed.moments().nth(self.last_read) {
            self.settle_holdings(&last)?;
        }
        self.turns.retain(|turn| !turn.items.is_empty());
        self.add_verdicts();
        Ok(self.turns)
    }

    /// Returns the figure, with gaps where it would be too long.
    pub fn finish(self) -> Result<TurnsFigure<T>> {
        let mut turns = self.into_all()?;
        for turn in &mut turns {
            shorten_items(&mut turn.items);
            turn.names.clone_from(&turn.items[0].names);
            name_changes_only(&mut turn.items, turn.names.clone());
        }
        mark_rounds(&mut turns);
        shorten_turns(&mut turns);
        Ok(TurnsFigure { turns })
    }

    fn begin(&mut self, seat: usize) {
        self.turns.push(Turn {
            names: vec![self.feed.names[seat].clone()],
            items: Vec::new(),
            begins_round: false,
            seat,
        });
    }

    /// Adds what each seat has gained or lost since this was last asked.
    fn settle_holdings(&mut self, moment: &Moment<'_>) -> Result<()> {
        let Some(formula) = self.holds else {
            return Ok(());
        };
        let now = moment.numbers("holds", formula)?;
        if now.len() != self.feed.names.len() {
            let message = format!("`{formula}` in the figure's `holds` must give a number a seat");
            return Err(self.feed.error(message));
        }

        let earlier = std::mem::replace(&mut self.held, now.clone());
        for (seat, (earlier, now)) in earlier.into_iter().zip(now).enumerate() {
            if earlier != now {
                let change = self.signs.change(now.saturating_sub(earlier));
                self.push(seat, Part::Sign(change));
            }
        }
        Ok(())
    }

    /// Puts the crown or the sad face after a side's last turn, or else at the very end.
    fn add_verdicts(&mut self) {
        let seating = &self.feed.record.seating;
        for (side, verdict) in self.signs.verdicts() {
            if self.turns.is_empty() {
                self.begin(seating.sides[side].start);
            }
            let is_own = |turn: &Turn<T>| seating.side_of(turn.seat) == side;
            let own = self.turns.iter().rposition(is_own);
            let names = self.feed.side_names(side);
            let index = own.unwrap_or(self.turns.len().saturating_sub(1));
            if let Some(turn) = self.turns.get_mut(index) {
                let part = Part::Sign(verdict);
                turn.items.push(Item { names, part });
            }
        }
    }
}
