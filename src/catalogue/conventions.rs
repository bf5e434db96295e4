//! The names that mean something to the program when a game's file uses them.
//!
//! An author may call equipment, choices and variables anything. A few names are conventions, and
//! get a fitting picture or sentence. They are spelt out here and nowhere else.

use crate::definition::sheet::RowDefinition;
use crate::definition::{At, Equipment, Quantity};

/// What a piece of equipment is, as the name of its `item` declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EquipmentKind {
    /// An ordinary die.
    Die,
    /// An ordinary die that must be told from the others by its colour.
    GreyDie,
    /// A die of the game's own: any other item whose last word is `die`, such as `red-die`.
    SpecialDie,
    /// A dice cup.
    Cup,
    /// A beer mat.
    Coaster,
    /// A counter to pay with.
    Counter,
    /// A matchstick.
    Match,
    /// A pencil.
    Pencil,
    /// A pair of scissors.
    Scissors,
    /// A flat piece for a board, as in draughts.
    Man,
    /// A piece that stands on a board, as in ludo.
    Pawn,
    /// Anything else.
    Other,
}

impl EquipmentKind {
    /// The item that a game night needs for writing, whether its games list it or not.
    pub const PENCIL: &str = "pencil";
    /// The item that a game night needs for cutting out, whether its games list it or not.
    pub const SCISSORS: &str = "scissors";
    /// The item that is sown into the pits of a board.
    pub const SEED: &str = "seed";

    /// Returns the kind of an entry in a game's `equipment`.
    pub fn of(equipment: &Equipment) -> Self {
        Self::named(&equipment.item)
    }

    /// Returns the kind that the name of an `item` stands for.
    pub fn named(item: &str) -> Self {
        let last_word = item.rsplit(['-', '_']).next();
        match item {
            "die" => Self::Die,
            "grey-die" => Self::GreyDie,
            "cup" => Self::Cup,
            "coaster" => Self::Coaster,
            "counter" => Self::Counter,
            "match" => Self::Match,
            Self::PENCIL => Self::Pencil,
            Self::SCISSORS => Self::Scissors,
            "man" => Self::Man,
            "pawn" => Self::Pawn,
            _ if last_word == Some("die") => Self::SpecialDie,
            _ => Self::Other,
        }
    }

    /// Returns whether it counts among a game's dice.
    pub fn is_die(self) -> bool {
        matches!(self, Self::Die | Self::GreyDie | Self::SpecialDie)
    }

    /// Returns whether it is a piece that is moved on a board.
    pub fn is_piece(self) -> bool {
        matches!(self, Self::Man | Self::Pawn)
    }
}

/// What a choice is about, as far as the name that the rules give to `choose` tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChoiceKind {
    /// Which dice of the last throw are kept or used.
    Dice,
    /// Whether to throw again.
    Again,
    /// Which row of the sheet to write in.
    Row,
    /// Which piece to move.
    From,
    /// Where that piece goes.
    To,
    /// Anything else.
    Other,
}

impl ChoiceKind {
    /// Returns the kind that the name of a choice stands for.
    pub fn named(choice: &str) -> Self {
        match choice {
            "keep" | "die" => Self::Dice,
            "again" => Self::Again,
            "row" => Self::Row,
            "from" => Self::From,
            "to" => Self::To,
            _ => Self::Other,
        }
    }
}

/// How often a row stands on its sheet, as its `repeat` says.
#[derive(Clone, Copy, Debug)]
pub enum RowRepeat<'a> {
    /// The row has no `repeat`.
    Once,
    /// The row stands as often as play needs it.
    Open,
    /// The row stands as often as a number, a parameter or an expression says.
    Times(&'a At<Quantity>),
}

impl<'a> RowRepeat<'a> {
    /// Returns what a row's `repeat` means.
    pub fn of(row: &'a RowDefinition) -> Self {
        let Some(repeat) = &row.repeat else {
            return Self::Once;
        };
        match &repeat.value {
            Quantity::Param(name) if name == "open" => Self::Open,
            _ => Self::Times(repeat),
        }
    }

    /// Returns whether only play can tell how often the row is needed.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open)
    }
}
