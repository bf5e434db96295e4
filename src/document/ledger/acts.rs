//! What players do in an example, and where they write, as every ledger shows it.

use serde::Serialize;

use crate::catalogue::marks::{MarkRun, Marks, MarksReader};
use crate::catalogue::{ChoiceKind, EquipmentKind, Game};
use crate::definition::sheet::{RowShape, Sheet};
use crate::diagnostic::Result;
use crate::rules::{Event, SheetCell, Value};
use crate::sheet::{self, FilledSheet, Line};
use crate::sim::Record;

/// More points than these go into a tally as a number.
const MOST_STROKES: i64 = 5;

/// Something that a player does. Templates tell the variants apart by the key `kind`.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Act {
    /// A throw of the dice.
    Throw {
        /// The dice that were held, and then those that were thrown.
        dice: Vec<ThrownDie>,
        /// Whether the throw is hidden from the others.
        secret: bool,
        /// The sum of the dice, if the game goes by it.
        sum: Option<i64>,
    },
    /// A choice, or a lot that was drawn.
    Choice {
        /// What was chosen. It is empty if that is a word, which the caption tells.
        marks: Marks,
    },
    /// A feat of dexterity.
    Attempt {
        /// Whether it came off.
        success: bool,
    },
    /// Arithmetic or signs, which a figure declares for a `say`.
    Working {
        /// What is shown.
        marks: Marks,
    },
}

/// One die of a throw.
#[derive(Serialize)]
pub struct ThrownDie {
    /// What the die shows.
    face: Marks,
    /// Whether it lay there from the throw before.
    held: bool,
    /// Whether it was picked out afterwards.
    picked: bool,
    /// Whether it is one of the dice of another colour.
    grey: bool,
}

/// Reads the events of one example.
pub struct ActReader<'a> {
    game: &'a Game,
    sheet: Option<&'a Sheet>,
    record: &'a Record,
    marks: MarksReader<'a>,
    names: &'a [String],
}

impl<'a> ActReader<'a> {
    /// Opens the record of a game whose seats have these `names`.
    pub fn new(game: &'a Game, record: &'a Record, names: &'a [String]) -> Result<Self> {
        Ok(Self {
            game,
            sheet: game.definition.sheet.as_deref(),
            record,
            marks: MarksReader::new(game)?.for_table(&record.seating),
            names,
        })
    }

    /// Returns the act for a throw or an attempt, and `None` for any other event.
    pub fn feat(&self, event: &Event) -> Result<Option<Act>> {
        if let Event::Attempt { success, .. } = *event {
            return Ok(Some(Act::Attempt { success }));
        }
        let Event::Throw {
            dice,
            kept,
            kinds,
            secret,
            ..
        } = event
        else {
            return Ok(None);
        };

        let mut shown = Vec::new();
        for face in kept {
            let die = self.die(*face, None)?;
            shown.push(ThrownDie { held: true, ..die });
        }
        for (nth, face) in dice.iter().enumerate() {
            shown.push(self.die(*face, kinds.get(nth))?);
        }
        self.shade(&mut shown)?;

        let has_sum = dice.len() > 1 && kept.is_empty() && self.goes_by_sums();
        Ok(Some(Act::Throw {
            dice: shown,
            secret: *secret,
            sum: has_sum.then(|| dice.iter().sum()),
        }))
    }

    /// Returns whether the next throw, or the key of the next entry, shows the choice at index `at`.
    pub fn shows_later(&self, choice: ChoiceKind, at: usize) -> bool {
        match (choice, self.sheet, self.record.events.get(at + 1)) {
            (ChoiceKind::Again, _, _) => true,
            (ChoiceKind::Row, Some(sheet), Some(Event::Score { cell, .. })) => {
                cell.is_some_and(|cell| sheet.rows[cell.row].key.is_some())
            }
            _ => false,
        }
    }

    /// Returns the line of the sheet that the event at index `at` writes in, and the marks before it.
    pub fn sheet_row(
        &self,
        side: usize,
        cell: Option<SheetCell>,
        at: usize,
    ) -> Result<Option<(Line, Marks)>> {
        let Some((sheet, cell)) = self.sheet.zip(cell) else {
            return Ok(None);
        };
        let so_far = || FilledSheet::new(sheet, &self.record.seating, &self.record.events[..=at]);
        let number = cell
            .number
            .unwrap_or_else(|| so_far().columns[side].repeats_used(cell.row))
            .max(1);
        let key = match &sheet.rows[cell.row].key {
            Some(key) => self
                .marks
                .read(key.get(number - 1), Some(number as i64), key.span())?,
            None => Vec::new(),
        };
        Ok(Some(((cell.row, number), key)))
    }

