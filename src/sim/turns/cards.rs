//! The cards of a game, in the order of the turns after which they come up.

use std::ops::Range;

use super::builder::entry_key;
use super::{Halt, Walked};
use crate::rules::{Machine, Program, Scores, Verdict};
use crate::sim::interner::Interner;

/// The number of a card.
pub type CardId = u32;

/// The card of the rules' first instruction, which leads to the first real one.
pub const START: CardId = 0;

/// A game with more turns than this may have no end.
const MAX_LAYERS: usize = 256;
/// The same goes for one that can go on for this many turns after it could first have ended.
const MAX_LAYERS_AFTER_AN_ENDING: usize = 24;

/// The states at a turn's first question, and those in which the game is over.
///
/// A *layer* is the cards that play comes to after so many turns. No card lies in two of them, so
/// a card leads only to cards of the next layer, and to endings.
pub struct Cards {
    /// The key of each card.
    pub keys: Interner<u8>,
    /// The layers that are complete, without the endings.
    pub layers: Vec<Vec<CardId>>,
    /// The cards in which the game is over.
    pub endings: Vec<(CardId, Verdict)>,
    /// So many cards are in complete layers or among the endings.
    sorted: CardId,
    /// So many layers have been completed since the first ending was found.
    layers_after_an_ending: usize,
}

impl Cards {
    /// Begins with a layer that holds only [`START`].
    pub fn new(program: &Program) -> Self {
        let mut keys = Interner::default();
        keys.intern(&entry_key(&mut Machine::new(program), &[]));
        Self {
            keys,
            layers: vec![vec![START]],
            endings: Vec::new(),
            sorted: 1,
            layers_after_an_ending: 0,
        }
    }

    /// Puts a machine into a card's state.
    pub fn load(&self, card: CardId, machine: &mut Machine<'_>) {
        machine.unpack(self.keys.get(card), Scores::Omitted);
    }

    /// Returns the number of a card that a turn of the last complete layer leads to.
    pub fn add(&mut self, key: &[u8]) -> Walked<CardId> {
        let card = self.keys.intern(key);
        if card < self.sorted && !self.is_ending(card) {
            return Err(Halt::Unsuited);
        }
        Ok(card)
    }

    /// Returns the cards that have been added since the last layer was completed.
    pub fn unsorted(&self) -> Range<CardId> {
        self.sorted..self.keys.len() as CardId
    }

    /// Makes a layer of the cards that have been added, and returns whether the game goes on in any.
    pub fn complete_layer(&mut self, machine: &mut Machine<'_>) -> Walked<bool> {
        let mut layer = Vec::new();
        for card in self.unsorted() {
            self.load(card, machine);
            if machine.is_at_an_end() {
                self.endings.push((card, machine.verdict()));
            } else {
                layer.push(card);
            }
        }
        self.sorted = self.keys.len() as CardId;

        if layer.is_empty() {
            return Ok(false);
        }
        if !self.endings.is_empty() {
            self.layers_after_an_ending += 1;
        }
        if self.layers.len() == MAX_LAYERS
            || self.layers_after_an_ending > MAX_LAYERS_AFTER_AN_ENDING
        {
            return Err(Halt::Unsuited);
        }
        self.layers.push(layer);
        Ok(true)
    }

    /// Returns whether some games are over while others go on. Such a game may have no end.
    pub fn has_early_endings(&self) -> bool {
        self.layers_after_an_ending > 0
    }

    fn is_ending(&self, card: CardId) -> bool {
        let found = self.endings.binary_search_by_key(&card, |(id, _)| *id);
        found.is_ok()
    }
}
