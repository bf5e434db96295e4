//! A die as a figure draws it.

use serde::Serialize;

use crate::catalogue::marks::{MarkRun, Marks};
use crate::definition::Literal;
use crate::diagnostic::Result;
use crate::document::figure::feed::{Feed, Moment};
use crate::rules::Event;

/// Opposite faces of an ordinary die add up to this.
pub const OPPOSITE_FACES: i64 = 7;

/// One die on the table.
#[derive(Clone, Serialize)]
pub struct Die {
    /// The number that the rules see.
    #[serde(skip)]
    pub number: i64,
    face: Face,
    /// What has become of it.
    pub state: DieState,
    /// Whether it has another colour than the rest.
    pub is_grey: bool,
    /// Whether it shows this face because it was turned over.
    pub is_turned: bool,
    /// What it is worth, if the figure tells.
    pub worth: Option<i64>,
}

/// What a die shows.
#[derive(Clone, Serialize)]
#[serde(untagged)]
enum Face {
    Pips(i64),
    Sticker(Marks),
}

/// What has become of a die.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum DieState {
    /// Nothing has become of it.
    Plain,
    /// It counts, or is kept.
    Counts,
    /// It is picked up to be turned over.
    New,
    /// It is lost.
    Lost,
}

impl Die {
    /// Makes an ordinary die that shows `number`.
    pub fn new(number: i64) -> Self {
        Self {
            number,
            face: Face::Pips(number),
            state: DieState::Plain,
            is_grey: false,
            is_turned: false,
            worth: None,
        }
    }

    /// Returns the dice of a throw: those that were kept, then the new ones. Other events have none.
    pub fn all_of(feed: &Feed<'_>, event: &Event) -> Result<Vec<Self>> {
        let Event::Throw {
            dice, kept, kinds, ..
        } = event
        else {
            return Ok(Vec::new());
        };
        let mut all: Vec<Self> = kept.iter().copied().map(Self::new).collect();
        for (nth, &number) in dice.iter().enumerate() {
            all.push(Self {
                face: face_of(feed, number, kinds.get(nth))?,
                ..Self::new(number)
            });
        }
        Ok(all)
    }

    /// Returns the moment at which formulas know this `die`, as the `nth` of its throw.
    pub fn at<'m>(&self, moment: &Moment<'m>, nth: usize) -> Moment<'m> {
        let moment = moment.with("die", Literal::Int(self.number));
        moment.with("nth", Literal::Int(nth as i64))
    }
}

/// Makes a list for formulas to read.
pub fn list_of(numbers: impl IntoIterator<Item = i64>) -> Literal {
    Literal::List(numbers.into_iter().map(Literal::Int).collect())
}

/// Returns what a die shows: its pips or, for a special die, the sheet's sticker for that face.
fn face_of(feed: &Feed<'_>, number: i64, kind: Option<&String>) -> Result<Face> {
    let definition = &feed.game.definition;
    let special = kind.and_then(|kind| definition.dice.get_full(kind));
    let (Some((nth, _, die)), Some(sheet)) = (special, &definition.sheet) else {
        return Ok(Face::Pips(number));
    };
    let position = die.faces.iter().position(|face| *face == number);
    let Some(sticker) = position.and_then(|position| sheet.dice.get(nth)?.get(position)) else {
        return Ok(Face::Pips(number));
    };

    let marks = feed.marks.read_optional(Some(sticker))?;
    Ok(match marks[..] {
        [MarkRun::Die(pips)] => Face::Pips(pips),
        _ => Face::Sticker(marks),
    })
}
