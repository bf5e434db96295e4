//! The values of variables and options, as a strategy table sorts and prints them.

use crate::catalogue::Game;
use crate::rules::Value;

/// A value of the rules that sorts as people expect: 9 before 10, and short lists first.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum AdviceValue {
    Number(i64),
    Word(String),
    /// The length comes first so that the derived order compares it first.
    List {
        length: usize,
        items: Vec<AdviceValue>,
    },
}

impl AdviceValue {
    /// The empty list, which also stands in for a variable that has no value.
    pub const NOTHING: Self = Self::List {
        length: 0,
        items: Vec::new(),
    };

    /// Converts a value of the rules. The game is needed for the names of its board's points.
    pub fn new(game: &Game, value: &Value) -> Self {
        match value {
            Value::Int(number) => Self::Number(*number),
            Value::Seat(index) | Value::Side(index) => Self::Word(format!("#{}", index + 1)),
            Value::Bool(truth) => Self::Word(truth.to_string()),
            Value::Symbol(word) => Self::Word(word.clone()),
            Value::Point(point) => match game.board() {
                Some(board) => Self::Word(board.name(*point).to_owned()),
                None => Self::Word(point.to_string()),
            },
            Value::List(items) => match &items[..] {
                // Where the rules keep a list for each seat, and one plays alone, this is its list.
                [only @ Value::List(_)] => Self::new(game, only),
                _ => Self::List {
                    length: items.len(),
                    items: items.iter().map(|item| Self::new(game, item)).collect(),
                },
            },
        }
    }

    /// Returns whether it is short enough to head a column, as a list of several items is not.
    pub fn fits_heading(&self) -> bool {
        !matches!(self, Self::List { length: 2.., .. })
    }

    /// Returns the text of its cell in a table.
    pub fn text(&self) -> String {
        match self {
            Self::Number(number) => number.to_string().replace('-', "−"),
            Self::Word(word) => word.clone(),
            Self::List { items, .. } => {
                let separator = match items.first() {
                    None => return "–".into(),
                    Some(Self::List { .. }) => " | ",
                    Some(_) => " ",
                };
                let texts: Vec<String> = items.iter().map(Self::text).collect();
                texts.join(separator)
            }
        }
    }
}
