//! Reads a replay as steps: what a side does, and what is entered because of it.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::{Account, CellValue, Entry, Payment};
use super::mat::Mat;
use crate::catalogue::ChoiceKind;
use crate::catalogue::marks::{MarkRun, Marks};
use crate::definition::figure::ledger::DeclaredLedger;
use crate::diagnostic::Result;
use crate::document::figure::feed::{Feed, Moment};
use crate::document::figure::turns::entry::is_counting_icon;
use crate::document::ledger::{Act, ActReader, pick};
use crate::rules::{Event, SheetCell, Value};
use crate::sheet::format_points;

/// A side's acts up to the first that has any effect, and the entries up to the next act.
#[derive(Default)]
pub struct Step {
    /// The names of those who act.
    pub names: Vec<String>,
    /// What they do, in order.
    pub acts: Vec<Act>,
    /// What comes of it, in order.
    pub entries: Vec<Entry>,
    side: Option<usize>,
}

/// Returns the steps of a replay, and lets the `mat` follow its payments.
pub fn read(feed: &Feed<'_>, keys: &DeclaredLedger, mat: &mut Mat<'_>) -> Result<Vec<Step>> {
    refuse_idle_names(feed, keys)?;
    let field_keys = match feed.game.definition.sheet.as_deref() {
        Some(sheet) => feed.marks.field_keys(sheet)?,
        None => Vec::new(),
    };

    let mut reader = StepReader {
        field_keys: field_keys.into_iter().collect(),
        feed,
        keys,
        acts: ActReader::new(feed.game, feed.record, feed.names)?,
        steps: Vec::new(),
        new_turn: None,
    };
    for moment in feed.moments() {
        reader.read_act(&moment)?;
        reader.read_entry(&moment, mat)?;
    }
    Ok(reader.steps)
}

/// Takes away the first steps if nobody acts in them and all they do is fill the pot, and returns
/// their payments. They stay if nothing else is paid.
pub fn take_stakes(steps: &mut Vec<Step>) -> Vec<Entry> {
    let is_payment = |entry: &Entry| matches!(entry, Entry::Payment(_));
    let count = steps.iter().take_while(|step| step.only_stakes()).count();
    let mut later_entries = steps[count..].iter().flat_map(|step| &step.entries);
    if !later_entries.any(is_payment) {
        return Vec::new();
    }
    steps.drain(..count).flat_map(|step| step.entries).collect()
}

impl Step {
    fn only_stakes(&self) -> bool {
        let is_stake = |entry: &Entry| matches!(entry, Entry::Payment(it) if it.to == Account::Pot);
        self.acts.is_empty() && self.entries.iter().all(is_stake)
    }
}

/// Refuses a name in `show` that a written example never meets, since it is probably misspelt.
fn refuse_idle_names(feed: &Feed<'_>, keys: &DeclaredLedger) -> Result<()> {
    if feed.is_fresh {
        return Ok(());
    }

    let mut met = BTreeSet::new();
    for event in &feed.record.events {
        if let Event::Say { name, .. } | Event::Choice { name, .. } | Event::Lot { name, .. } =
            event
        {
            met.insert(name);
        }
        if let Event::Choice { value, .. } | Event::Lot { value, .. } = event
            && let Value::Symbol(word) = value
        {
            met.insert(word);
        }
    }

    let Some(idle) = keys.show.keys().find(|name| !met.contains(name)) else {
        return Ok(());
    };
    let error = feed.error(format!(
        "the figure's `show` has `{idle}`, which the example never says or chooses"
    ));
    Err(error.suggest(idle, met))
}

struct StepReader<'a> {
    /// The marks of each field of the sheet.
    field_keys: BTreeMap<i64, Marks>,
    feed: &'a Feed<'a>,
    keys: &'a DeclaredLedger,
    acts: ActReader<'a>,
    steps: Vec<Step>,
    /// The seat whose turn has begun since the last step did.
    new_turn: Option<usize>,
}

