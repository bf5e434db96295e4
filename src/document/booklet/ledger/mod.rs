//! An example as a figure without words: a line for each step, and a column for each side that it touches.

mod columns;
mod steps;

use serde::Serialize;

use crate::catalogue::Game;
use crate::catalogue::marks::{Marks, Reader};
use crate::definition::sheet::Sheet;
use crate::diagnostic::Result;

use crate::rules::Event;
use crate::sheet::Line;
use crate::sim::Record;
use crate::study::WorkedExample;

#[derive(Serialize)]
pub struct Ledger {
    columns: Vec<Column>,
    steps: Vec<Step>,
    /// How things stood before the steps, and after them.
    before: Vec<Standing>,
    after: Vec<Standing>,
    /// What can be crossed off, if anything was.
    fields: Vec<Marks>,
    /// Where one side fills its rows out of order: the steps in the order of the sheet.
    wires: Option<Vec<usize>>,
    /// The step before which some are left out.
    gap: Option<usize>,
}

#[derive(Serialize)]
struct Column {
    /// The pot has none.
    names: Vec<String>,
    won: bool,
    lost: bool,
}

#[derive(Serialize)]
struct Standing {
    icon: &'static str,
    cells: Vec<Option<String>>,
}

#[derive(Default, Serialize)]
struct Step {
    names: Vec<String>,
    acts: Vec<Act>,
    /// The marks of the sheet's row that it writes in.
    key: Marks,
    /// By column.
    effects: Vec<Vec<Effect>>,
    /// By column, the fields that are struck after it.
    struck: Vec<Vec<usize>>,
    #[serde(skip)]
    side: Option<usize>,
    #[serde(skip)]
    line: Option<Line>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Act {
    Throw {
        dice: Vec<Die>,
        secret: bool,
        sum: Option<i64>,
    },
    /// Without marks, what was chosen is a word, which the caption tells.
    Choice {
        marks: Marks,
    },
    Attempt {
        success: bool,
    },
}

#[derive(Serialize)]
struct Die {
    face: Marks,
    /// It lay there from the throw before.
    held: bool,
    /// It was picked out afterwards.
    picked: bool,
    grey: bool,
}

#[derive(Serialize)]
#[serde(tag = "kind", content = "value", rename_all = "lowercase")]
enum Effect {
    Score(String),
    Note(String),
    Strokes(i64),
    Pay(i64),
    Strike(usize),
    Restore(usize),
    Out,
}

struct Writer<'a> {
    game: &'a Game,
    paper: Option<&'a Sheet>,
    record: &'a Record,
    marks: Reader<'a>,
    names: &'a [String],
    fields: Vec<i64>,
    steps: Vec<Step>,
}

impl Ledger {
    /// `by_turn` makes a step of each turn, to go with its diagram.
    pub fn new(worked: &WorkedExample, names: &[String], by_turn: bool) -> Result<Self> {
        let (game, record) = (&worked.game, &worked.record);
        let (paper, marks) = (game.definition.sheet.as_deref(), Reader::new(game)?);
        let strikes = record
            .events
            .iter()
            .any(|event| matches!(event, Event::Strike { .. } | Event::Restore { .. }));
        let keyed = paper
            .filter(|_| strikes)
            .map(|paper| marks.field_keys(paper))
            .transpose()?;
        let (fields, keys) = keyed.unwrap_or_default().into_iter().unzip();
        let mut writer = Writer {
            game,
            paper,
            record,
            marks,
            names,
            fields,
            steps: Vec::new(),
        };
        let is_turn = |event: &Event| matches!(event, Event::Turn { .. });
        for (at, event) in record.events.iter().enumerate() {
            match event {
                Event::Turn { seat }
                    if by_turn && record.events.get(at + 1).is_some_and(|next| !is_turn(next)) =>
                {
                    writer.begin(Some(*seat));
                }
                _ if by_turn && writer.steps.is_empty() => {}
                _ => writer.read(at, by_turn)?,
            }
        }
        Ok(writer.finish(keys, by_turn))
    }
}