    /// Returns whether so many points are written into this cell as strokes.
    pub fn are_strokes(&self, points: i64, cell: Option<SheetCell>) -> bool {
        let Some(sheet) = self.sheet else {
            return false;
        };
        let is_tally = cell.is_none_or(|cell| sheet.rows[cell.row].shape == RowShape::Tally);
        is_tally && sheet.denominator() == 1 && (1..=MOST_STROKES).contains(&points)
    }

    /// Returns a die that shows a face. A special die shows what the sheet has to stick on it.
    fn die(&self, face: i64, kind: Option<&String>) -> Result<ThrownDie> {
        let special = kind.and_then(|kind| self.game.definition.dice.get_full(kind));
        let sticker = special.zip(self.sheet).and_then(|((nth, _, die), sheet)| {
            sheet
                .dice
                .get(nth)?
                .get(die.faces.iter().position(|other| *other == face)?)
        });
        let face = if sticker.is_some() {
            self.marks.read_optional(sticker)?
        } else {
            vec![MarkRun::Die(face)]
        };
        Ok(ThrownDie {
            face,
            held: false,
            picked: false,
            grey: false,
        })
    }

    /// Marks the grey dice in a throw of all dice, where they come last.
    fn shade(&self, dice: &mut [ThrownDie]) -> Result<()> {
        let mut equipment = self.game.definition.equipment.iter();
        let grey = equipment.find(|item| EquipmentKind::of(item) == EquipmentKind::GreyDie);
        if let Some(grey) = grey
            && dice.len() == self.game.dice_count(1)
        {
            let count = self.game.equipment_count(grey)?;
            for die in dice.iter_mut().rev().take(count) {
                die.grey = true;
            }
        }
        Ok(())
    }

    /// Returns the marks for what was chosen. A word has none, unless it names a pictogram.
    pub fn chosen(&self, value: &Value) -> Marks {
        match value {
            Value::Int(number) => vec![MarkRun::Text(sheet::format_points(*number, 1))],
            Value::Bool(_) => vec![MarkRun::Icon("tick".into())],
            Value::Seat(seat) => vec![MarkRun::Text(self.names[*seat].clone())],
            Value::Side(side) => vec![MarkRun::Text(
                self.names[self.record.seating.sides[*side].clone()].join(", "),
            )],
            Value::Symbol(name) => self
                .marks
                .read(&format!(":{name}:"), None, 0..0)
                .ok()
                .filter(|marks| marks.iter().all(|run| run.text().is_none()))
                .unwrap_or_default(),
            Value::List(items) => {
                let items = items
                    .iter()
                    .map(|item| self.chosen(item))
                    .filter(|marks| !marks.is_empty());
                items.collect::<Vec<_>>().join(&MarkRun::Text("·".into()))
            }
            Value::Point(_) | Value::Row(_) => Vec::new(),
        }
    }

    /// Returns whether the rules add up a throw, or cross off or tell the sum of two dice.
    fn goes_by_sums(&self) -> bool {
        if self.record.adds_up_throws {
            return true;
        }
        let mut sum = None;
        for event in &self.record.events {
            if let Event::Throw { dice, .. } = event {
                sum = (dice.len() == 2).then(|| dice.iter().sum());
            } else if sum.is_some_and(|sum| mentions(event, sum)) {
                return true;
            }
        }
        false
    }
}

/// Returns whether an event crosses off the field with this number, or tells the number.
fn mentions(event: &Event, number: i64) -> bool {
    match event {
        Event::Strike { field, .. } => *field == number,
        Event::Say { args, .. } => args.iter().any(|(_, value)| *value == Value::Int(number)),
        _ => false,
    }
}

/// Marks the chosen dice in the last throw among `acts`, and returns whether they are all there.
pub fn pick(acts: &mut [Act], chosen: &Value) -> bool {
    let wanted = match chosen {
        Value::List(items) => &items[..],
        _ => std::slice::from_ref(chosen),
    };
    let last_throw = acts
        .iter_mut()
        .rfind(|act| matches!(act, Act::Throw { .. }));
    let Some(Act::Throw { dice, .. }) = last_throw else {
        return false;
    };

    let mut picks: Vec<usize> = Vec::new();
    for value in wanted {
        let Value::Int(face) = *value else {
            return false;
        };
        let mut free = (0..dice.len()).filter(|at| !picks.contains(at));
        let Some(at) = free.find(|&at| dice[at].face == [MarkRun::Die(face)]) else {
            return false;
        };
        picks.push(at);
    }
    for at in picks {
        dice[at].picked = true;
    }
    true
}