impl StepReader<'_> {
    fn read_act(&mut self, moment: &Moment<'_>) -> Result<()> {
        match moment.event() {
            Event::Turn { seat } => self.new_turn = Some(*seat),
            Event::Throw { seat, .. } | Event::Attempt { seat, .. } => {
                if let Some(act) = self.acts.feat(moment.event())? {
                    self.act(*seat, act);
                }
            }
            Event::Choice {
                seat, name, value, ..
            }
            | Event::Lot {
                seat, name, value, ..
            } => {
                if let Some(marks) = self.choice(moment, name, value)? {
                    self.act(*seat, Act::Choice { marks });
                }
            }
            Event::Say { name, .. } => {
                if let Some(marks) = self.shown(moment, name)? {
                    self.step().acts.push(Act::Working { marks });
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Returns the marks for a choice, unless it is hidden, or shows in the dice or in the entry.
    fn choice(&mut self, moment: &Moment<'_>, name: &str, value: &Value) -> Result<Option<Marks>> {
        let by_word = match value {
            Value::Symbol(word) => self.shown(moment, word)?,
            _ => None,
        };
        let declared = match by_word {
            Some(marks) => Some(marks),
            None => self.shown(moment, name)?,
        };
        if let Some(marks) = declared {
            return Ok(Some(marks).filter(|marks| !marks.is_empty()));
        }

        let kind = ChoiceKind::named(name);
        let last_step = self.steps.last_mut();
        let is_picked =
            kind == ChoiceKind::Dice && last_step.is_some_and(|step| pick(&mut step.acts, value));
        let is_declined = *value == Value::Bool(false);
        if is_picked || is_declined || self.acts.shows_later(kind, moment.index) {
            return Ok(None);
        }
        Ok(Some(self.acts.chosen(value)))
    }

    /// Returns the marks that the figure's `show` has under a name, if it has any.
    fn shown(&self, moment: &Moment<'_>, name: &str) -> Result<Option<Marks>> {
        let marks = self.keys.show.get(name);
        marks.map(|marks| moment.marks("show", marks)).transpose()
    }

    fn read_entry(&mut self, moment: &Moment<'_>, mat: &mut Mat<'_>) -> Result<()> {
        let denominator = self.feed.game.denominator();
        match *moment.event() {
            Event::Score {
                side, points, cell, ..
            } => {
                let value = if self.acts.are_strokes(points, cell) {
                    CellValue::Strokes(points)
                } else {
                    CellValue::Score(format_points(points, denominator))
                };
                let key = self.row_key(moment, side, cell)?;
                self.enter(Account::Score(side), value, key);
            }
            Event::Note {
                side, points, cell, ..
            } => {
                let value = CellValue::Note(format_points(points, denominator));
                let key = self.row_key(moment, side, Some(cell))?;
                self.enter(Account::Score(side), value, key);
            }
            Event::Strike { side, field } => {
                let value = CellValue::Struck(vec![self.field_key(field)]);
                self.enter(Account::Score(side), value, Vec::new());
            }
            Event::Restore { side, field } => {
                let value = CellValue::Restored(vec![self.field_key(field)]);
                self.enter(Account::Score(side), value, Vec::new());
            }
            Event::Out { seat } => self.enter(self.main_account(seat), CellValue::Out, Vec::new()),
            Event::Pay { from, to, amount } => {
                let payment = Payment {
                    from: self.purse(from),
                    to: self.purse(to),
                    amount,
                };
                // What the members of a team pay each other changes no column.
                if payment.from != payment.to {
                    let parts = mat.split(payment, moment)?;
                    self.step()
                        .entries
                        .extend(parts.into_iter().map(Entry::Payment));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Adds an act. A side's acts share a step until something comes of them, or one of its
    /// players has another turn.
    fn act(&mut self, seat: usize, act: Act) {
        let side = Some(self.feed.record.seating.side_of(seat));
        let name = &self.feed.names[seat];
        let open_step = self
            .steps
            .last()
            .filter(|step| step.side == side && step.entries.is_empty());
        let is_new_turn = self.new_turn.take().is_some();
        if open_step.is_none_or(|step| is_new_turn && step.names.contains(name)) {
            self.begin(Some(seat));
        }

        let step = self.step();
        if !step.names.contains(name) {
            step.names.push(name.clone());
        }
        step.acts.push(act);
    }

    fn enter(&mut self, account: Account, value: CellValue, key: Marks) {
        self.step().entries.push(Entry::Value {
            account,
            value,
            key,
        });
    }

    /// Returns the step that is under way. A new turn begins another, even if nobody acts in it.
    fn step(&mut self) -> &mut Step {
        if self.new_turn.is_some() || self.steps.is_empty() {
            self.begin(self.new_turn);
        }
        self.steps.last_mut().expect("a step has begun")
    }

    fn begin(&mut self, seat: Option<usize>) {
        self.new_turn = None;
        self.steps.push(Step {
            names: Vec::from_iter(seat.map(|seat| self.feed.names[seat].clone())),
            side: seat.map(|seat| self.feed.record.seating.side_of(seat)),
            ..Step::default()
        });
    }

    fn purse(&self, seat: Option<usize>) -> Account {
        let seating = &self.feed.record.seating;
        seat.map_or(Account::Pot, |seat| Account::Purse(seating.side_of(seat)))
    }

    /// Returns a seat's purse if anything is paid in the example, and else its score.
    fn main_account(&self, seat: usize) -> Account {
        let record = self.feed.record;
        let is_payment = |event: &Event| matches!(event, Event::Pay { .. });
        if record.events.iter().any(is_payment) {
            self.purse(Some(seat))
        } else {
            Account::Score(record.seating.side_of(seat))
        }
    }

    /// Returns the key of the row that is written in, unless it only counts rounds or throws.
    fn row_key(&self, moment: &Moment<'_>, side: usize, cell: Option<SheetCell>) -> Result<Marks> {
        let row = self.acts.sheet_row(side, cell, moment.index)?;
        let key = row.map(|(_, key)| key);
        Ok(key
            .filter(|key| !key.iter().any(is_counting_icon))
            .unwrap_or_default())
    }

    /// Returns the marks of a field of the sheet, or else its number.
    fn field_key(&self, field: i64) -> Marks {
        let key = self.field_keys.get(&field).cloned();
        key.unwrap_or_else(|| vec![MarkRun::Text(field.to_string())])
    }
}
